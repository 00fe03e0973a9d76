<!-- A tableau explained: its combination, its chances, what it hopes for, and each of its cards. -->
<script lang="ts">
  import Sheet from "../../../parts/Sheet.svelte";
  import { local, t } from "../../../shell/words.svelte";
  import { capital, cardName, cardOf, makeUp, parse, percent, standIn } from "../cards";
  import Card from "../table/Card.svelte";
  import Spread from "../table/Spread.svelte";
  import type { Game } from "../view";

  let { game, seat, onclose }: { game: Game; seat: number; onclose(): void } = $props();

  const view = $derived(game.view);
  const player = $derived(view.seats[seat]);
  const { hand, hope, cards } = $derived(player);
  const chance = $derived(view.odds?.chances[seat] ?? null);

  function about(card: string): string {
    const { kind, family } = parse(card);
    const sets = [3, 4, 5].map((size) => view.names[`${kind}-${size}`]).filter(Boolean);
    const [trio, quater, quintessence] = sets.map(local);
    const guise = standIn(card, hand);
    return [
      t(`about-${family}`),
      sets.length && t("set-names", { trio, quater, quintessence }),
      (kind === "flower" || kind === "crown") && t(`about-${kind}`),
      guise && t("stands-for", { card: cardName(guise) }),
    ]
      .filter(Boolean)
      .join(" ");
  }
</script>

<Sheet title={game.name(seat)} {onclose}>
  <p class="help">
    {t("account", { amount: player.chips, paid: player.paid + player.bet })}
    {#if player.rebuys}{t("rebuys", { count: player.rebuys, score: player.score })}{/if}
  </p>
  {#if hand.strength}
    <h3>{capital(local(hand.name))}</h3>
    <Spread {cards} {hand} width="3.2rem" />
    <p>{makeUp(hand)}. {t("rank-of", { rank: hand.rank, name: t(`rank-${hand.rank}`) })}</p>
  {:else}
    <h3>{player.status === "in" || player.status === "invited" ? t(player.face_down ? "nothing-yet" : "rank-19") : t(`status-${player.status}`)}</h3>
  {/if}

  {#if view.odds && chance !== null}
    <section>
      <h3>{t("chance-is", { chance: percent(chance, view.odds.exact) })}</h3>
      <p class="help">
        {t(view.odds.exact ? "odds-exact" : "odds-sampled", { endings: view.odds.endings, points: Math.ceil(view.odds.error * 1000) / 10 })}
        {t("odds-assume")}
      </p>
    </section>
  {/if}

  {#if hope}
    <h3>{t("outs", { count: hope.cards.length })}</h3>
    <div class="outs">{#each hope.cards.map(cardOf) as card (card)}<Card {card} />{/each}</div>
    <p class="help">{t("at-best", { hand: local(hope.name) })}</p>
  {/if}

  <ul class="stack">
    {#each cards.filter(Boolean) as card (card)}
      <li>
        <Card {card} />
        <p><b>{capital(cardName(card))}</b><br /><small>{about(card)}</small></p>
      </li>
    {/each}
  </ul>
</Sheet>

<style>
  .outs {
    display: grid;
    grid-template-columns: repeat(auto-fill, 2.1rem);
    gap: 2px;
  }

  li {
    display: grid;
    grid-template-columns: 3rem 1fr;
    align-items: center;
    gap: 0.6rem;
    line-height: 1.15;
  }
</style>

<!-- How a deal ended: who took each pot and why, then every tableau from the strongest down. -->
<script lang="ts">
  import Sheet from "../../../parts/Sheet.svelte";
  import { local, signed, t } from "../../../shell/words.svelte";
  import { art, capital, makeUp } from "../cards";
  import Chips from "../table/Chips.svelte";
  import Spread from "../table/Spread.svelte";
  import type { Game, LastDeal } from "../view";
  import Names from "./Names.svelte";

  let { game, last, onclose }: { game: Game; last: LastDeal; onclose(): void } = $props();

  const { hands, accusation } = $derived(last);
  const strongestFirst = (seats: number[]) => seats.toSorted((a, b) => hands[b].strength - hands[a].strength);

  /** Pots that go to the same winners are explained once. */
  const hauls = $derived.by(() => {
    const parties = new Set(last.pots.map(({ winners }) => winners.join()));
    return [...parties].map((party) => last.pots.filter(({ winners }) => winners.join() === party));
  });
  const winners = $derived(last.pots[0]?.winners ?? []);
  const ranking = $derived([...winners, ...strongestFirst(last.still_in).filter((seat) => !winners.includes(seat))]);

  function why({ seats, winners }: LastDeal["pots"][number]): string {
    const own = hands[winners[0]];
    const [rival] = strongestFirst(seats.filter((seat) => !winners.includes(seat)));
    if (winners.length > 1) return t("why-tie");
    if (rival === undefined) return t("why-alone");
    const theirs = hands[rival];
    const reason = theirs.strength >= own.strength ? "privilege" : theirs.rank === own.rank ? "kinds" : theirs.strength ? "rank" : "only";
    return capital(t(`why-${reason}`, { hand: local(own.name), rank: own.rank, other: local(theirs.name), other_rank: theirs.rank }));
  }
</script>

<Sheet title={t("deal-ended", { deal: last.deal })} {onclose}>
  {#if accusation}
    <section class="accusation">
      <img src={art("throne")} alt="" />
      <p>
        {t("accused", { seat: game.name(accusation.seat), other_seat: game.names(accusation.accused) })}
        <b>{t(accusation.upheld ? "accusation-upheld" : "accusation-fails")}</b>
      </p>
      {#if accusation.card}<Spread cards={[accusation.card]} />{/if}
    </section>
  {/if}

  {#each hauls as pots}
    <section class="pot" data-spot="haul">
      <h3><Names {game} seats={pots[0].winners} /></h3>
      <p>{why(pots[0])}</p>
      {#each pots as pot}
        {const number = $derived(last.pots.indexOf(pot))}
        <p class="line"><strong>{last.pots.length > 1 ? t("pot-name", { pot: number }) : t("pot")}</strong> <Chips amount={pot.amount} /></p>
        {#if number}
          {const short = $derived(last.still_in.filter((seat) => !pot.seats.includes(seat)))}
          <small class="help">{t("side-pot-without", { names: game.names(short) })}</small>
        {/if}
      {/each}
    </section>
  {:else}
    <p>{t("nobody-matched")}</p>
  {/each}

  <ol class="stack">
    {#each ranking as seat (seat)}
      {const hand = $derived(hands[seat])}
      <li>
        <p class="line"><Names {game} seats={[seat]} /><b class={{ loss: last.gains[seat] < 0 }}>{signed(last.gains[seat])}</b></p>
        <Spread cards={last.cards[seat]} {hand} />
        <p><b>{capital(local(hand.name))}</b> {#if hand.strength}<small class="help">{makeUp(hand)}</small>{/if}</p>
      </li>
    {/each}
  </ol>

  {#snippet footer()}<button class="button primary" data-continue onclick={onclose}>{t("continue")}</button>{/snippet}
</Sheet>

<style>
  section {
    padding: 0.5rem 0.7rem;
    border-radius: 0.7rem;
    overflow-wrap: anywhere;
  }

  .pot {
    display: grid;
    gap: 0.15rem;
    border: 2px solid var(--gold-dark);
    background: var(--highlight);
  }

  .accusation {
    display: grid;
    grid-template-columns: 2.8rem 1fr auto;
    align-items: center;
    gap: 0.6rem;
    background: #5d1224;
    color: var(--on-dark);
    font-size: 0.9rem;
  }

  .line {
    display: flex;
    justify-content: space-between;
    gap: 0.5rem;
  }

  .line b {
    color: var(--green);
    font-weight: 900;
  }

  .line .loss {
    color: var(--red);
  }

  button {
    width: 100%;
  }
</style>

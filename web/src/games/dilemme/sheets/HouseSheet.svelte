<!-- One house: who it is, its deals, and the ways to treat with it. -->
<script lang="ts">
  import Emblem from "../../../parts/Emblem.svelte";
  import Sheet from "../../../parts/Sheet.svelte";
  import type { Move } from "../../../shell/types";
  import { local, t } from "../../../shell/words.svelte";
  import Prose from "../card/Prose.svelte";
  import { dealInWords, houseName } from "../council";
  import type { Desk } from "../desk.svelte";
  import Honours from "../Honours.svelte";
  import Piece from "../Piece.svelte";
  import type { Game } from "../staging";
  import Bargain from "./Bargain.svelte";
  import Note from "./Note.svelte";

  let { game, desk, seat, onclose }: { game: Game; desk: Desk; seat: number; onclose(): void } = $props();

  // No move is listed while an event is told. An offer in the making must not vanish meanwhile.
  let legal = $state.raw<Move[]>([]);
  $effect.pre(() => {
    if (!game.beat) legal = game.legal;
  });

  const view = $derived(game.view);
  const house = $derived(view.houses[seat]);
  const seats = $derived([...view.houses.keys()].filter((other) => view.houses[other].present || other === seat));
  const samples = $derived(legal.filter((move) => (move.type === "offer" || move.type === "give") && move.seat === seat));
  const deals = $derived(view.deals.filter((deal) => ["open", "bound"].includes(deal.status) && [deal.seat, deal.to_seat].includes(seat)));
  const mayWhisper = $derived(game.seat !== null && game.seat !== seat && !game.seats[seat]?.bot);
  const whispers = $derived(game.unreadWhispers(seat));

  function whisper() {
    onclose();
    game.whisper(seat);
  }
</script>

<Sheet title={houseName(game, seat)} {onclose}>
  <nav aria-label={t("the-council")}>
    {#each seats as other (other)}
      <button aria-current={other === seat} data-partner={other} onclick={() => (desk.opened = { sheet: "house", seat: other })}>
        <Emblem seat={other} size="2.1rem" /><bdi class="clipped">{game.name(other)}</bdi>
      </button>
    {/each}
  </nav>

  <div class="about">
    <p class="quoted">{house.banner ? t("motto", { motto: local(house.banner.motto) }) : ""}</p>
    <Honours of={house} />
    {#if mayWhisper}
      <button class="button small" data-whisper data-table-only onclick={whisper}><Piece name="whisper" count={whispers || undefined} />{t("whisper-to-house")}</button>
    {/if}
  </div>

  {#each deals as deal (deal.id)}
    <Note name={deal.status === "bound" ? "deal" : "coin"} --note="1.8rem">
      {dealInWords(game, deal)}
      {#each legal.filter((move) => move.offer === deal.id) as move (move.type)}
        <button class="button small" disabled={!game.ready} data-answer={move.type} onclick={() => game.play(move)}>{t(move.type)}</button>
      {/each}
    </Note>
  {/each}

  {#each view.gifts.filter((gift) => [gift.seat, gift.to_seat].includes(seat)) as args}
    <Note name="coin" --note="1.8rem">{game.say({ key: "coins-given", args })}</Note>
  {/each}

  {#if samples.length}
    <Bargain {game} {seat} {samples} onsent={onclose} />
  {:else}
    {#if house.banner}<Prose text={house.banner.text} />{/if}
    {#if !house.present}
      <p class="help">{t("sits-out")}</p>
    {:else if game.seat !== null && game.seat !== seat}
      <p class="help">{t("no-deal-possible")}</p>
    {/if}
  {/if}

  {#each house.open_agendas as { resource, sign }}
    <Note name={resource} title={t("open-agenda-named", { resource, sign })} --note="1.8rem">
      <p class="help">{t("open-agenda-help", { sign })}</p>
    </Note>
  {/each}
</Sheet>

<style>
  nav {
    display: flex;
    gap: 0.25rem;
    margin-top: -0.4rem;
  }

  nav button {
    display: grid;
    flex: 1 1 0;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    min-width: 0;
    padding: 0.3rem 0.2rem 0.15rem;
    border-radius: 0.6rem;
    font-size: 0.8rem;
    font-weight: 800;
  }

  bdi {
    max-width: 100%;
  }

  nav [aria-current="true"] {
    background: var(--ink);
    color: var(--gold);
  }

  .about {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    min-height: 2.4rem;
  }

  .about > :global(*) {
    flex: none;
  }

  .about .quoted {
    flex: 1;
    color: var(--red);
  }

  [data-answer] {
    margin: 0.2rem 0.3rem 0 0;
  }

  @media (max-width: 19rem) {
    .about {
      flex-wrap: wrap;
    }

    .about .quoted {
      flex-basis: 100%;
    }
  }
</style>

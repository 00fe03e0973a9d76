<!-- The houses along the table, in their order of speaking, and the count of the vote on its edge. -->
<script lang="ts">
  import Emblem from "../../../parts/Emblem.svelte";
  import Tally from "../../../parts/Tally.svelte";
  import { t } from "../../../shell/words.svelte";
  import { SIDES, total } from "../council";
  import type { Desk } from "../desk.svelte";
  import Piece from "../Piece.svelte";
  import type { Game } from "../staging";
  import Chair from "./Chair.svelte";

  let { game, desk }: { game: Game; desk: Desk } = $props();

  const view = $derived(game.view);
  const seats = $derived([...view.houses.keys()]);
  const absent = $derived(seats.filter((seat) => !view.houses[seat].present));
  const most = $derived(Math.max(8, ...SIDES.map((side) => total(view, side))));
  const open = (seat: number) => (desk.opened = { sheet: "house", seat });
</script>

<section aria-label={t("the-council")} data-spot="council">
  <div class="table"></div>
  <ul>
    {#each seats.filter((seat) => !absent.includes(seat)) as seat (seat)}
      <Chair {game} {seat} onopen={() => open(seat)} />
    {/each}
  </ul>
  <div class="count">
    {#each SIDES as side (side)}
      {const power = $derived(total(view, side))}
      <p class={[side, { won: view.won === side }]} style:--share={power / most} data-total={side}>
        <Piece name={side} />
        <span>{t("side", { side })}</span>
        {#if view.extra[side]}<small><Piece name="ability" label={t("standing-rule")} count="+{view.extra[side]}" /></small>{/if}
        <b>{power}</b>
      </p>
    {/each}
    <p class="pool" data-spot="pool"><small>{t("pool")}</small><Piece name="power" /><b><Tally value={view.pool} /></b></p>
  </div>
  {#if absent.length}
    <p class="absent">
      {t("absent-houses", { count: absent.length })}
      {#each absent as seat (seat)}
        <button data-absent={seat} onclick={() => open(seat)}><Emblem {seat} size="1.2rem" /><bdi class="clipped">{game.name(seat)}</bdi></button>
      {/each}
    </p>
  {/if}
</section>

<style>
  section {
    --banner: 5.4rem;
    --cloth: 3.7rem;
    position: relative;
    scroll-margin: 4rem 0 9rem;
  }

  .table {
    position: absolute;
    top: var(--banner);
    right: 0;
    left: 0;
    height: calc(var(--cloth) + 0.6rem);
    border: 4px solid #7a4a26;
    border-radius: 1.1rem 1.1rem 0 0;
    background: radial-gradient(70% 130% at 50% 60%, #2c6b52, #17402f);
    box-shadow: inset 0 0 0 1.5px #c9962e, inset 0 6px 12px #0007, 0 0 0 1.5px var(--ink);
  }

  ul {
    display: flex;
    justify-content: space-evenly;
    gap: 0.25rem;
    padding: 0 0.45rem;
  }

  .count {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    align-items: center;
    gap: 0.35rem;
    padding: 0.25rem 0.35rem;
    border-top: 2px solid #a06a38;
    border-radius: 0 0 0.8rem 0.8rem;
    background: linear-gradient(#6b3f20, #472712);
    box-shadow: 0 0 0 1.5px var(--ink), 0 6px 14px #0008;
  }

  .count p {
    display: flex;
    align-items: center;
    gap: 0.3em;
    font-weight: 900;
    line-height: 1.2;
  }

  .aye,
  .nay {
    padding: 0.1em 0.55em;
    border-radius: 0.5em;
    background: #1b1020 linear-gradient(var(--side), var(--side)) no-repeat right / calc(var(--share) * 100%) 100%;
    box-shadow: inset 0 0 0 1.5px var(--side);
    font-size: 0.9em;
    transition: background-size 0.6s, box-shadow 0.3s;
  }

  .aye {
    --side: var(--aye);
  }

  .nay {
    --side: var(--nay);
    flex-direction: row-reverse;
    order: 2;
    background-position: left;
  }

  .aye span,
  .nay span {
    flex: 1;
    white-space: nowrap;
  }

  .nay span {
    text-align: right;
  }

  .won {
    box-shadow: 0 0 0 2px #ffe08f, 0 0 14px var(--gold);
  }

  b {
    font-size: 1.3em;
  }

  .pool {
    padding: 0 0.45em;
    font-size: 0.8em;
  }

  .pool small {
    color: #f0d9b0;
  }

  .absent {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 0.6rem;
    margin-top: 0.25rem;
    color: var(--on-dark-soft);
    font-size: 0.8rem;
  }

  .absent button {
    display: flex;
    align-items: center;
    gap: 0.2rem;
    max-width: 9rem;
    min-height: 2.75rem;
  }

  @media (min-width: 62rem) and (min-height: 49rem) {
    section {
      --banner: clamp(6.2rem, 13.2vh, 8.5rem);
      --cloth: clamp(4rem, 9vh, 6rem);
    }

    ul {
      gap: 0.5rem;
      padding: 0 1rem;
    }

    .count {
      gap: 0.8rem;
      font-size: 1.1rem;
    }
  }

  @media (max-width: 19rem) {
    .table {
      display: none;
    }

    ul {
      flex-wrap: wrap;
      padding: 0;
    }

    .count {
      grid-template-columns: minmax(0, 1fr);
    }

    .pool {
      order: 3;
    }
  }
</style>

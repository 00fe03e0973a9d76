<script lang="ts">
  import { untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import Sheet from "../../parts/Sheet.svelte";
  import { isShortcut } from "../../parts/shortcuts";
  import type { BoardProps } from "../../shell/games";
  import { t } from "../../shell/words.svelte";
  import Controls from "./hand/Controls.svelte";
  import { setInspect, type Subject } from "./inspection";
  import Ending from "./sheets/Ending.svelte";
  import Ladder from "./sheets/Ladder.svelte";
  import PotsSheet from "./sheets/PotsSheet.svelte";
  import SeatSheet from "./sheets/SeatSheet.svelte";
  import Showdown from "./sheets/Showdown.svelte";
  import Centre from "./table/Centre.svelte";
  import Motion from "./table/Motion.svelte";
  import Seat from "./table/Seat.svelte";
  import Trial from "./table/Trial.svelte";
  import type { View } from "./view";

  let { session: game, afterGame }: BoardProps<View> = $props();

  const FEW_PLACES: Record<number, string[]> = {
    2: ["1 / 1 / 2 / 3", "3 / 1 / 4 / 3"],
    3: ["1 / 1", "1 / 2", "3 / 1 / 4 / 3"],
    4: ["1 / 1", "1 / 2", "3 / 2", "3 / 1"],
  };
  const tall = new MediaQuery("min-height: 50rem");
  const wide = new MediaQuery("min-width: 62rem");

  let subject = $state.raw<Subject | null>(null);
  let dealsSeen = $state(untrack(() => game.view.last_deal?.deal ?? 0));
  setInspect((tapped) => (subject = tapped));

  const view = $derived(game.view);
  const count = $derived(view.seats.length);
  const few = $derived(count in FEW_PLACES);
  // From your left, round to you: your own cards lie next to your buttons.
  const seats = $derived(view.seats.map((_, turn) => ((game.seat ?? -1) + 1 + turn) % count));
  const last = $derived(view.last_deal);
  const showdown = $derived(last !== null && last.deal > dealsSeen && last.still_in.length > 1);

  function close() {
    if (showdown) dealsSeen = last!.deal;
    subject = null;
    game.guard(); // the dock's buttons lie just under the sheet's
  }

  $effect(() => {
    game.lingering = showdown;
  });

  // The account of a showdown never hides the next deal's rounds from someone who has no say in it.
  $effect(() => {
    if (game.beat?.event.key === "round-begins") dealsSeen = last?.deal ?? 0;
  });

  /** Where a seat lies on a wide table: clockwise, with yours at the bottom. Many seats face each other sideways. */
  function place(turn: number): string {
    if (few) return FEW_PLACES[count][turn];
    const rows = Math.ceil(count / 2);
    const fromYou = (turn + 1) % count;
    return fromYou < rows ? `${rows - fromYou} / 1` : `${fromYou - rows + 1} / 3`;
  }
</script>

<svelte:window onkeydown={(event) => isShortcut(event) && event.key.toLowerCase() === "r" && (subject = "ladder")} />

{#if game.result && !showdown}
  <Ending {game} result={game.result} {afterGame} />
{:else}
  <div class={["board", { few }]} data-seats={count} style:--digits={String(Number(game.options.stack) * count).length}>
    <div class="felt" style:--rows={Math.ceil(count / 2)}>
      <div class="middle"><Centre {game} upright={wide.current ? !few : count === 2 && tall.current} /></div>
      {#each seats as seat, turn (seat)}
        <div class="place" style:--place={place(turn)}><Seat {game} {seat} roomy={wide.current ? few || tall.current : few && (tall.current || count === 2)} /></div>
      {/each}
    </div>
    <Controls {game} {afterGame} />
  </div>
  <Motion {game} />
  {#if view.trial}<Trial {game} trial={view.trial} />{/if}
{/if}

{#if last && (showdown || subject === "last-deal")}
  <Showdown {game} {last} onclose={close} />
{:else if subject === "ladder"}
  <Sheet title={t("ladder")} onclose={close}><Ladder {game} /></Sheet>
{:else if subject === "pots"}
  <PotsSheet {game} onclose={close} />
{:else if subject && typeof subject === "object"}
  <SeatSheet {game} seat={subject.seat} onclose={close} />
{/if}

<style>
  .board {
    --label: max(3.9em, 1.5em + var(--digits) * 0.6em);
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
    width: min(100%, 32rem);
    margin: 0 auto;
    background: #14535a;
  }

  .felt {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.4rem;
    padding: 0.1rem 0.3rem 0.7rem;
    background: radial-gradient(90% 60% at 50% 35%, #22767a, #14535a);
    font-size: 0.875rem;
  }

  :is([data-seats="7"], [data-seats="8"]) .felt {
    gap: 0.1rem;
    font-size: 0.8125rem;
  }

  @media (max-width: 61.99rem) {
    .middle {
      position: sticky;
      z-index: 6;
      top: var(--bar);
      border-radius: 0 0 0.6rem 0.6rem;
      background: #17595f;
    }

    [data-seats="8"] {
      --label: max(5.5em, 1.5em + var(--digits) * 0.6em);
    }

    [data-seats="3"] .felt {
      gap: min(1rem, 1vh);
    }
  }

  @media (max-width: 61.99rem) and (min-height: 50rem) {
    [data-seats="2"] .middle {
      --spacing: 0.6em;
      --headline: 5.5em;
      --pot: 2.6em;
      position: static;
      grid-row: 2;
      padding: 0.5rem 2.5rem;
      background: none;
    }
  }

  /* A phone on its side has the pot and the dock beside the table. */
  @media (min-width: 40rem) and (max-width: 61.99rem) and (max-height: 32rem) {
    .board {
      --dock: 0.4rem;
      --centre: 0.2rem;
      grid-template: 1fr / repeat(2, minmax(0, 1fr));
      width: 100%;
    }

    .board > :global(.dock) {
      align-self: end;
    }

    .middle {
      position: fixed;
      right: var(--beside, 0px);
      width: calc((100% - var(--beside, 0px)) / 2);
      padding: 0.3rem 0.5rem;
      background: none;
      font-size: 0.9375rem;
      container: centre / inline-size;
    }
  }

  @media (min-width: 62rem) {
    .board {
      gap: 1.1rem;
      width: 100%;
      max-width: 90rem;
      padding: 0.75rem;
      background: none;
    }

    .board .felt {
      grid-template: repeat(var(--rows), auto) / minmax(0, 1fr) 11.5rem minmax(0, 1fr);
      align-content: space-evenly;
      gap: 0.5rem 1rem;
      padding: 0.7rem 1.4rem;
      border: 0.7rem solid #6d3d1c;
      border-radius: 3rem;
      box-shadow: inset 0 0 0 3px var(--gold-dark), inset 0 0 3rem #0008, var(--lift);
      font-size: 1rem;
    }

    .middle {
      grid-area: 1 / 2 / -1;
      align-self: center;
    }

    .place {
      grid-area: var(--place);
      align-self: center;
    }

    .board.few .felt {
      grid-template: auto auto auto / repeat(2, minmax(0, 1fr));
      justify-items: center;
    }

    .few .middle {
      grid-area: 2 / 1 / 3 / 3;
      width: min(100%, 40rem);
      font-size: 1.35rem;
    }

    .few .place {
      width: min(100%, 33rem);
    }

    [data-seats="2"].few .place {
      width: min(100%, 44rem);
    }

    /* The dock keeps its height, so that the table never jumps. */
    .board > :global(.dock) {
      align-content: center;
      min-height: 8rem;
    }
  }

  @media (min-width: 62rem) and (max-height: 49.99rem) {
    .board .felt {
      --spacing: 0.5em;
      --pot: 2.6em;
      --headline: 7em;
      gap: 0.3rem 0.8rem;
      padding: 0.4rem 0.8rem;
      border-width: 0.4rem;
      border-radius: 1.5rem;
      font-size: 0.9rem;
    }

    .few .middle {
      font-size: 1.1rem;
    }

    .board.few .place {
      width: min(100%, 29rem);
    }
  }

  @media (max-width: 19rem) {
    .middle {
      position: static;
      container: centre / inline-size;
    }
  }
</style>

<!-- A table top for any game, made from its view and its legal moves. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { BoardProps } from "../../shell/games";
  import Lines from "../../shell/play/Lines.svelte";
  import { tempo } from "../../shell/preferences.svelte";
  import { t } from "../../shell/words.svelte";
  import { installed, readingOf } from "../installed";
  import { Chooser } from "../moves/chooser.svelte";
  import MoveDock from "../moves/MoveDock.svelte";
  import { Targets } from "../moves/targets";
  import Outcome from "../Outcome.svelte";
  import { census, type Census, showArrivals } from "./arrivals";
  import Cards from "./Cards.svelte";
  import Closer from "./Closer.svelte";
  import { setDesk } from "./desk";
  import { layOut } from "./layout";
  import Mat from "./Mat.svelte";
  import { everyPiece, isEmpty, isSmall, type PieceOf } from "./pieces";
  import Pieces from "./Pieces.svelte";

  let { session, afterGame }: BoardProps<unknown> = $props();

  const SLIDE_MS = 480;
  const LATELY = 3;
  const MOST_GRAND = 4;

  const reading = $derived(readingOf(session));
  const layout = $derived(layOut(session.view, session.seat, reading));
  const targets = $derived(new Targets(layout, session.seat));
  const chooser = untrack(() => new Chooser(session, () => targets));
  let closer = $state.raw<PieceOf<"cards">>();

  setDesk({
    get reading() {
      return reading;
    },
    chooser,
    look: (cards) => (closer = cards),
  });

  // The others sit in the order of play, from the reader's left.
  const own = $derived(session.seat === null ? undefined : layout.mats[session.seat]);
  const others = $derived(own ? [...layout.mats.slice(own.seat + 1), ...layout.mats.slice(0, own.seat)] : layout.mats);

  const narrow = $derived(others.length > 1 && others.every(({ pieces }) => everyPiece(pieces).length <= (others.length > 3 ? 2 : 1)));
  const middle = $derived(session.result ? layout.middle.filter((piece) => !isEmpty(piece)) : layout.middle);
  const grand = $derived(!session.result && middle.length <= MOST_GRAND && middle.every(isSmall));

  /** How many cards' room the middle takes. The fewer, the larger they are drawn. */
  const crowd = $derived(
    everyPiece(layout.middle).reduce((sum, piece) => sum + (piece.kind === "grid" ? 9 : piece.kind !== "cards" ? 0 : piece.stacked ? 1 : piece.count || 1), 0),
  );
  const grids = $derived(everyPiece(layout.middle).filter(({ kind }) => kind === "grid").length);
  const lately = $derived(session.log.filter((event) => event !== session.beat?.event).slice(-LATELY));

  let board = $state<HTMLElement>();
  let before: Census | undefined;
  const view = $derived(session.view);
  $effect.pre(() => {
    void view;
    untrack(() => (before = board && census(board)));
  });
  $effect(() => {
    void view;
    untrack(() => {
      const actor = board!.querySelector(`[data-mat="${Number(session.log.at(-1)?.args.seat)}"]`);
      if (before) showArrivals(before, census(board!), actor, SLIDE_MS * tempo());
    });
  });
</script>

<div bind:this={board} class="board" data-board="generic" style:--felt={installed(session).felt}>
  <div class={["table", { abreast: grids === 1 && layout.mats.length <= 4 }]}>
    <div class={["mats", { narrow }]}>
      {#each others as mat (mat.seat)}<Mat {session} {mat} {narrow} />{/each}
    </div>
    <div class={["middle", { over: session.result }]} style:--crowd={Math.max(3, crowd)} style:--grids={Math.min(2, grids) || 1}>
      {#if session.result}<Outcome {session} result={session.result} />{/if}
      {#if middle.length}<div class="spread"><Pieces pieces={middle} {grand} /></div>{/if}
    </div>
    <section class="lately" aria-label={t("board-lately")}><Lines {session} events={lately} /></section>
    {#if own}<div class="near"><Mat {session} mat={own} /></div>{/if}
  </div>
  <MoveDock {session} {afterGame} {chooser} {reading}>
    {#if layout.hand?.count}
      <div class={["hand", { long: layout.hand.count > 12 }]} style:--held={Math.max(4, layout.hand.count)} role="group" aria-label={layout.hand.label}>
        <Cards piece={layout.hand} />
      </div>
    {/if}
  </MoveDock>
</div>
{#if closer}<Closer piece={closer} onclose={() => (closer = undefined)} />{/if}

<style>
  .board {
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
    gap: 0.9rem;
    padding-top: 0.3rem;
  }

  .table {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    margin-inline: 0.2rem;
    padding: 0.75rem 0.45rem 0.5rem;
    border: 0.35rem solid #7b4a26;
    border-color: #96602f #7b4a26 #5f3718;
    border-radius: 1.4rem;
    background:
      radial-gradient(75% 60% at 50% 50%, #ffffff1a, #0000 70%, #0003),
      repeating-linear-gradient(45deg, #0000000d 0 1px, #0000 0 4px),
      repeating-linear-gradient(-45deg, #ffffff08 0 1px, #0000 0 4px),
      var(--felt);
    box-shadow: 0 0 0 2px var(--outline), inset 0 0 0 2px #0006, inset 0 3px 1.2rem #0007;
  }

  .mats {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.55rem 0.4rem;
  }

  .mats > :global(*) {
    flex: 1 1 100%;
  }

  .narrow > :global(*) {
    flex-basis: 6.5rem;
  }

  .middle {
    --card: clamp(3.7rem, (100cqi - 3rem) / var(--crowd) / 1.12, clamp(4.2rem, 9.5dvh, 5.6rem));
    --pile: max(3.4rem, var(--card) * 0.8);
    --nested: 3.4rem;
    --die: 3.6rem;
    --medal: min(6.5rem, 12dvh);
    --chip: 2.6rem;
    --grid-width: calc(100cqi - 1.1rem);
    --grid-height: max(17rem, 100dvh - var(--bar) - 25rem);
    --least-square: 1.5rem;
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.7rem;
    container-type: inline-size;
  }

  .spread {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.7rem;
    max-width: 100%;
  }

  .lately {
    --red: #ffe28a;
    --ink-soft: var(--on-dark-soft);
    display: flex;
    flex-direction: column;
    justify-content: end;
    height: 3.9rem;
    margin-block: -0.4rem -0.1rem;
    padding-inline: 0.4rem;
    overflow: hidden;
    font-size: 0.82rem;
    mask: linear-gradient(#0004, #000 1.5rem);
  }

  .lately > :global(ol) {
    flex: none;
    overflow: visible;
  }

  .lately :global(li) {
    margin: 0;
    padding-block: 0.05rem;
  }

  .near {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  .hand {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding: 0.3rem 0 0.2rem;
    container-type: inline-size;
  }

  .hand > :global(*) {
    --card: clamp(3.4rem, 100cqi / var(--held) - 0.6rem, 4.2rem);
  }

  .long {
    max-height: 26dvh;
    padding-block: 0.7rem;
    overflow-y: auto;
    scrollbar-width: thin;
  }

  @media (min-width: 48rem) {
    .board {
      padding: 0.75rem 0.75rem 0;
    }

    .table {
      margin: 0;
      padding: 1rem 1.2rem 0.8rem;
      border-width: 0.7rem;
      border-radius: 2.5rem;
    }

    .mats {
      gap: 0.8rem;
    }

    .mats > :global(*) {
      flex-basis: 11.5rem;
      max-width: 26rem;
    }

    .middle {
      --card: clamp(4.6rem, (100cqi - 8rem) / var(--crowd) / 1.12, min(8rem, max(5rem, 14dvh)));
      --nested: 4.2rem;
      --die: 5.2rem;
      --medal: min(9rem, 16dvh);
      --chip: 3.2rem;
      --grid-width: calc(100cqi / var(--grids) - 2.5rem);
      font-size: 1.1rem;
    }

    .near {
      align-self: center;
      min-width: 20rem;
      max-width: 100%;
    }

    .hand > :global(*) {
      --card: clamp(4rem, 100cqi / var(--held) - 0.6rem, 5rem);
    }
  }

  @media (min-width: 62rem) {
    .board {
      padding-bottom: 0.75rem;
    }

    /* A grid wants all the height, so the mats lie beside it. */
    .abreast {
      display: grid;
      grid-template: "mats middle" 1fr "near middle" auto "lately lately" auto / 16rem minmax(0, 1fr);
      column-gap: 1rem;
    }

    .abreast .mats {
      align-content: start;
    }

    .abreast .middle {
      --grid-height: max(17rem, 100dvh - var(--bar) - 17rem);
      grid-area: middle;
    }

    .abreast .near {
      grid-area: near;
      min-width: 0;
    }

    .abreast .lately {
      grid-area: lately;
    }

    /* The last position stays in sight, beside the result. */
    .table .over {
      --grid-width: calc((100cqi - 25rem) / var(--grids));
      flex-direction: row;
      gap: 1.5rem;
    }

    .over > :global([data-outcome]) {
      flex: none;
      width: 21rem;
      margin: 0;
    }

    .over .spread {
      min-width: 0;
    }

    /* The hand lies beside the prompt. */
    .board :global(.dock:has(.hand)) {
      grid-template-columns: minmax(15rem, 1fr) minmax(0, 3fr);
      align-items: center;
    }
  }

  /* The log is beside the board. */
  @media (min-width: 80rem) {
    .lately {
      display: none;
    }
  }

  :global([data-screen]) .lately {
    display: none;
  }
</style>

<!-- The maze, the exit at the top. It scrolls, and follows your pawn or, if you have none, the one in turn. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../../../shell/words.svelte";
  import type { Aiming } from "../aiming.svelte";
  import type { Clock } from "../clock.svelte";
  import { isStill } from "../motion";
  import type { News } from "../news.svelte";
  import { COLUMNS, type Game, lastRow } from "../view";
  import Overview from "./Overview.svelte";
  import Pieces from "./Pieces.svelte";
  import Sign from "./Sign.svelte";
  import Targets from "./Targets.svelte";

  let { game, aiming, clock, news }: { game: Game; aiming: Aiming; clock: Clock; news: News } = $props();

  /** The room under row 0 and over the last row, in rows. */
  const [BELOW, ABOVE] = [1.1, 2.2];

  let scroller: HTMLElement;
  let height = $state(0);
  let worldHeight = $state(0);
  let scrolled = $state(0);

  const view = $derived(aiming.foreseen);
  const rows = $derived(lastRow(view) + 1);
  const cell = $derived(worldHeight / (rows + BELOW + ABOVE));
  const rowsInSight = $derived(cell ? height / cell : 0);
  const lowestInSight = $derived(cell ? scrolled / cell - BELOW : 0);
  const myTurn = $derived(game.myTurn);
  const urgent = $derived(clock.urgent);
  const followed = $derived.by(() => {
    const { pawns, turn } = game.view;
    const own = game.seat === null ? undefined : pawns[game.seat];
    return (aiming.cursor ?? (own?.fate === "running" ? own : pawns[turn ?? 0])).row;
  });
  /** The rows of the cells that answer an open choice, the highest first. A turn's tools light too many to follow. */
  const litRows = $derived(
    game.view.stage === "act" ? [] : aiming.targets.filter(({ kind }) => kind !== "turn").map(({ row }) => row).sort((a, b) => b - a),
  );
  const choice = $derived(litRows.join());
  const inSight = (row: number) => row > lowestInSight - 0.3 && row < lowestInSight + rowsInSight - 0.7;
  const litAbove = $derived(litRows.find((row) => !inSight(row) && row > lowestInSight));
  const litBelow = $derived(litRows.findLast((row) => !inSight(row) && row < lowestInSight));

  function scrollTo(lowest: number, smooth: boolean) {
    scroller.scrollTo({ top: -(lowest + BELOW) * cell, behavior: smooth && !isStill() ? "smooth" : "instant" });
  }

  const lookAt = (row: number, smooth = true) => scrollTo(row + 0.5 - rowsInSight / 2, smooth);

  /** Bring the highest lit cell in beside the pawn or, failing that, make sure that some lit cell shows. */
  function showChoice() {
    const [highest] = litRows;
    if (litAbove !== undefined && highest - followed < rowsInSight - 1.6) scrollTo(highest + 1.3 - rowsInSight, true);
    else if (!litRows.some(inSight)) lookAt(highest);
  }

  // The maze moves only when it must, since a cell that slides under a finger is a wrong move.
  let placed = false;
  $effect(() => {
    void myTurn;
    if (!rowsInSight) return;
    if (choice && placed && !aiming.cursor) return untrack(showChoice);
    const above = followed - untrack(() => lowestInSight);
    const aimedAt = untrack(() => aiming.cursor !== null);
    const room = aimedAt ? 1 : Math.min(myTurn ? 3 : 4.5, rowsInSight / 2);
    if (!placed || above < (aimedAt ? 0 : 0.9) || above > rowsInSight - room) {
      untrack(() => scrollTo(followed - rowsInSight * 0.27, placed));
    }
    placed = true;
  });

  $effect(() => {
    if (!news.quakes || isStill()) return;
    const jolts = [0, -9, 8, -7, 6, -4, 3, 0].map((by, n) => ({ translate: `${by}px ${n % 2 ? by : -by / 2}px` }));
    scroller.animate(jolts, 650);
  });
</script>

<div class="maze">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div
    class="scroller" tabindex="0"
    bind:this={scroller}
    bind:clientHeight={height}
    onscroll={() => (scrolled = -scroller.scrollTop)}
    role="group"
    aria-label={t("maze")}
  >
    <div
      class="world"
      bind:clientHeight={worldHeight}
      style:--rows={rows}
      style:--below={BELOW}
      style:--above={ABOVE}
      style:--floor={view.floor}
      style:--safe={view.safe_row}
    >
      <div class="abyss"></div>
      <div class="grid">
        <div class="ground"></div>
        {#each { length: rows - view.floor } as _, n (view.floor + n)}
          <span class="number" style:--row={view.floor + n} aria-hidden="true">{view.floor + n}</span>
        {/each}
        <Pieces {game} {view} {aiming} {news} {urgent} />
        {#if !game.result && view.safe_row > view.floor}
          <div class={["doomed", { urgent }]} data-spot="doomed"><span>{t("doomed")}</span></div>
        {/if}
        <Targets {game} {aiming} />
      </div>
    </div>
  </div>
  <div class="letters" aria-hidden="true">{#each COLUMNS as letter (letter)}<span>{letter}</span>{/each}</div>
  {#each [["above", litAbove], ["below", litBelow]] as const as [side, row] (side)}
    {#if row !== undefined}
      <button class={["more", side]} onclick={() => lookAt(row)}>
        <span><Sign name="move" angle={side === "above" ? 0 : 180} /></span>{t(`lit-${side}`)}
      </button>
    {/if}
  {/each}
  <Overview {view} {rows} lowest={lowestInSight} seen={rowsInSight} onlook={(row) => lookAt(row, false)} />
</div>

<style>
  .maze {
    --overview: clamp(1.7rem, 7cqw, 3.4rem);
    --margin: 1.15rem;
    --cell: min((100cqw - var(--overview) - var(--margin) - 0.25rem) / 5, max(100cqh / 8.2, 3.6rem));
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) var(--overview);
    height: 100%;
    background: #140d22;
  }

  /* Reversed, it is measured from the bottom: an endless maze grows at the top without a jump. */
  .scroller {
    display: flex;
    flex-direction: column-reverse;
    overflow: hidden auto;
    overflow-anchor: none;
    overscroll-behavior: contain;
    scrollbar-width: none;
    outline-offset: -3px;
  }

  .world {
    --side: calc(50% - 2.5 * var(--cell) + var(--margin) / 2 - 0.1rem);
    position: relative;
    flex: none;
    height: calc((var(--rows) + var(--below) + var(--above)) * var(--cell));
    overflow: clip;
  }

  @container (min-width: 40rem) {
    .world {
      background: url("../art/cliff.svg") left bottom / 4.6rem repeat-y, url("../art/cliff.svg") right bottom / 4.6rem repeat-y;
    }
  }

  .grid {
    position: absolute;
    isolation: isolate;
    bottom: calc(var(--below) * var(--cell));
    left: var(--side);
    width: calc(5 * var(--cell));
    height: calc(var(--rows) * var(--cell));
  }

  .grid :global(.cell) {
    position: absolute;
    bottom: calc(var(--row) * var(--cell));
    left: calc(var(--column) * var(--cell));
    width: var(--cell);
    height: var(--cell);
  }

  .ground {
    position: absolute;
    inset: 0 0 calc(var(--floor) * var(--cell));
    border: 1px solid #ffffff14;
    background:
      linear-gradient(#ffffff12 1px, #0000 0) 0 0 / var(--cell) var(--cell),
      linear-gradient(90deg, #ffffff12 1px, #0000 0) 0 0 / var(--cell) var(--cell),
      #1f1733;
  }

  .abyss {
    position: absolute;
    inset: auto 0 0;
    height: calc((var(--floor) + var(--below)) * var(--cell));
    background:
      url("../art/brink.svg") top / calc(2.5 * var(--cell)) repeat-x,
      url("../art/lava.svg") top / calc(2.6 * var(--cell)),
      linear-gradient(#6d1220, #d6401b calc(0.9 * var(--cell)), #ff8a2a calc(2.6 * var(--cell)));
    box-shadow: 0 0 calc(var(--cell) * 0.9) #ff5a1f77;
    transition: height 0.5s;
  }

  .number {
    position: absolute;
    right: 100%;
    bottom: calc((var(--row) + 0.36) * var(--cell));
    width: var(--margin);
    color: var(--on-dark-soft);
    font-size: 0.68rem;
    text-align: center;
  }

  .letters {
    position: absolute;
    top: 0;
    left: calc((100% - var(--overview)) / 2 - 2.5 * var(--cell) + var(--margin) / 2 - 0.1rem);
    display: grid;
    grid-template-columns: repeat(5, var(--cell));
    border-radius: 0 0 0.4rem 0.4rem;
    background: #140d22b0;
    color: var(--on-dark-soft);
    font-size: 0.68rem;
    text-align: center;
    pointer-events: none;
  }

  .more {
    position: absolute;
    left: calc(50% - var(--overview) / 2);
    display: flex;
    align-items: center;
    gap: 0.3rem;
    min-height: 44px;
    padding: 0 0.8rem;
    border: 2px solid var(--ink);
    border-radius: 2rem;
    background: #5dffa0;
    color: var(--ink);
    font-size: 0.8rem;
    font-weight: 900;
    white-space: nowrap;
    translate: -50%;
    /* Late enough not to flash while the maze scrolls by itself. */
    animation: pop 0.2s 0.4s backwards;
  }

  .more span {
    width: 1rem;
  }

  .above {
    top: 0.1rem;
  }

  .below {
    bottom: 1rem;
  }

  .doomed {
    position: absolute;
    right: 0;
    bottom: calc(var(--floor) * var(--cell));
    left: 0;
    height: calc((var(--safe) - var(--floor)) * var(--cell));
    border-top: 3px dashed #ff7a2e;
    background: #ff3d1f1c;
    pointer-events: none;
    transition: background 1s;
  }

  .doomed.urgent {
    background: #ff3d1f45;
  }

  .doomed span {
    position: absolute;
    top: -0.55rem;
    right: 0;
    padding: 0 0.4rem;
    border-radius: 0.5rem;
    background: #ff7a2e;
    color: var(--ink);
    font-size: 0.66rem;
    font-weight: 900;
  }
</style>

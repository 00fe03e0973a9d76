<!-- A board of squares. It is one stop for the Tab key, and the arrows go from one playable square to the next. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../../shell/words.svelte";
  import { targetKey } from "../moves/targets";
  import { getDesk } from "./desk";
  import { spoken } from "./faces";
  import type { Cell } from "./grids";
  import Pawn from "./Pawn.svelte";
  import type { PieceOf } from "./pieces";
  import { nearest } from "./roving";
  import Tap from "./Tap.svelte";

  let { piece }: { piece: PieceOf<"grid"> } = $props();

  const desk = getDesk();
  const [height, width] = $derived([piece.rows.length, piece.rows[0].length]);
  const kindOf = (cell: Cell) => (cell ? `pawn ${cell.owner} ${cell.face?.id} ${cell.face?.value}` : "");
  const holds = (cell: Cell) => [cell?.face && spoken(cell.face), desk.reading.naming.seats[cell?.owner ?? -1]].filter(Boolean).join(", ");

  const squares = $derived(
    piece.rows.flatMap((cells, row) => cells.map((cell, column) => ({ cell, row, column, target: targetKey("cell", piece.path, row, column) }))),
  );
  const lanes = $derived(
    (["column", "row"] as const)
      .flatMap((kind) => Array.from({ length: kind === "row" ? height : width }, (_, index) => ({ kind, index, target: targetKey(kind, piece.path, index) })))
      .filter(({ target }) => desk.chooser?.standing(target)),
  );

  let board: HTMLElement;
  let cursor = $state("");
  const playable = $derived([...lanes, ...squares].map(({ target }) => target).filter((target) => desk.chooser?.standing(target)));
  const stop = $derived(playable.includes(cursor) ? cursor : playable[0]);

  // Whoever played here by keyboard finds the focus here on their next turn.
  let byKeyboard = false;
  $effect(() => {
    if (stop && byKeyboard && document.activeElement === document.body) board.querySelector<HTMLElement>("[tabindex='0']")?.focus();
  });

  function onkeydown(event: KeyboardEvent) {
    byKeyboard = true;
    const next = nearest(event, [...board.querySelectorAll<HTMLElement>("[data-tap]")]);
    if (!next) return;
    event.preventDefault();
    next.focus();
  }

  // The squares that were filled or changed last keep a mark.
  let before = untrack(() => squares.map(({ cell }) => kindOf(cell)));
  let changed = $state.raw<boolean[]>([]);
  $effect(() => {
    const now = squares.map(({ cell }) => kindOf(cell));
    const differs = now.map((kind, index) => kind !== before[index]);
    if (differs.includes(true)) changed = differs;
    before = now;
  });
</script>

<svelte:window onpointerdown={() => (byKeyboard = false)} />

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div class="frame" role="group" aria-label={piece.label} tabindex={width > 12 && !stop ? 0 : undefined} {onkeydown}>
  <div bind:this={board} class="grid" style:--columns={width} style:--rows={height}>
    {#each squares as { cell, row, column, target }, index (target)}
      {const where = $derived(t("board-cell", { row: row + 1, column: column + 1 }))}
      <span
        class={["square", { odd: (row + column) % 2, vacant: !cell, changed: changed[index] }]}
        style:grid-area="{row + 1} / {column + 1}"
        onfocusin={() => (cursor = target)}
      >
        <Tap {target} label={cell ? t("words-about", { what: where, text: holds(cell) }) : desk.chooser?.standing(target) ? where : ""} tabindex={target === stop ? 0 : -1}>
          {#if cell}{#key kindOf(cell)}<span class="pawn" data-piece={kindOf(cell)}><Pawn {cell} /></span>{/key}{/if}
        </Tap>
      </span>
    {/each}
    {#each lanes as { kind, index, target } (target)}
      <span class={["lane", kind]} style:grid-area={kind === "row" ? `${index + 1} / 1 / auto / -1` : `1 / ${index + 1} / -1`} onfocusin={() => (cursor = target)}>
        <Tap {target} label={t(`board-${kind}`, { [kind]: index + 1 })} tabindex={target === stop ? 0 : -1} />
      </span>
    {/each}
  </div>
</div>

<style>
  .frame {
    max-width: 100%;
    padding: 0.4rem;
    overflow-x: auto;
    border: 2px solid var(--outline);
    border-radius: 0.6rem;
    background: linear-gradient(135deg, #96602f, #6b3f1d);
    box-shadow: inset 0 1px 0 #ffffff55, 0 0.25rem 0 #3d2210, 0 0.5rem 0.9rem #0008;
    scrollbar-width: thin;
  }

  .grid {
    --side: clamp(var(--least-square), min(var(--grid-width) / var(--columns), var(--grid-height) / var(--rows)), 7rem);
    --round: 0;
    --raise: 0rem;
    --focus-offset: -3px;
    --lit: inset 0 0 0 2px #b37a12, inset 0 0 calc(var(--side) / 3) #ffc83d;
    --held: inset 0 0 0 4px #1f6fd0;
    display: grid;
    grid-template: repeat(var(--rows), var(--side)) / repeat(var(--columns), var(--side));
    width: max-content;
    outline: 2px solid #3d2210;
  }

  .square,
  .lane {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  .square {
    background: #f0dcae;
    box-shadow: inset 0 0 0 0.5px #6b3f1d66;
  }

  .odd {
    background: #dcbc82;
  }

  .changed {
    background: #b9d88a;
  }

  .changed.odd {
    background: #a5c872;
  }

  .vacant:has(:global(.open)) {
    --lit: none;
    background-image: radial-gradient(circle closest-side, #ffcf4d 22%, #7a4f0c 24% 29%, #ffc83d88 31%, #ffc83d00 70%);
  }

  .lane {
    --lit: inset 0 0 0 1px #b37a12;
  }

  /* An arrow at the head of each column that may be played. */
  .column :global(button)::before {
    position: absolute;
    top: 0;
    left: 25%;
    width: 50%;
    aspect-ratio: 2;
    background: linear-gradient(#7a4f0c, #d6951c);
    clip-path: polygon(0 0, 100% 0, 50% 100%);
    content: "";
  }

  .row {
    --lit: inset 0 0 0 2px #b37a12, inset 0 0 0.6rem #ffc83d;
    align-items: stretch;
    gap: 0;
  }

  .pawn {
    position: relative;
    container-type: inline-size;
    width: 84%;
    height: 84%;
  }
</style>

<!-- One track's rows, from left to right, or from the bottom up inside `.upright`. -->
<script lang="ts" module>
  /** A run of rows, both ends included. */
  export type Zone = [from: number, to: number];

  export function zonesOf(rows: number[]): Zone[] {
    const starts = rows.filter((row) => !rows.includes(row - 1));
    const ends = rows.filter((row) => !rows.includes(row + 1));
    return starts.map((start, index) => [start, ends[index]]);
  }
</script>

<script lang="ts">
  import { upTo } from "../../../parts/numbers";
  import { piece } from "../drawings";
  import type { Side } from "../view";
  import Marker from "./Marker.svelte";

  type Props = {
    rows: number;
    row: number;
    /** Stability has no direction. */
    up?: boolean;
    momentum?: boolean;
    zones?: Zone[];
    hints?: { side: Side; up: boolean; weighed: boolean }[];
    spot: string;
  };
  let { rows, row, up, momentum = false, zones = [], hints = [], spot }: Props = $props();

  const NUMBERED_EVERY = 4;
  const middle = $derived((rows + 1) / 2);
  const numbers = $derived(upTo(rows));
</script>

<span class="lane" style:--rows={rows} style:--row={row} aria-hidden="true">
  {#each zones as [from, to]}<span class="zone" style:--from={from} style:--to={to}></span>{/each}
  <span class="ribbon">
    {#each numbers as number (number)}
      {const end = $derived(up === undefined && (number === 1 || number === rows))}
      <i class={{ lit: number <= row, middle: number === middle, end }}>
        {#if end}<img src={piece("abdication")} alt="" />{:else if number % NUMBERED_EVERY === 1}<b>{number}</b>{/if}
      </i>
    {/each}
  </span>
  <span class="place">
    {#each hints as hint (hint.side + hint.up)}
      <span class={["hint", hint.side, { down: !hint.up, weighed: hint.weighed }]} data-hint={hint.side}>
        <svg viewBox="0 0 40 20"><path d="M1 5h24V1l14 9-14 9v-4H1Z" /></svg>
        <img src={piece(hint.side)} alt="" />
      </span>
    {/each}
    <span class="marker" data-spot={spot}>
      <Marker {row} {up} {momentum} scoring={zones.some(([from, to]) => from <= row && row <= to)} />
    </span>
  </span>
</span>

<style>
  .lane {
    --turn: 0deg;
    --marker: 1.7rem;
    --thickness: 0.55rem;
    --apart: 0.28;
    --cell: calc(100% / var(--rows));
    position: relative;
    display: flex;
    align-items: center;
    min-width: 0;
    min-height: 0;
  }

  :global(.upright) .lane {
    --turn: -90deg;
    --marker: 2.2rem;
    --thickness: min(2.5rem, 2.8vw);
    --apart: 0.62;
    direction: rtl;
    writing-mode: vertical-lr;
  }

  .zone {
    position: absolute;
    inset-block: 0;
    inset-inline-start: calc((var(--from) - 1) * var(--cell));
    inline-size: calc((var(--to) - var(--from) + 1) * var(--cell));
    border-inline: 2px solid #ffd76a;
    background: linear-gradient(calc(90deg + var(--turn)), #ffcb45a0, #ffc53d4d 30% 70%, #ffcb45a0);
    transition: all 0.4s;
  }

  .ribbon {
    position: relative;
    display: flex;
    flex: 1;
    block-size: var(--thickness);
  }

  /* A gilt frame, and the sheen of enamel. */
  .ribbon::after {
    position: absolute;
    z-index: 1;
    inset: -2px;
    border: 1.5px solid #d9a441;
    border-radius: 0.4rem;
    background: linear-gradient(calc(180deg + var(--turn)), #0005, #fff3 28%, transparent 55%, #0006);
    box-shadow: 0 0 0 1.5px #1b1020;
    content: "";
  }

  .ribbon:has(.end)::after {
    inset-inline: var(--cell);
  }

  i {
    position: relative;
    flex: 1;
    display: grid;
    place-content: center;
    min-inline-size: 0;
    background: color-mix(in oklab, var(--colour) 44%, #1b1020);
    box-shadow: 0 0 0 1px #1b1020;
    transition: background 0.9s;
  }

  i b {
    display: none;
    color: #fffb;
    font: 800 0.62rem/1 Nunito, sans-serif;
    writing-mode: horizontal-tb;
  }

  :global(.upright) i b {
    display: block;
  }

  .lit {
    background: var(--colour);
    box-shadow: 0 0 0 1px #1b1020, inset 0 1px 0 #fff5;
  }

  .middle {
    box-shadow: inset 0 0 0 1px #fffa;
  }

  .end {
    background: none;
    box-shadow: none;
  }

  .end img {
    position: absolute;
    z-index: 2;
    top: 50%;
    left: 50%;
    width: calc(var(--marker) * 0.8);
    translate: -50% -50%;
  }

  .place {
    position: absolute;
    z-index: 2;
    inset-block-start: 50%;
    inset-inline-start: calc((var(--row) - 0.5) * var(--cell));
    transition: all 0.9s cubic-bezier(0.4, 0, 0.3, 1.25);
  }

  .marker,
  .hint {
    position: absolute;
    top: 0;
    left: 0;
    direction: ltr;
    writing-mode: horizontal-tb;
  }

  .marker {
    width: var(--marker);
    translate: -50% -50%;
  }

  .hint {
    --way: 0deg;
    --aside: calc(var(--marker) * var(--apart) * -1);
    --ahead: calc(1.55 - var(--apart));
    --size: 0.95;
    width: calc(var(--marker) * 1.2);
    transform: translate(-50%, -50%) rotate(var(--turn)) translateY(var(--aside)) rotate(var(--way)) translateX(calc(var(--marker) * var(--ahead))) scale(var(--size));
    filter: drop-shadow(0 0 2px #000);
    transition: transform 0.2s;
  }

  .nay {
    --aside: calc(var(--marker) * var(--apart));
  }

  .down {
    --way: 180deg;
  }

  .weighed {
    --ahead: 1.35;
    --aside: 0px;
    --size: 1.2;
    animation: pulse 0.9s infinite alternate;
  }

  .hint svg {
    overflow: visible;
    fill: var(--aye);
    stroke: #fff;
    stroke-linejoin: round;
    stroke-width: 2;
  }

  .nay svg {
    fill: var(--nay);
  }

  .hint img {
    position: absolute;
    top: 0;
    left: 0;
    width: 50%;
    scale: 1.15;
    rotate: calc(-1 * (var(--turn) + var(--way)));
  }

  @keyframes pulse {
    to {
      filter: drop-shadow(0 0 5px #fff);
    }
  }
</style>

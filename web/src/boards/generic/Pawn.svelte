<!-- What stands on a square: a seat's disc, a tile with a number, or a picture. -->
<script lang="ts">
  import { SHAPES } from "../../parts/Emblem.svelte";
  import { seatColour } from "../../parts/seatColours";
  import type { Cell } from "./grids";

  let { cell }: { cell: NonNullable<Cell> } = $props();

  const { owner, face } = $derived(cell);
</script>

<svg viewBox="-20 -20 40 40" aria-hidden="true" stroke="#2b1a2e" stroke-width="1.4" stroke-linejoin="round">
  {#if owner !== undefined}
    <circle cy="1.6" r="17.5" fill="#2b1a2e" />
    <circle cy="-1" r="17.5" fill={seatColour(owner)} />
    <circle cy="-1" r="14" fill={face ? "#fffaf0" : "#ffffff22"} stroke="#fffaf0" stroke-opacity="0.55" stroke-width="1" />
    {#if !face}<path d={SHAPES[owner % SHAPES.length]} transform="translate(0 -1) scale(1.35)" fill="#fffaf0" stroke="none" />{/if}
  {:else if face && !face.picture}
    <rect x="-17" y="-15" width="34" height="34" rx="6" fill="#2b1a2e" />
    <rect x="-17" y="-18" width="34" height="34" rx="6" fill={face.colour} />
  {/if}
  {#if face?.picture}
    {const half = $derived(owner === undefined ? 19 : 12)}
    <image href={face.picture} x={-half} y={-half - 1} width={half * 2} height={half * 2} />
    {#if face.value}<text class="aside" x={owner === undefined ? -13 : 12} y="-13" font-size="13">{face.value.slice(0, 3)}</text>{/if}
  {:else if face}
    <text y="-1" fill={owner === undefined ? "#fff" : "#2b1a2e"} font-size={Math.min(21, 46 / face.value.length)}>{face.value}</text>
  {/if}
  {#if face && owner !== undefined}
    <circle cx="-13" cy="-13" r="6" fill={seatColour(owner)} stroke-width="1" />
    <path d={SHAPES[owner % SHAPES.length]} transform="translate(-13 -13) scale(0.6)" fill="#fffaf0" stroke="none" />
  {/if}
</svg>
{#if face?.abstract && face.name}<span aria-hidden="true">{face.name}</span>{/if}

<style>
  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  text {
    font-weight: 900;
    dominant-baseline: central;
    stroke: none;
    text-anchor: middle;
  }

  .aside {
    fill: var(--outline);
    paint-order: stroke;
    stroke: #fffaf0;
    stroke-width: 3.5;
  }

  /* An ornament does not say what the piece is. */
  span {
    position: absolute;
    bottom: -4%;
    left: 50%;
    max-width: 112%;
    padding: 0 0.4em;
    overflow: hidden;
    border-radius: 1em;
    background: var(--outline);
    color: #fffaf0;
    font-size: clamp(0.6rem, 17cqi, 0.9rem);
    font-weight: 800;
    text-overflow: ellipsis;
    white-space: nowrap;
    translate: -50%;
  }

  @container (max-width: 2.4rem) {
    span {
      display: none;
    }
  }
</style>

<!-- A Fursa: copper for the common pool, iron for the GM's, and for a person gold, struck with their emblem. -->
<script lang="ts" module>
  export type Mint = "common" | "gm" | number;
</script>

<script lang="ts">
  import { SHAPES } from "../../../parts/Emblem.svelte";
  import { seatColour } from "../../../parts/seatColours";
  import { art } from "../art";

  let { mint, size = "100%" }: { mint: Mint; size?: string } = $props();
</script>

{#if typeof mint === "number"}
  <svg viewBox="-24 -24 48 48" style:width={size} stroke="#2b1a2e" stroke-width="2" aria-hidden="true">
    <circle cy="1" r="21" fill="#b37a12" />
    <circle cy="-1" r="21" fill="#ffd25e" />
    <circle cy="-1" r="17.3" fill="none" stroke="#b37a12" stroke-width="3" stroke-dasharray="1.2 2.2" />
    <circle cy="-1" r="13.5" fill={seatColour(mint)} stroke-width="1.4" />
    <path d={SHAPES[mint % SHAPES.length]} transform="translate(0 -1) scale(1.3)" fill="#fff3c9" stroke="none" />
  </svg>
{:else}
  <img src={art(`coin-${mint}`)} alt="" style:width={size} />
{/if}

<style>
  svg,
  img {
    flex: none;
    aspect-ratio: 1;
  }
</style>

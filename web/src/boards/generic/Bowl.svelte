<!-- A wooden bowl, `--bowl` wide, with a pebble for each unit. -->
<script lang="ts">
  import { scale } from "svelte/transition";
  import { prefersReducedMotion } from "svelte/motion";
  import { colourOf } from "../rosettes";

  let { count }: { count: number } = $props();

  const MOST_PEBBLES = 40;
  /** Turning by it, as a sunflower's seeds do, fills a disc evenly. */
  const GOLDEN_ANGLE = 137.5;

  const shown = $derived(Math.min(count, MOST_PEBBLES));
  const size = $derived(Math.min(1, Math.sqrt(8 / Math.max(1, shown))));
</script>

<svg viewBox="-50 -50 100 100" aria-hidden="true" stroke="#2b1a2e" stroke-width="2">
  <circle r="48.5" fill="#a8703f" />
  <circle r="41" fill="#4a2a12" />
  <circle cy="3" r="37" fill="#6b3f1d" stroke="none" />
  {#each { length: shown }, index}
    <g transform="scale({size}) rotate({index * GOLDEN_ANGLE}) translate({10.2 * Math.sqrt(index + 0.5)}) rotate({-index * GOLDEN_ANGLE})">
      <g transition:scale={{ duration: prefersReducedMotion.current ? 0 : 350 }}>
        <circle r="9" fill={colourOf(index)} stroke-width="1.6" />
        <path d="M-5.5-1.5Q-5-5.5-1-6" fill="none" stroke="#fff" stroke-opacity="0.75" stroke-linecap="round" />
      </g>
    </g>
  {/each}
</svg>
<b aria-hidden="true">{count}</b>

<style>
  svg {
    width: var(--bowl);
    filter: drop-shadow(0 3px 2px #0007);
  }

  b {
    position: absolute;
    z-index: 1;
    right: 0;
    bottom: -0.2em;
    min-width: 1.7em;
    padding: 0 0.3em;
    border: 2px solid var(--outline);
    border-radius: 1em;
    background: #fffaf0;
    color: var(--outline);
    font-size: clamp(0.7rem, var(--bowl) / 6, 1.3rem);
    font-weight: 900;
    text-align: center;
    pointer-events: none;
  }
</style>

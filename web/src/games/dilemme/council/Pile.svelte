<!-- A stake, as stacks of power. -->
<script lang="ts">
  import type { Side } from "../view";

  let { count, side }: { count: number; side: Side } = $props();

  const TALLEST = 7;
  const MOST_STACKS = 3;
  const chips = $derived(Array.from({ length: Math.min(count, TALLEST * MOST_STACKS) }, (_, index) => index));
  const stacks = $derived(Math.ceil(chips.length / TALLEST));
</script>

<svg viewBox="0 0 {14 + 14 * stacks} 50" class={side} aria-hidden="true">
  {#each chips as chip (chip)}
    {const stack = Math.floor(chip / TALLEST)}
    <g transform="translate({14 + 14 * stack} {36 + 2 * stack - 4.8 * (chip % TALLEST)})">
      <g class="chip" style:animation-delay="{(chip % TALLEST) * 40}ms">
        <path d="M-12 0v4.5a12 5 0 0 0 24 0V0Z" />
        <path class="notch" d="M-7 4.5v3.5M0 5.5v3.5M7 4.5v3.5" />
        <ellipse rx="12" ry="5" />
        <ellipse class="boss" rx="6.5" ry="2.4" />
      </g>
    </g>
  {/each}
</svg>

<style>
  svg {
    --side: var(--aye);
    --top: var(--aye-light);
    height: 100%;
    overflow: visible;
    fill: var(--side);
    stroke: var(--ink);
    stroke-width: 1.1;
    filter: drop-shadow(1px 2px 1px #0007);
  }

  .nay {
    --side: var(--nay);
    --top: var(--nay-light);
  }

  .chip {
    animation: drop 0.35s backwards;
  }

  ellipse {
    fill: var(--top);
  }

  .boss {
    fill: #ffd25e;
    stroke-width: 0.7;
  }

  .notch {
    stroke: #fffaf0;
    stroke-width: 2;
  }

  @keyframes drop {
    from {
      opacity: 0;
      translate: 0 -18px;
    }
  }
</style>

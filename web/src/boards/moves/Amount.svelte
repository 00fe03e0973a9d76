<!-- One number among many. They need not follow each other. -->
<script lang="ts">
  import Icon from "../../parts/Icon.svelte";
  import { t } from "../../shell/words.svelte";
  import { fieldName, figure } from "../naming";
  import type { Step } from "./steps";

  let { steps, action, onchoose }: { steps: Step[]; action: string; onchoose(step: Step): void } = $props();

  const [STACKS, TALLEST] = [4, 6];

  let wanted = $state(0);
  const sorted = $derived(steps.toSorted((a, b) => Number(a.value) - Number(b.value)));
  const place = $derived(Math.min(wanted, sorted.length - 1));
  const share = $derived(place / (sorted.length - 1));
  const written = (step: Step) => figure(Number(step.value));
  const shown = $derived(written(sorted[place]));
</script>

<div class="amount">
  <svg viewBox="0 0 84 56" aria-hidden="true" stroke="#2b1a2e" stroke-width="1.5">
    {#each { length: 1 + Math.round(share * (STACKS * TALLEST - 1)) }, chip}
      {const stack = Math.floor(chip / TALLEST)}
      <g transform="translate({[30, 56, 16, 68][stack]} {(stack < 2 ? 35 : 44) - (chip % TALLEST) * 5})">
        <path d="M-14 0V5A14 5.5 0 0 0 14 5V0Z" fill="#d6951c" />
        <path d="M-9 4.5V9M0 6V10M9 4.5V9" stroke="#fffaf0" stroke-width="3" />
        <ellipse rx="14" ry="5.5" fill="#ffd25e" />
      </g>
    {/each}
  </svg>
  <button class="button primary" onclick={() => onchoose(sorted[place])}>{action} <b>{shown}</b></button>
  <div class="scale">
    <button class="button small" aria-label={t("board-less")} onclick={() => (wanted = Math.max(0, place - 1))}><Icon name="minus" /></button>
    <small>{written(sorted[0])}</small>
    <input type="range" max={sorted.length - 1} bind:value={wanted} style:--share={share} aria-label={fieldName(sorted[0].argument)} aria-valuetext={shown} />
    <small>{written(sorted.at(-1)!)}</small>
    <button class="button small" aria-label={t("board-more")} onclick={() => (wanted = Math.min(sorted.length - 1, place + 1))}><Icon name="plus" /></button>
  </div>
</div>

<style>
  .amount,
  .scale {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4rem;
  }

  .amount {
    flex-wrap: wrap;
    column-gap: 1rem;
    padding-bottom: 0.4rem;
  }

  svg {
    width: 5.25rem;
  }

  .primary {
    min-width: 9rem;
    font-size: 1.1rem;
  }

  b {
    font-size: 1.6rem;
    font-weight: 900;
  }

  .scale {
    flex: 0 1 28rem;
    min-width: 0;
  }

  .small {
    flex: none;
    border-radius: 50%;
  }

  small {
    font-weight: 800;
  }

  input {
    --thumb: radial-gradient(circle closest-side, #ffd25e 58%, #0000 62%), repeating-conic-gradient(#d6951c 0 30deg, #fffaf0 0 60deg);
    flex: 1 1 4rem;
    min-width: 0;
    height: 2.75rem;
    margin: 0;
    padding: 0;
    border: 0;
    background: linear-gradient(90deg, #f2b632 calc(1rem + (100% - 2rem) * var(--share)), #7b4a26 0) center / 100% 0.6rem no-repeat;
    box-shadow: none;
    cursor: pointer;
    appearance: none;
  }

  input::-webkit-slider-thumb {
    width: 2rem;
    height: 2rem;
    border: 2px solid #2b1a2e;
    border-radius: 50%;
    background: var(--thumb);
    appearance: none;
  }

  input::-moz-range-thumb {
    width: 1.8rem;
    height: 1.8rem;
    border: 2px solid #2b1a2e;
    border-radius: 50%;
    background: var(--thumb);
  }
</style>

<!-- Numbers to tap, which is quicker than typing one. -->
<script lang="ts">
  import { signed } from "../../../shell/words.svelte";

  type Props = { label: string; numbers: number[]; value?: number | null; signs?: boolean; columns?: number; onchoose(value: number): unknown };
  let { label, numbers, value = null, signs = false, columns = numbers.length, onchoose }: Props = $props();
</script>

<div role="group" aria-label={label} style:--columns={columns}>
  {#each numbers as number (number)}
    <button type="button" aria-pressed={number === value} onclick={() => onchoose(number)}>{signs ? signed(number) : number}</button>
  {/each}
</div>

<style>
  div {
    display: grid;
    flex: 1;
    gap: 0.18rem;
    grid-template-columns: repeat(auto-fit, minmax(max(44px, 1.7rem, 100% / var(--columns) - 0.18rem), 1fr));
  }

  button {
    height: 2.75rem;
    border-radius: 0.5rem;
    background: var(--paper-shade);
    font-weight: 800;
  }

  [aria-pressed="true"] {
    background: var(--ink);
    color: var(--gold);
    font-weight: 900;
  }
</style>

<!-- A number that shows by how much it just changed. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { signed } from "../shell/words.svelte";

  let { value }: { value: number } = $props();

  const SHOWN_MS = 1400;
  let previous = untrack(() => value);
  let change = $state(0);
  const current = $derived(value);

  $effect(() => {
    change = current - previous;
    previous = current;
    const timer = setTimeout(() => (change = 0), SHOWN_MS);
    return () => clearTimeout(timer);
  });
</script>

<span>
  {value}
  {#key current}
    {#if change}<b class={{ loss: change < 0 }} aria-hidden="true">{signed(change)}</b>{/if}
  {/key}
</span>

<style>
  span {
    position: relative;
  }

  b {
    position: absolute;
    z-index: 5;
    right: -0.2em;
    bottom: 80%;
    padding: 0 0.35em;
    border: 2px solid var(--paper-light);
    border-radius: 1em;
    background: var(--green);
    color: var(--paper-light);
    font-size: 0.85em;
    animation: pop 0.35s;
  }

  .loss {
    background: var(--red);
  }
</style>

<!-- A titled panel beside the board, whose content scrolls. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { title, children }: { title: string; children: Snippet } = $props();
</script>

<section class="panel"><h2>{title}</h2>{@render children()}</section>

<style>
  section {
    display: grid;
    flex: 1 0 11rem;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.4rem;
    min-height: 0;
    padding: 0.7rem;
    font-size: 0.875rem;
  }

  h2 {
    font-size: 1.2rem;
  }
</style>

<script lang="ts">
  import type { Snippet } from "svelte";

  let { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(9.5em, 100%), 1fr));
    gap: 0.45rem;
    min-height: 3.6rem;
    max-height: 40dvh;
    margin: -0.25rem;
    padding: 0.25rem 0.25rem 0.45rem;
    overflow-y: auto;
  }

  @media (min-width: 62rem) {
    div {
      display: flex;
      flex-wrap: wrap;
      place-content: center;
      min-height: 6.55rem;
    }

    div > :global(*) {
      flex: 1 1 9em;
      max-width: 16em;
    }
  }

  @media (max-width: 19rem) {
    div {
      max-height: none;
    }
  }
</style>

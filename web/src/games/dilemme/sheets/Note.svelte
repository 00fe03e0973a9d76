<!-- A piece, and a few words about it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { piece } from "../drawings";

  let { name, title, children }: { name: string; title?: string; children?: Snippet } = $props();
</script>

<div class="note">
  <img src={piece(name)} alt="" />
  <div>
    {#if title}<b>{title}</b>{/if}
    {@render children?.()}
  </div>
</div>

<style>
  .note {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 0.65rem;
    font-size: 0.94rem;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  img {
    align-self: start;
    width: var(--note, 2.5rem);
  }

  b {
    font-weight: 900;
  }
</style>

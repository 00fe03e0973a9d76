<!-- A hint or an effect: a piece, which way it goes, and a few words. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { piece } from "../drawings";

  let { name, up, children }: { name: string; up?: boolean; children: Snippet } = $props();
</script>

<span class="token">
  <img src={piece(name)} alt="" />
  {#if up !== undefined}
    <svg viewBox="0 0 12 14" class={{ down: !up }} aria-hidden="true"><path d="M6 1l5 6.5H8V13H4V7.5H1Z" /></svg>
  {/if}
  <span>{@render children()}</span>
</span>

<style>
  .token {
    display: inline-flex;
    align-items: center;
    gap: 0.15em;
    font-weight: 800;
    line-height: 1.1;
    text-align: left;
  }

  img {
    flex: none;
    width: 1.75em;
    height: 1.75em;
  }

  svg {
    flex: none;
    width: 0.95em;
    fill: #fff;
    stroke: var(--ink);
    stroke-linejoin: round;
    stroke-width: 1.4;
  }

  .down {
    fill: var(--outline);
    rotate: 180deg;
  }
</style>

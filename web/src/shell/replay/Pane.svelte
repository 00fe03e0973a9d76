<!-- What one seat hides, or what nobody has seen. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Emblem from "../../parts/Emblem.svelte";
  import Icon from "../../parts/Icon.svelte";
  import { seatColour } from "../../parts/seatColours";

  let { seat, title, children }: { seat?: number; title: string; children: Snippet } = $props();
</script>

<li class="surface" style:--colour={seat === undefined ? "var(--gold)" : seatColour(seat)} data-secrets={seat}>
  <h3>
    {#if seat === undefined}<Icon name="eye-shut" />{:else}<Emblem {seat} size="1.2rem" />{/if}
    <bdi class="clipped">{title}</bdi>
  </h3>
  {@render children()}
</li>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.2rem;
    padding: 0.25rem 0.35rem 0.35rem;
    border-inline-start: 0.25rem solid var(--colour);
    border-radius: 0.5rem;
    background: var(--paper);
    color: var(--ink);
    font-size: 0.8rem;
    line-height: 1.15;
  }

  h3 {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    font-size: 0.95rem;
  }
</style>

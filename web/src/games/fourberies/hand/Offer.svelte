<!-- One answer among a few: a drawing, and what choosing it does. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  type Props = { title: string; detail?: string; pressed?: boolean; spot?: string; onclick(): void; children: Snippet };
  let { title, detail, pressed, spot, onclick, children }: Props = $props();
</script>

<button class={["button", { primary: pressed }]} aria-pressed={pressed} data-offer data-spot={spot} {onclick}>
  <span class="drawing">{@render children()}</span>
  <span class="words">
    <bdi>{title}</bdi>
    {#if detail}<small>{detail}</small>{/if}
  </span>
</button>

<style>
  button {
    justify-content: start;
    padding: 0.25rem 0.4rem;
    font-size: 0.85em;
    text-align: left;
  }

  .drawing {
    display: grid;
    flex: 0 0 2.7em;
    grid-template-columns: minmax(0, 1fr);
  }

  .words {
    display: grid;
    min-width: 0;
    overflow-wrap: anywhere;
    text-wrap: pretty;
  }

  small {
    color: var(--ink-soft);
    font-size: 0.88em;
    font-weight: 700;
  }
</style>

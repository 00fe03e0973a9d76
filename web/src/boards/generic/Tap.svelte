<!-- A thing on the table. It is a button, and lit, while a move may name it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { getDesk } from "./desk";

  type Props = { target: string; spot?: string; label: string; tabindex?: number; children?: Snippet };
  let { target, spot, label, tabindex, children }: Props = $props();

  const { chooser } = getDesk();
  const standing = $derived(chooser?.standing(target, spot));
</script>

<!-- One element for both, so that a piece does not make its entrance again each time that it may be played. -->
<span class={["thing", standing, { advised: chooser?.advised.has(target) }]}>
  {@render children?.()}
  {#if standing}
    <button
      data-tap={standing}
      {tabindex}
      title={label}
      aria-label={label}
      aria-pressed={standing === "picked" || undefined}
      aria-disabled={!chooser!.ready}
      onclick={() => chooser!.tap(target, spot)}
    ></button>
  {:else if label}
    <span class="unseen">{label}</span>
  {/if}
</span>

<style>
  .thing {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    border-radius: var(--round, 0.5rem);
    transition: translate 0.15s;
  }

  button {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    outline-offset: var(--focus-offset, 4px);
  }

  .open button {
    box-shadow: var(--lit, 0 0 0 3px #f2b632, 0 0 0.7rem 2px #f2b632aa);
    animation: glow 0.4s;
  }

  .picked button {
    box-shadow: var(--held, 0 0 0 3px #fffaf0, 0 0 0 6px #1f8fe0);
  }

  /* In the colour of the hint's card. */
  .advised::after {
    position: absolute;
    z-index: 1;
    inset: 0;
    border: 4px solid #2fbfa0;
    border-radius: inherit;
    box-shadow: 0 0 0 2px var(--outline), inset 0 0 0 2px var(--outline), 0 0 0.9rem 3px #2fbfa0;
    content: "";
    pointer-events: none;
    animation: pop 0.3s;
  }

  .picked {
    translate: 0 calc(-1 * var(--raise, 0rem));
  }

  @media (hover: hover) {
    .open:hover {
      translate: 0 calc(-0.6 * var(--raise, 0rem));
    }

    button:hover {
      background: #fff3;
    }
  }

  @keyframes glow {
    from {
      opacity: 0;
    }
  }
</style>

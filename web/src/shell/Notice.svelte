<script lang="ts">
  import { notice } from "./notices.svelte";
</script>

{#key notice.text}
  {#if notice.text}
    <!-- A popover, so that it shows above an open sheet. -->
    <div role="alert" popover="manual" {@attach (node) => node.showPopover?.()}>{notice.text}</div>
  {/if}
{/key}

<style>
  div {
    position: fixed;
    z-index: 50;
    inset: calc(var(--bar) + 0.5rem) 0.75rem auto;
    width: fit-content;
    max-width: min(30rem, 100% - 1.5rem);
    margin: 0 auto;
    padding: 0.7rem 1rem;
    border: 2px solid var(--paper);
    border-radius: var(--radius);
    background: var(--red);
    box-shadow: var(--lift);
    color: #fff;
    font-weight: 700;
    overflow-wrap: anywhere;
    pointer-events: none;
    animation: rise 0.25s;
  }
</style>

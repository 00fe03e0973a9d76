<!-- A short text, with what has been typed before a tap away. -->
<script lang="ts">
  type Props = { label: string; value: string; most?: number; required?: boolean; suggestions?: string[] };
  let { label, value = $bindable(), most = 40, required = false, suggestions = [] }: Props = $props();

  const MOST_SUGGESTIONS = 8;
  const offered = $derived(
    [...new Set(suggestions)].filter((text) => text && text.toLowerCase().includes(value.toLowerCase())).slice(0, MOST_SUGGESTIONS),
  );
</script>

<label>{label}<input bind:value maxlength={most} {required} dir="auto" autocomplete="off" /></label>
{#if suggestions.some(Boolean)}
  <div class="row">
    {#each offered as text}<button type="button" class="clipped" onclick={() => (value = text)}>{text}</button>{/each}
  </div>
{/if}

<style>
  label {
    display: grid;
    gap: 0.2rem;
    font-weight: 800;
  }

  div {
    gap: 0.25rem;
    min-height: 2.75rem;
    margin-top: -0.4rem;
  }

  button {
    height: 2.75rem;
    padding: 0 0.6rem;
    border-radius: 1rem;
    background: var(--paper-shade);
    font-size: 0.85rem;
    min-width: 2.75rem;
  }
</style>

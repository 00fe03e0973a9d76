<!-- Words between *stars* stand out. -->
<script lang="ts">
  let { text }: { text: string } = $props();

  /** A figure stays on the line of what it counts, and a sum on one line. */
  const parts = $derived(text.replace(/([\d+=]) /g, "$1\u00a0").split("*"));
</script>

{#each parts as part, place}{#if place % 2}<b>{part}</b>{:else}{part}{/if}{/each}

<style>
  b {
    font-weight: 900;
  }
</style>

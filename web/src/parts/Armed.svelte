<!-- Buttons that appear under a finger stay deaf for a moment, so that the end of a double tap cannot press them. -->
<script lang="ts" module>
  /** Longer than the gap within a double tap. */
  export const GUARD_MS = 450;
</script>

<script lang="ts">
  import type { Snippet } from "svelte";

  let { children }: { children: Snippet } = $props();
  let armed = $state(false);

  $effect(() => {
    const timer = setTimeout(() => (armed = true), GUARD_MS);
    return () => clearTimeout(timer);
  });
</script>

<fieldset disabled={!armed}>{@render children()}</fieldset>

<style>
  fieldset {
    display: contents;
  }
</style>

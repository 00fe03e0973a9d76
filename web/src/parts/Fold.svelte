<!-- Fields that are seldom needed, folded away. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { label, children }: { label: string; children: Snippet } = $props();
</script>

<details>
  <summary>{label}</summary>
  <div class="stack">{@render children()}</div>
</details>

<style>
  summary {
    padding: 0.7rem 0;
    font-weight: 800;
    cursor: pointer;
  }
</style>

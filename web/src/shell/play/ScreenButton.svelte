<script lang="ts">
  import type { Table } from "../session/table.svelte";
  import { t } from "../words.svelte";

  let { table }: { table: Table } = $props();
</script>

<button class="button small" onclick={() => (table.sheet = "screen")}>
  <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M3 7h18v12H3Zm5-4.5L12 7l4-4.5M8 22h8" /></svg>
  {t("screen")}
</button>

<style>
  svg {
    flex: none;
    width: 1.25em;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2.2;
  }
</style>

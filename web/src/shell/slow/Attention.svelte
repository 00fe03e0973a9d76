<script lang="ts">
  import type { Table } from "../session/table.svelte";

  let { table, title }: { table: Table; title: string | undefined } = $props();
</script>

<svelte:head><title>{title ? `${title} · Tablée` : "Tablée"}</title></svelte:head>

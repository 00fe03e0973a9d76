<script lang="ts">
  import type { Table } from "../session/table.svelte";

  let { table }: { table: Table } = $props();
</script>

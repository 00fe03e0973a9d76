<script lang="ts">
  import Icon from "../../parts/Icon.svelte";
  import type { Table } from "../session/table.svelte";
  import { t } from "../words.svelte";

  let { table }: { table: Table } = $props();
</script>

<button class="button small" onclick={() => (table.sheet = "screen")}>
  <Icon name="television" />
  {t("screen")}
</button>

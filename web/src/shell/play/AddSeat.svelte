<script lang="ts">
  import Sheet from "../../parts/Sheet.svelte";
  import type { Table } from "../session/table.svelte";
  import { t } from "../words.svelte";
  import Newcomer from "./Newcomer.svelte";

  let { table, onclose }: { table: Table; onclose(): void } = $props();
</script>

<Sheet title={t("add-seat")} {onclose}>
  <Newcomer {table} action={t("add-seat")} seat={(name) => table.asHost("POST", "/seats", { name })}>
    <p class="help">{t("add-seat-help")}</p>
  </Newcomer>
</Sheet>

<script lang="ts">
  import Sheet from "../../parts/Sheet.svelte";
  import type { Table } from "../session/table.svelte";
  import { t } from "../words.svelte";
  import BotLevels from "./BotLevels.svelte";
  import Newcomer from "./Newcomer.svelte";

  let { table, levels = [], onclose }: { table: Table; levels?: string[]; onclose(): void } = $props();

  async function addBot(bot: string) {
    if (await table.asHost("POST", "/seats", { bot })) onclose();
  }
</script>

<Sheet title={t("add-seat")} {onclose}>
  <Newcomer {table} action={t("add-seat")} seat={(name) => table.asHost("POST", "/seats", { name })}>
    {#if levels.length}
      <h3>{t("seat-for-a-bot")}</h3>
      <BotLevels {levels} onchoose={addBot} />
      <h3>{t("seat-for-a-person")}</h3>
    {/if}
    <p class="help">{t(levels.length ? "seat-for-a-person-help" : "add-seat-help")}</p>
  </Newcomer>
</Sheet>

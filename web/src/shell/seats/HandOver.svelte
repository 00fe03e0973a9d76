<script lang="ts">
  import { untrack } from "svelte";
  import Sheet from "../../parts/Sheet.svelte";
  import type { Table } from "../session/table.svelte";
  import { t } from "../words.svelte";
  import BotLevels from "./BotLevels.svelte";
  import Newcomer from "./Newcomer.svelte";

  type Props = { table: Table; number: number; name: string; levels: string[]; onclose(): void };
  let { table, number, name, levels, onclose }: Props = $props();

  const former = untrack(() => name);

  async function toBot(level: string) {
    if (await table.asHost("PUT", `/seats/${number}`, { bot: level })) onclose();
  }
</script>

<Sheet title={t("hand-over-of", { name: former })} {onclose}>
  <Newcomer {table} action={t("make-their-link")} seat={(name) => table.asHost("PUT", `/seats/${number}`, { name })}>
    <p class="help">{t("hand-over-help")}</p>
    {#if levels.length}
      <h3>{t("to-a-bot")}</h3>
      <BotLevels {levels} onchoose={toBot} />
    {/if}
    <h3>{t("to-a-newcomer")}</h3>
  </Newcomer>
</Sheet>

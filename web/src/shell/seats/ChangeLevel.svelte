<!-- For the host, beside a bot that is already seated. -->
<script lang="ts">
  import Sheet from "../../parts/Sheet.svelte";
  import type { Table } from "../session/table.svelte";
  import type { Seat } from "../types";
  import { t } from "../words.svelte";
  import BotLevels from "./BotLevels.svelte";

  let { table, number, seat, levels }: { table: Table; number: number; seat: Seat; levels: string[] } = $props();

  let open = $state(false);
  const title = $derived(t("level-of", { name: seat.name }));

  async function onchoose(bot: string) {
    if (bot === seat.bot || (await table.asHost("PUT", `/seats/${number}`, { bot }))) open = false;
  }
</script>

<button class="button small" aria-label={title} onclick={() => (open = true)}>{t("level-change")}</button>
{#if open}
  <Sheet {title} onclose={() => (open = false)}><BotLevels {levels} current={seat.bot} {onchoose} /></Sheet>
{/if}

<style>
  button {
    flex: none;
    align-self: center;
  }
</style>

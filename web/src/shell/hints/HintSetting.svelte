<script lang="ts">
  import Choice from "../../parts/Choice.svelte";
  import type { Table } from "../session/table.svelte";
  import type { OfferedGame, TableFrame } from "../types";
  import { t } from "../words.svelte";

  let { table, frame, offer }: { table: Table; frame: TableFrame; offer: OfferedGame } = $props();
</script>

<!-- A hint is a search, so a game whose bots do not search has none. -->
{#if offer.bots.includes("hard")}
  <Choice
    label={t("setting-hints")}
    help={t(frame.hints === null ? "setting-hints-alone-help" : "setting-hints-help")}
    choices={[
      { value: false, label: t("hints-for-nobody") },
      { value: null, label: t("hints-when-alone") },
      { value: true, label: t("hints-for-all") },
    ]}
    value={frame.hints}
    disabled={!frame.host}
    onchoose={(hints) => table.asHost("PATCH", "", { hints })}
  />
{/if}

<script lang="ts">
  import Choice from "../parts/Choice.svelte";
  import type { Table } from "./session/table.svelte";
  import type { TableFrame } from "./types";
  import { t } from "./words.svelte";

  let { table, frame }: { table: Table; frame: TableFrame } = $props();

  const label = (seconds: number | null) =>
    seconds === null ? t("clock-none") : seconds % 60 ? t("seconds", { seconds }) : t("minutes", { minutes: seconds / 60 });
</script>

<Choice
  label={t("turn-clock")}
  help={t("turn-clock-help")}
  choices={[...new Set([null, 30, 60, 180, frame.turn_seconds])].map((value) => ({ value, label: label(value) }))}
  value={frame.turn_seconds}
  disabled={!frame.host}
  onchoose={(turn_seconds) => table.asHost("PATCH", "", { turn_seconds })}
/>

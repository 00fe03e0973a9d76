import { announce } from "../notices.svelte";
import type { TableFrame } from "../types";
import { t } from "../words.svelte";
import type { Archive } from "./archive";

const EVERY_MS = 8000;

/** The table may go on during a replay: say when it waits for the reader. Call it while a component starts. */
export function watchForTurn(archive: Archive): { waits: boolean } {
  const table = $state({ waits: false });

  async function look() {
    const now = document.hidden ? undefined : await archive.read<TableFrame>("").catch(() => undefined);
    if (!now) return;
    const waits = now.seat !== null && now.waiting.includes(now.seat);
    if (waits && !table.waits) announce(t("replay-table-waits"));
    table.waits = waits;
  }

  $effect(() => {
    if (archive.isFile) return;
    const timer = setInterval(look, EVERY_MS);
    return () => clearInterval(timer);
  });
  return table;
}

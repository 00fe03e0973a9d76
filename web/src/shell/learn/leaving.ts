// A tutorial opened from a table has a tab of its own, so that the seat stays connected. Its address names that table.

import { goTo } from "../route.svelte";

export const lessonAddress = (game: string, table: string | null) => `learn/${game}${table ? `#from=${table}` : ""}`;

export const tableLeft = () => location.hash.match(/^#from=([\w-]+)$/)?.[1] ?? null;

export function leave(): void {
  const table = tableLeft();
  if (table) window.close();
  // An installed page may have opened the tutorial in its only window, which stays.
  if (!window.closed) goTo(table);
}

import { api } from "./api";
import { withPassword } from "./home/password.svelte";
import { preferences } from "./preferences.svelte";
import { goTo } from "./route.svelte";
import { holdSeat, updateTable } from "./session/keys";
import type { OfferedGame } from "./types";
import { t } from "./words.svelte";

/** Make a table, sit at it as its host, and go there. */
export async function openTable(game: OfferedGame): Promise<void> {
  // A game master starts with whoever came, so nobody should find the table full.
  const asked = { game: game.id, players: game.game_master ? game.max_players : game.usual_players };
  const made = await withPassword((password) => api<{ id: string; host_token: string }>("POST", "tables", { ...asked, password }));
  if (!made) return;
  const { id, host_token } = made;
  updateTable(id, (table) => (table.host = host_token));
  const name = preferences.name || t("default-name", {}, game.id);
  holdSeat(id, (await api<{ token: string }>("POST", `tables/${id}/seats`, { name }, host_token)).token);
  goTo(id);
}

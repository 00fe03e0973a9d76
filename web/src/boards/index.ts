// What a game with no folder in web/src/games is given: the generic board, or the one that it ships.

import { Drawings } from "./drawings";
import Board from "./generic/Board.svelte";
import Secrets from "./generic/Secrets.svelte";
import type { Installed } from "./installed";
import { feltOf } from "./rosettes";
import Rules from "./Rules.svelte";
import { filesOf } from "./shipped";
import { telling } from "./telling";

export async function loadInstalled(game: string): Promise<Installed> {
  const files = await filesOf(game);
  const drawings = new Drawings(files);
  const generic = { ...telling(drawings), Board, Rules, Secrets, drawings, felt: feltOf(game) };
  if (!files.has("board/board.js")) return generic;
  const [{ OwnBoard }, { default: Host }] = await Promise.all([import("./own/ownBoard.svelte"), import("./own/Host.svelte")]);
  return { ...generic, Board: Host, own: await OwnBoard.load(files) };
}

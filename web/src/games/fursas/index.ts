import type { GameModule } from "../../shell/games";
import Board from "./Board.svelte";
import Aid from "./sheets/Aid.svelte";
import Rules from "./sheets/Rules.svelte";
import { logStyle, picture } from "./telling";
import type { View } from "./view";

export default {
  Board,
  Aid,
  Rules,
  logStyle,
  picture,
  guard: 300,
  advancedOptions: ["die", "exploit_step", "exploit_rule"],
} satisfies GameModule<View>;

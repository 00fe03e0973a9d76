import type { GameModule } from "../../shell/games";
import Board from "./Board.svelte";
import Aid from "./sheets/Aid.svelte";
import Rules from "./sheets/Rules.svelte";
import { stage } from "./staging";
import { beat, describe, logStyle, picture } from "./telling";
import type { View } from "./view";

export default { Board, Aid, Rules, beat, describe, logStyle, picture, stage } satisfies GameModule<View>;

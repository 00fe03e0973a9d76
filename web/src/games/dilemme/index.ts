import type { GameModule } from "../../shell/games";
import Board from "./Board.svelte";
import "./chamber.css";
import Aid from "./sheets/Aid.svelte";
import Rules from "./sheets/Rules.svelte";
import { stage } from "./staging";
import { beat, describe, logStyle, picture, toRead } from "./telling";
import type { View } from "./view";

export default { Board, Aid, Rules, beat, describe, logStyle, picture, stage, toRead } satisfies GameModule<View>;

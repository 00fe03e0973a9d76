import type { GameModule } from "../../shell/games";
import Board from "./Board.svelte";
import LevelControl from "./lobby/LevelControl.svelte";
import ModeControl from "./lobby/ModeControl.svelte";
import TeamsControl from "./lobby/TeamsControl.svelte";
import Aid from "./sheets/Aid.svelte";
import Rules from "./sheets/Rules.svelte";
import { describe, logStyle, picture } from "./telling";
import type { View } from "./view";

export default {
  Board,
  Aid,
  Rules,
  describe,
  logStyle,
  picture,
  // Only against a tap aimed at the question before. The board has its own guard against double taps.
  guard: 100,
  optionControls: { mode: ModeControl, level: LevelControl, teams: TeamsControl },
  advancedOptions: ["distance", "phase_seconds", "placement"],
  fitOptions: (players, options) => ({
    ...options,
    teams: null,
    mode: players === 1 && options.mode === "teams" ? "race" : options.mode,
  }),
} satisfies GameModule<View>;

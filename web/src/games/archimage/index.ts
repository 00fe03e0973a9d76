import type { GameModule } from "../../shell/games";
import Board from "./Board.svelte";
import Aid from "./sheets/Aid.svelte";
import Rules from "./sheets/Rules.svelte";
import { stage } from "./staging";
import { beat, logStyle, picture } from "./telling";
import type { View } from "./view";

const SEATS_OF_THE_SHORT_DECK = 7;

export default {
  Board,
  Aid,
  Rules,
  beat,
  logStyle,
  picture,
  stage,
  advancedOptions: ["opening", "stack", "stake", "rebuy"],
  fitOptions: (players, options) => (players > SEATS_OF_THE_SHORT_DECK ? { ...options, deck: 61 } : options),
} satisfies GameModule<View>;

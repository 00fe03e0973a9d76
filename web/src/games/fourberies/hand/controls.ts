import type { Snippet } from "svelte";
import type { Picking } from "../picking.svelte";
import type { Game } from "../view";

export type ControlsProps = { game: Game; picking: Picking; afterGame: Snippet };

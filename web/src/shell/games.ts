// What the shell asks of a game's folder in web/src/games. A game with no folder gets a plain board.

import type { Component, Snippet } from "svelte";
import type { Session } from "./session/session.svelte";
import type { Args, Told } from "./types";

export type BoardProps<View> = {
  session: Session<View>;
  /** The shell's buttons for what comes next, to place on the end screen. */
  afterGame: Snippet;
};

export type GameModule<View = unknown> = {
  Board: Component<BoardProps<View>>;
  Rules?: Component;
  /** Words for an event's arguments, such as a card's name for its id. The shell names the seats. */
  describe?(args: Args, view: View): Args;
  /** How long an event holds the stage, in milliseconds. */
  beat?(event: Told, seat: number | null): number;
  /** Make `view` show the moment after an event. Only for the eye: the server's next view replaces it. */
  stage?(view: View, event: Told): void;
  /** How an event reads in the log. */
  logStyle?(event: Told): "heading" | "strong" | "hidden" | undefined;
  /** A small drawing to go with an event. */
  picture?(event: Told): string | undefined;
};

const modules = import.meta.glob<GameModule>("../games/*/index.ts", { import: "default" });
const covers = import.meta.glob<string>("../games/*/art/cover.svg", { eager: true, import: "default" });

export async function loadGame(game: string): Promise<GameModule> {
  const load = modules[`../games/${game}/index.ts`];
  return load ? load() : { Board: (await import("./play/PlainBoard.svelte")).default };
}

export const coverOf = (game: string): string | undefined => covers[`../games/${game}/art/cover.svg`];

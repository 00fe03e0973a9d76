// What the shell asks of a game's folder in web/src/games. A game with no folder gets its module from web/src/boards.

import type { Component, Snippet } from "svelte";
import type { Session } from "./session/session.svelte";
import type { Args, Seat, Told } from "./types";

export type BoardProps<View> = {
  session: Session<View>;
  /** The shell's buttons for what comes next, to place on the end screen. */
  afterGame: Snippet;
};

export type OptionProps = {
  value: unknown;
  options: Record<string, unknown>;
  seats: (Seat | null)[];
  disabled: boolean;
  onchoose(value: unknown): Promise<unknown>;
};

export type GameModule<View = unknown> = {
  Board: Component<BoardProps<View>>;
  /** The game on one phone screen, usually an `AidCard`. */
  Aid?: Component;
  Rules?: Component;
  /** Stands in for a `Secrets.svelte`. It is given a spectator's session, and each seat's view. */
  Secrets?: Component<{ session: Session; views: unknown[] }>;
  /** The lobby's control for an option that is more than a choice or a number. */
  optionControls?: Record<string, Component<OptionProps>>;
  /** Options that the lobby folds away under "More options". */
  advancedOptions?: string[];
  /** The options to send along when the host changes the number of seats. */
  fitOptions?(players: number, options: Record<string, unknown>): Record<string, unknown>;
  /** How long taps are ignored after a move or a new question, in milliseconds, where speed matters more. */
  guard?: number;
  /** Words for an event's arguments, such as a card's name for its id. The shell names the seats. */
  describe?(args: Args, view: View): Args;
  /** How long an event holds the stage, in milliseconds. */
  beat?(event: Told, seat: number | null): number;
  /** Whether an event stays on stage until the player taps on. Its `beat` then counts only against a turn clock. */
  toRead?(event: Told): boolean;
  /** Make `view` show the moment after an event. Only for the eye: the server's next view replaces it. */
  stage?(view: View, event: Told, seat: number | null): void;
  /** For a game that cannot `stage`: the view that its events lead to is shown while they are told. */
  unstaged?: boolean;
  /** A sentence for an event that has no message. */
  unworded?(key: string, args: Args): string;
  /** How an event reads in the log. */
  logStyle?(event: Told): "heading" | "strong" | "hidden" | undefined;
  /** A small drawing to go with an event. */
  picture?(event: Told): string | undefined;
};

const modules = import.meta.glob<GameModule>("../games/*/index.ts", { import: "default" });
const covers = import.meta.glob<string>("../games/*/art/cover.svg", { eager: true, import: "default" });

export async function loadGame(game: string): Promise<GameModule> {
  const load = modules[`../games/${game}/index.ts`];
  return load ? load() : (await import("../boards")).loadInstalled(game);
}

export const coverOf = (game: string): string | Promise<string> =>
  covers[`../games/${game}/art/cover.svg`] ?? import("../boards/cover").then(({ installedCover }) => installedCover(game));

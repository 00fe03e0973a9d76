// Version 1 of what a game's `board/board.js` is given. docs/boards.md promises it: add to it, and change nothing.

import { seatColour } from "../../parts/seatColours";
import { preferences } from "../../shell/preferences.svelte";
import type { Session } from "../../shell/session/session.svelte";
import type { Args, Move, Result } from "../../shell/types";
import { t } from "../../shell/words.svelte";

export const VERSION = 1;

export type State = {
  view: unknown;
  legal: Move[];
  seat: number | null;
  seats: { name: string; colour: string }[];
  waiting: number[];
  result: Result | null;
  /** Those told since the last update. */
  events: { key: string; args: Args }[];
  language: string;
};

export type Table = { play(move: Move): Promise<boolean>; say(key: string, args?: Args): string };
export type Mounted = { update(state: State): unknown; destroy?(): unknown };
export type BoardModule = { version: number; mount(element: HTMLElement, table: Table): Mounted | Promise<Mounted> };

export const tableOf = (session: Session): Table => ({ play: (move) => session.play(move), say: (key, args) => t(key, args) });

/** All but the events, as JSON: the board gets a copy of its own, and only when something in it has changed. */
export function standingOf(session: Session, ready: boolean): string {
  const standing: Omit<State, "events"> = {
    view: session.view,
    legal: ready ? session.legal : [],
    seat: session.seat,
    seats: session.seats.map(({ name }, seat) => ({ name, colour: seatColour(seat) })),
    waiting: session.waiting,
    result: session.result,
    language: preferences.language,
  };
  return JSON.stringify(standing);
}

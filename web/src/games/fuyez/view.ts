// The view, as docs/rules/fuyez.md describes it.

import type { Session } from "../../shell/session/session.svelte";
import type { Bilingual, Move } from "../../shell/types";

export type Place = { row: number; column: number };
export type Card = Place & { paths: string };
export type Pawn = Place & {
  team: number;
  fate: "running" | "escaped" | "fallen";
  next_actions: number;
  phases: number;
  spent: number;
  usual: number;
};
export type Effect = { name: Bilingual; text: Bilingual; does: string; amount: number };

export type View = {
  mode: "race" | "teams" | "coop" | "endless";
  stage: "stand" | "act" | "lay" | "pick" | "pull" | "leap" | "over";
  exit: Place | null;
  floor: number;
  safe_row: number;
  cards: Card[];
  walls: Place[];
  pawns: Pawn[];
  deck: number;
  first: number;
  turn: number | null;
  actions: number;
  acted: boolean;
  hand: string[];
  effect: string | null;
  picking: "wall" | "sink" | null;
  played: string[];
  phase: number;
  sand: { left: number; full: number; runs: boolean };
  count: { left: number; full: number; on: number; by: number | null } | null;
  suggested_pace: number | null;
  effects: Record<string, Effect>;
};

export type Game = Session<View>;

export const COLUMNS = ["A", "B", "C", "D", "E"];

export const label = ({ row, column }: Place) => `${COLUMNS[column]}${row}`;
export const same = (one: Place | null | undefined, other: Place | null | undefined) =>
  !!one && !!other && one.row === other.row && one.column === other.column;

/** The cell that a move is about, if any. */
export const placeOf = (move: Move, view: View): Place | undefined =>
  move.type === "grab" ? view.pawns[move.seat as number] : "row" in move ? (move as Move & Place) : undefined;

/** The highest row worth drawing. */
export const lastRow = (view: View) =>
  view.exit?.row ?? Math.max(8, ...[...view.cards, ...view.walls, ...view.pawns].map(({ row }) => row + 4));

// What the replay routes give, as docs/api.md describes it.

import type { BestScore, Move, Result, TableFrame, Told } from "../types";

/** A seat, everything at once, or a spectator. */
export type Viewpoint = number | "all" | "none";
export type Sitter = { name: string; bot: string | null };
export type FinishedMatch = { match: number; game: string; seats: Sitter[]; result: Result | null };
export type ToldAt = Told & { step: number; to?: number[] | null };

export type Outline = {
  game: string;
  options: Record<string, unknown>;
  steps: number;
  seats: Sitter[];
  own: number | null;
  any_seat: boolean;
  has_record: boolean;
  campaign: TableFrame["campaign"];
  best_scores: BestScore[];
  events: ToldAt[];
};

export type Moment = {
  step: number;
  seat: number | null;
  seats: Sitter[];
  view: unknown;
  legal: Move[];
  waiting: number[];
  result: Result | null;
  revealed: { views: unknown[]; hidden: Record<string, unknown> } | null;
};

/** What a game's `Secrets.svelte` is given: each seat's view, and `State.secrets` for a spectator. */
export type SecretsProps<View> = { views: View[]; hidden: Record<string, unknown>; names: string[] };

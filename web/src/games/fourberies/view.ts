// The server's view of Fourberies, as docs/rules/fourberies.md describes it.

import type { Session } from "../../shell/session/session.svelte";
import type { Bilingual, Move } from "../../shell/types";

export type Mood = "comedy" | "tragedy";
export type Payment = { seat: number; reason: string; figure: number; ecus: number; request: string };
export type Show = { mood: Mood; payments: Payment[] };

export type Troupe = {
  ecus: number;
  spent: number[];
  voyage: number[];
  on_stage: number;
  actors: string[];
  leaning: number;
  ready: string[];
  used: string[];
  galloping: boolean;
  secret_requests: number;
  revealed: string[];
  chosen: boolean;
  ledger: Record<"start" | "purses" | "stage" | "stolen" | "robbed" | "fees", number>;
};

export type View = {
  season: number;
  round: number;
  rounds: number;
  phase: string;
  asking: string;
  needle: number;
  deck: number;
  cities: string[][];
  resolving: number;
  /** The page's own: the city of the clash that is being told. */
  clash?: number;
  troupes: Troupe[];
  friends: { spent: number[]; voyage: number }[];
  ox: { seat: number; city: number } | null;
  shows: Show[];
  you: {
    route: number[];
    friend: number;
    requests: string[];
    programme: { comedians: number; request: string | null } | null;
    worth: Record<string, number>;
    previews: { move: Move; needle?: number; payments?: Payment[] }[];
  } | null;
  pack: {
    needle: number;
    cities: Bilingual[];
    actors: Record<string, Bilingual>;
    requests: Record<string, { name: Bilingual; text: Bilingual; pays: number; each: boolean }>;
  };
};

export type Game = Session<View>;

export const CITIES = [1, 2, 3, 4, 5, 6, 7, 8];

export const moodOf = (needle: number): Mood => (needle > 0 ? "comedy" : "tragedy");

export const previewOf = (view: View, move: Move | undefined) =>
  view.you?.previews.find((preview) => JSON.stringify(preview.move) === JSON.stringify(move));

// What the server sends, as docs/api.md describes it.

export type Args = Record<string, string | number>;
export type Move = { type: string; [argument: string]: unknown };
export type Told = { key: string; args: Args; undone?: boolean };
export type Bilingual = { fr: string; en: string };
export type Result = { winners: number[]; scores: (number | null)[]; cooperative: boolean };
/** A whisper has `to`, and is numbered among the reader's own whispers. */
export type ChatLine = { number: number; seat: number | null; name: string; text: string; to?: number; to_name?: string };
export type Link = { url: string; qr: string };

export type BestScore = { score: number; names: string[]; stored_at: number; this_match: boolean };

export type Seat = {
  name: string;
  bot: string | null;
  host: boolean;
  online: boolean;
  milliseconds_left: number | null;
};

export type UndoRequest = { seat: number; move: number; events: Told[]; since: number; waiting: number[] };

export type TableFrame = {
  type: "table";
  version: number;
  game: string;
  players: number;
  options: Record<string, unknown>;
  pack: string | null;
  turn_seconds: number | null;
  hints?: boolean | null;
  hints_allowed?: boolean;
  seats: (Seat | null)[];
  spectators: number;
  match: number;
  started: boolean;
  paused: boolean;
  trouble?: "store" | "bot" | null;
  seat: number | null;
  host: boolean;
  view: unknown;
  legal: Move[];
  question: number | null;
  waiting: number[];
  debate: number | null;
  holding: number[];
  over: boolean;
  result: Result | null;
  elapsed: number | null;
  undo?: { move: number | null; why_not: string | null; request: UndoRequest | null; count: number } | null;
  campaign: { over: boolean; result: Result | null; absent: number[]; newcomers: number[] } | null;
  events: Told[];
  events_from: number;
};

export type Frame =
  | TableFrame
  | { type: "chat"; lines: ChatLine[] }
  | { type: "pong" }
  | { type: "error"; code: string; args: Args };

export type OptionSchema = {
  type?: string;
  enum?: (string | number)[];
  minimum?: number;
  maximum?: number;
  anyOf?: OptionSchema[];
  default?: unknown;
};

export type OfferedGame = {
  id: string;
  min_players: number;
  max_players: number;
  usual_players: number;
  turn_clock: boolean;
  game_master: boolean;
  latecomers: boolean;
  campaign: boolean;
  whispers: boolean;
  undo: boolean;
  secrets_kept_by: "seats" | "game-master" | "nobody";
  one_device: boolean;
  shared_screen: boolean;
  options: Record<string, OptionSchema>;
  bots: string[];
  packs: { name: string | null; title: Bilingual }[];
};

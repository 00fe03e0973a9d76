// The view, as docs/rules/archimage.md describes it.

import type { Session } from "../../shell/session/session.svelte";
import type { Bilingual } from "../../shell/types";

/** A card that a tableau could use, wherever it lies. Only a card that has been seen comes as an id. */
export type Described = { kind: string; colour: string };

export type Hand = {
  rank: number;
  strength: number;
  name: Bilingual;
  main: string;
  ally: string;
  used: string[];
  eggs: Record<string, Described>;
};

export type Player = {
  status: "broke" | "invited" | "in" | "sat-out" | "folded";
  chips: number;
  bet: number;
  paid: number;
  rebuys: number;
  score: number;
  cards: string[];
  face_down: number;
  hand: Hand;
  hope: { cards: Described[]; name: Bilingual } | null;
};

export type Pot = { amount: number; seats: number[] };
export type Wager = { call: number; least: number; most: number; presets: { name: string; amount: number }[] };

export type LastDeal = {
  deal: number;
  still_in: number[];
  cards: string[][];
  hands: Hand[];
  pots: (Pot & { winners: number[]; shares: number[] })[];
  gains: number[];
  accusation: { seat: number; accused: number[]; fee: number; card: string | null; upheld: boolean } | null;
};

/** An accusation while it is told. The page alone makes it. */
export type Trial = { seat: number; accused: number[]; card?: string; upheld?: boolean };

export type View = {
  deal: number;
  deals: number;
  round: number;
  asking: "open" | "match" | "lead" | "bet" | "last-card" | "accuse" | "rebuy" | "over";
  dealer: number;
  leader: number;
  due: number;
  stake: number;
  stock: number;
  discards: string[];
  pot: number;
  pots: Pot[];
  seats: Player[];
  odds: { chances: (number | null)[]; exact: boolean; error: number; endings: number; stale?: boolean } | null;
  wager: Wager | null;
  accusation: { seat: number; accused: number[]; fee: number; chance: number; prize: number } | null;
  last_deal: LastDeal | null;
  names: Record<string, Bilingual>;
  trial?: Trial;
  /** The seat that is being paid. The page alone sets it. */
  collecting?: number;
};

export type Game = Session<View>;

export const ROUNDS = 4;
export const TABLEAU = 7;

/** The seat still in with the strongest tableau below that seat's, if it has a combination. */
export function runnerUp({ seats }: View, leader: number): number | undefined {
  const strengths = seats.map(({ status, hand }) => (status === "in" && hand.strength < seats[leader].hand.strength ? hand.strength : 0));
  const best = Math.max(...strengths);
  return best ? strengths.indexOf(best) : undefined;
}

/** Who had the best score when this deal began, and by how much. Nobody, while all are level. */
export function richest({ seats }: View, stack: number) {
  const scores = seats.map(({ chips, bet, paid, rebuys }) => chips + bet + paid - rebuys * stack);
  const score = Math.max(...scores);
  const others = scores.filter((other) => other < score);
  if (!others.length) return null;
  return { seats: [...scores.keys()].filter((seat) => scores[seat] === score), score, margin: score - Math.max(...others) };
}

/** The seats still in whose combination is the strongest so far. There are none until someone has one. */
export function ahead({ seats, collecting }: View): number[] {
  if (collecting !== undefined) return [collecting];
  const strengths = seats.map(({ status, hand }) => (status === "in" ? hand.strength : 0));
  const best = Math.max(...strengths);
  return best ? [...strengths.keys()].filter((seat) => strengths[seat] === best) : [];
}

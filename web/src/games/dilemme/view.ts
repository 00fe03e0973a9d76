// What the rules' view.py and telling.py give.

import type { Bilingual, Told } from "../../shell/types";

export const RESOURCES = ["influence", "wealth", "morale", "welfare", "knowledge"] as const;
/** Of each resource's track. */
export const ROWS = 17;
export type Resource = (typeof RESOURCES)[number];
export type Side = "aye" | "nay";
export type Sign = "positive" | "negative";
export type AgendaId = "opulent" | "opportunist" | "moderate" | "rebel" | "greedy" | "extremist";
export type Promised = "aye" | "nay" | "pass" | "hold" | "tie-aye" | "tie-nay" | "favour";
export type Phase = "house" | "drop" | "agenda" | "vote" | "tie" | "leader" | "choice" | "bid" | "namer" | "name" | "crown" | "over";
export type Ending = "died" | "top" | "bottom";

/** Paragraphs of a text are parted by a blank line. */
export type Picture = { title: Bilingual; text: Bilingual; figure: string; scene: string };
export type Honours = { prestige: number; crave: number };
export type Banner = { id: string; number: number; name: Bilingual; crest: string; motto: Bilingual; text: Bilingual };

/** A step that is shown beforehand. For a chronicle, `amount` is its sign. */
export type Shown = { what: Resource | "stability" | "pool" | "coins" | "power" | "prestige" | "crave" | "chronicle"; amount: number; to: string };
export type Hint = { what: Resource | "chronicle"; sign: Sign };
export type Front = { label: Bilingual; hints: Hint[] };

export type Card =
  | (Picture & { kind: "dilemma"; arc: Bilingual | null; speaker: Bilingual; question: Bilingual; aye: Front; nay: Front })
  | (Picture & { kind: "choice"; arc: Bilingual | null; choices: { label: Bilingual; steps: Shown[] }[] })
  | (Picture & { kind: "bid"; arc: Bilingual | null; steps: Shown[] });

/** Something that has happened. */
export type Entry = Picture & {
  kind: "dilemma" | "event" | "envelope" | "ending";
  arc: Bilingual | null;
  /** Who signed it. */
  seat: number;
  /** For a dilemma, with the power on each side. */
  vote: { side: Side; aye: number; nay: number; speaker: Bilingual; question: Bilingual } | null;
  /** The side or the choice that was taken, and what came of it. */
  label: Bilingual | null;
  outcome: Bilingual | null;
  /** The standing rule of a story card. */
  ability: Bilingual | null;
  /** The events that it caused, as in the log. Empty for an earlier reign. */
  effects: Told[];
};

export type Chronicle = { sign: Sign; seat: number; age: number; title: Bilingual };
export type Track = { resource: Resource; row: number; up: boolean; momentum: boolean; steady: boolean; chronicles: (Chronicle | null)[] };

export type House = Honours & {
  /** Null until the seat has picked one. */
  banner: Banner | null;
  present: boolean;
  open_agendas: { resource: Resource; sign: Sign }[];
  has_agenda: boolean;
  /** Its part in this round's vote. */
  stance: Side | "power" | "moderator" | null;
  stake: number;
};

export type Agenda = {
  id: AgendaId;
  /** Empty for the extremist, who scores the spread. */
  rows: number[];
  /** For 0 to 5 markers on those rows. */
  points: number[];
  /** For the most coins: 1st, 2nd, 3rd. */
  coins: number[];
  /** What the tracks would score as they stand. */
  now: number;
};

export type Achievement = Honours & {
  title: Bilingual;
  text: Bilingual;
  story: boolean;
  boxes: number;
  ticks: number;
  /** At every set-up, once it is complete. */
  bonus: { coins: number; power: number };
};

export type Screen = {
  power: number;
  coins: number;
  agenda: AgendaId | null;
  /** A story achievement is left out until its key is turned. */
  achievements: Achievement[];
  locked: number;
  lines: (Honours & { agenda: AgendaId; boxes: number; ticks: number })[];
  /** A sealed bid. */
  bid: number | null;
};

export type Deal = {
  id: number;
  /** Who pays, and who promises. */
  seat: number;
  to_seat: number;
  coins: number;
  promise: Promised;
  /** For aye and nay: the least stake. */
  power: number;
  status: "open" | "bound" | "declined" | "withdrawn" | "fell-through";
};

export type ScoreLine = {
  /** `count` is markers (the spread, for the extremist), coins or power. `rank` is dense, from 1. */
  what: "agenda" | "coins" | "open-agenda" | "power" | "ability";
  points: number;
  count?: number;
  rank?: number;
  resource?: Resource;
  sign?: Sign;
  title?: Bilingual;
};

/** `prestige` and `crave` are what its place earned, with the rebel's due. */
export type Score = Honours & { seat: number; agenda: AgendaId; lines: ScoreLine[]; points: number; place: number; last: boolean };

export type Reign = {
  number: number;
  king: string;
  /** Null while it goes on. */
  ending: Ending | null;
  finale: boolean;
  scores: Omit<Score, "lines">[];
};

export type Epilogue = {
  crown: "holds" | "falls";
  realm: Picture[];
  houses: { seat: number; standing: number; text: Bilingual }[];
  /** Told last of all. */
  closing: Picture[];
  winners: number[];
};

export type View = {
  phase: Phase;
  realm: Bilingual;
  reign: number;
  king: string;
  finale: boolean;
  tracks: Track[];
  stability: { row: number; rows: number };
  pool: number;
  /** `skulls` has one item for each dilemma of this reign. The king dies on the `last` card at the latest. */
  time: { spaces: number; last: number; skulls: boolean[] };
  /** Null until the set-up is done. */
  leader: number | null;
  moderator: number | null;
  houses: House[];
  agendas: Agenda[];
  /** The houses that are free, while a seat has none. */
  banners: Banner[];
  you: Screen | null;
  /** The card on the table, and the power that abilities add to each side. */
  card: Card | null;
  extra: Record<Side, number>;
  deals: Deal[];
  gifts: { seat: number; to_seat: number; coins: number }[];
  /** The story card on top of each arc. */
  stories: (Picture & { arc: Bilingual; seat: number; ended: boolean; ability: Bilingual | null })[];
  /** Left for the next reign. */
  successions: Bilingual[];
  /** The last dilemma that was decided in this reign and all that has followed it; before the first, all of the reign. */
  recent: Entry[];
  /** Until the first dilemma is decided. `last` is null in the first reign, which has the `prologue` instead. */
  recap: {
    prologue: Bilingual | null;
    last: Reign | null;
    /** What the last reign decided. */
    decisions: { title: Bilingual; label: Bilingual; side: Side; seat: number }[];
    /** What the past has done to this set-up, as in the log. */
    legacy: Told[];
  } | null;
  /** Once the reign has ended. Scores come in seat order. */
  ending: Ending | null;
  scores: Score[];
  /** The achievements and lines that were completed, and what they paid, as in the log. */
  feats: Told[];
  next_king: string | null;
  finale_next: boolean;
  epilogue: Epilogue | null;
};

/** The campaign so far. */
export type Annals = {
  realm: Bilingual;
  prologue: Bilingual;
  reigns: (Reign & { entries: Entry[] })[];
  epilogue: Epilogue | null;
};

// How each event is told: for how long, with which drawing, and with which words.

import type { Args, Told } from "../../shell/types";
import { piece } from "./drawings";

const USUAL_MS = 1500;
const READING_MS = 9000;
const BEATS: Record<string, number> = {
  "house-chosen": 900,
  "agenda-picked": 600,
  "dilemma-read": 2200,
  voted: 1200,
  raised: 1200,
  stayed: 700,
  passed: 1200,
  "leader-taken": 1000,
  "moderator-taken": 900,
  "offer-made": 1100,
  "offer-declined": 1100,
  "offer-withdrawn": 700,
  "vote-counted": 900,
  "passer-paid": 900,
  "stakes-settled": 1000,
  "house-gains": 1000,
  "resource-moved": 2000,
  "chronicle-signed": 2200,
  "ability-applies": 2400,
  "succession-applies": 2400,
  "succession-left": 3000,
  "offer-fault": 2600,
  "time-passes": 1000,
  "bid-sealed": 400,
  "bid-shown": 900,
};
/** The recap, the reckoning and the epilogue tell most of these in their own way. */
const INSTANT = new Set([
  ...["reign-begins", "finale-opens", "dilemma-begins", "your-agenda", "house-scored", "your-achievement"],
  ...["achievement-completed", "line-completed", "namer-picked", "king-named", "crown-settled", "epilogue-told"],
  ...["paused", "resumed", "seat-handed-over"],
]);
const TO_READ = new Set(["outcome-told", "envelope-opened", "arc-ended", "event-drawn", "event-told", "king-dies", "reign-ended"]);
/** The log must not run ahead of the reckoning, nor show what a folded screen hides. */
const UNLOGGED = new Set(["event-told", "epilogue-told", "stakes-settled", "house-scored", "namer-picked", "king-named", "crown-settled", "your-agenda"]);
const STRONG = new Set(["dilemma-read", "vote-won", "envelope-opened", "arc-ended", "event-drawn", "king-dies", "reign-ended"]);

/** What a card does to the realm and the houses. */
export const EFFECTS = new Set([
  ...["resource-moved", "resource-shifted", "stability-moved", "pool-changed", "house-gains"],
  ...["chronicle-signed", "succession-left", "key-turned"],
]);

const PICTURES: Record<string, string> = {
  "ability-applies": "ability",
  "all-passed": "pass",
  "arc-ended": "envelope",
  "dilemma-read": "quill",
  "envelope-opened": "envelope",
  "event-drawn": "event",
  "event-told": "event",
  "key-turned": "key",
  "king-dies": "skull",
  "leader-taken": "leader",
  "moderator-taken": "moderator",
  "offer-accepted": "deal",
  "offer-fault": "deal",
  "pool-changed": "power",
  "stability-moved": "stability",
  "stakes-settled": "power",
  "succession-applies": "succession",
  "succession-left": "succession",
  "vote-counted": "stability",
  "your-achievement": "achievement",
  "your-bonus": "achievement",
};

export const toRead = ({ key }: Told) => TO_READ.has(key);

export function beat(event: Told): number {
  return INSTANT.has(event.key) ? 0 : toRead(event) ? READING_MS : (BEATS[event.key] ?? USUAL_MS);
}

export function logStyle({ key }: Told) {
  if (key === "reign-begins" || key === "dilemma-begins") return "heading";
  return UNLOGGED.has(key) ? "hidden" : STRONG.has(key) ? "strong" : undefined;
}

export function picture({ key, args }: Told): string | undefined {
  if (key in PICTURES) return piece(PICTURES[key]);
  if (key === "chronicle-signed") return piece(`chronicle-${args.sign}`);
  if (key === "time-passes") return piece(args.skull ? "skull" : "pass");
  if (key === "reign-ended") return piece(args.ending === "died" ? "succession" : "abdication");
  if (key === "vote-won" || key === "outcome-told") return piece(String(args.side));
  if (key === "house-gains") return piece(String(args.what));
  if (args.resource) return piece(String(args.resource));
}

/** A card's text is read on the card and kept in the chronicle. The log and the dock only name it. */
export const describe = (args: Args): Args => ("figure" in args ? { text_fr: "", text_en: "" } : {});

// How each event is told: for how long, and with which drawing.

import type { Told } from "../../shell/types";
import { art, parse } from "./cards";

/** Events that are not listed take no time. */
const BEATS: Record<string, number> = {
  opened: 700,
  matched: 450,
  "sat-out": 600,
  "nobody-matched": 1200,
  "round-begins": 600,
  led: 1100,
  "lead-forced": 900,
  "card-turned": 800,
  "tableau-reads": 1100,
  "flower-sacrificed": 1300,
  "card-drawn": 1300,
  checked: 500,
  "bet-made": 1000,
  called: 700,
  raised: 1100,
  folded: 700,
  "chips-returned": 900,
  showdown: 1000,
  "accusation-declined": 1400,
  accused: 2400,
  "fee-paid": 1700,
  "witness-turned": 2600,
  "accusation-upheld": 2800,
  "accusation-fails": 2400,
  "pot-taken": 2200,
  "pot-won": 2400,
  "pot-shared": 2000,
  ruined: 1200,
  rebought: 1200,
};
const ALL_IN_MS = 1500;
/** The seventh card is held back a moment before it turns. */
const LAST_CARD_MS = 1500;

export function beat({ key, args }: Told): number {
  if (args.left === 0) return ALL_IN_MS;
  return args.face_down === 0 ? LAST_CARD_MS : (BEATS[key] ?? 0);
}

export function logStyle({ key }: Told) {
  if (["deal-begins", "round-begins", "showdown"].includes(key)) return "heading";
  if (key === "tableau-rearranged") return "hidden";
  return /^(pot-|accused|accusation-(upheld|fails)|richest)/.test(key) ? "strong" : undefined;
}

export function picture({ key, args }: Told): string | undefined {
  if (key.startsWith("accus")) return art("throne");
  if (key === "flower-sacrificed") return parse(`${args.kind}-${args.colour}`).figure;
}

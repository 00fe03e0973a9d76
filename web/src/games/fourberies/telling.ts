// How each event is told: for how long, with which drawing, and with which words.

import type { Args, Told } from "../../shell/types";
import { local, signed } from "../../shell/words.svelte";
import { art, cityName, figureOf, nameOf } from "./cards";
import type { View } from "./view";

const USUAL_MS = 1500;
const BEATS: Record<string, number> = {
  "card-dealt": 130,
  "round-begins": 700,
  sailed: 750,
  "friend-sailed": 900,
  alone: 1100,
  "actor-joins": 1200,
  "purse-taken": 1200,
  clash: 1800,
  "clash-echoes": 1800,
  "request-drawn": 900,
  "request-discarded": 900,
  "your-request": 2000,
  "paid-for-actors": 800,
  "paid-for-balance": 900,
  "coin-tossed": 2000,
  "last-call": 2000,
};
const INSTANT = new Set([
  ...["route-chosen", "your-route", "your-gallop", "friend-drawn", "show-chosen", "your-discard"],
  ...["acrobats-rest", "court-declined", "richest", "paused", "resumed", "seat-handed-over"],
]);
/** The board shows these better than words would. */
const UNLOGGED = new Set(["card-dealt", "route-chosen", "show-chosen", "acrobats-rest"]);
const CITY_OPENERS = new Set(["alone", "clash", "city-empty", "friend-alone", "richest"]);

export function beat({ key, args }: Told, seat: number | null): number {
  const toldTwice = key === "request-drawn" && args.seat === seat;
  return INSTANT.has(key) || toldTwice ? 0 : (BEATS[key] ?? USUAL_MS);
}

export function logStyle({ key }: Told) {
  if (["season-begins", "round-begins", "show-begins"].includes(key)) return "heading";
  return UNLOGGED.has(key) ? "hidden" : CITY_OPENERS.has(key) ? "strong" : undefined;
}

export function picture({ key, args }: Told): string | undefined {
  if (key.endsWith("-used")) return art(key.replace("-used", ""));
  if (key.startsWith("clash")) return art("clash");
  if (key === "sent-to-court") return art("court");
  if (key === "ecu-stolen") return art("ecu");
  if (args.card) return figureOf(String(args.card));
  if (args.mood) return art(`king-${args.mood}`);
  if (key.includes("request")) return art(args.request ? "request-open" : "request");
  if (args.city && !("seat" in args)) return art(`city-${args.city}`);
}

export function describe(args: Args, view: View): Args {
  const words: Args = {};
  if (Number(args.figure) < 0) words.figure = signed(Number(args.figure));
  if (args.card) words.card = nameOf(String(args.card), view);
  if (args.request) words.request = local(view.pack.requests[args.request].name);
  for (const name of ["city", "other_city"]) if (args[name]) words[name] = cityName(view, Number(args[name]));
  return words;
}

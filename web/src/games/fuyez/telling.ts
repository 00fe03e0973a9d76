// How events read in the log. None holds the stage: the sand waits for nobody.

import type { Args, Told } from "../../shell/types";
import { art, figureOf, nameOf } from "./cards";
import type { View } from "./view";

const STRONG = new Set([
  ...["drew-effect", "sand-out", "deck-out", "rows-fell", "fell", "escaped", "counted-out"],
  ...["race-won", "team-won", "all-lost", "all-saved", "some-saved", "endless-over"],
]);
const PICTURES: Record<string, string> = { "wall-rose": "bricks", sank: "crevasse", "rows-fell": "crevasse", "deck-out": "card-back" };

export function logStyle({ key }: Told) {
  if (key === "phase-begins") return "heading";
  // The line that follows a terrain card's draw names it.
  return key === "drew-terrain" || key === "stood" ? "hidden" : STRONG.has(key) ? "strong" : undefined;
}

export const picture = ({ key, args }: Told) => (args.card ? figureOf(String(args.card)) : art(PICTURES[key]));

export const describe = (args: Args, view: View): Args => (args.card ? { card: nameOf(String(args.card), view) } : {});

// How the log shows each event. None has a beat: nobody waits for another's coins to land.

import type { Told } from "../../shell/types";
import { art } from "./art";

export function logStyle({ key }: Told) {
  if (key.endsWith("-begins")) return "heading";
  return /^test-(rolled|settled)|^disaster/.test(key) ? "strong" : undefined;
}

export function picture({ key, args }: Told): string | undefined {
  if (key === "disaster-struck") return art("disaster");
  if (key === "flaw-rewarded") return art("flaw");
  if (key === "effect-set") return art(String(args.kind));
  if (key === "hidden-difficulty") return art("screen");
  if (key.endsWith("-corrected")) return art("correct");
  if (args.reserve) return art(args.reserve === "gm" ? "coin-gm" : "coin-common");
}

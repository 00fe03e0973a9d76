// Which drawing shows a card, and which way up.

import { local, t } from "../../shell/words.svelte";
import type { View } from "./view";

const drawings = import.meta.glob<string>("./art/*.svg", { eager: true, import: "default" });
export const art = (name: string) => drawings[`./art/${name}.svg`];

const SIDES = "NESW";
/** Each shape's open sides, as it is drawn. */
const DRAWN = { straight: "NS", bend: "NE", junction: "NES", crossing: "NESW", "dead-end": "N" };
const EFFECTS_DRAWN = ["wall", "tremor", "stumble", "whirl", "crevasse", "reprieve", "sprint", "torch", "rope"];

export function turned(paths: string, quarters: number): string {
  return [...SIDES].filter((_, side) => paths.includes(SIDES[(((side - quarters) % 4) + 4) % 4])).join("");
}

export function shapeOf(paths: string): string {
  return Object.entries(DRAWN).find(([, drawn]) => [0, 1, 2, 3].some((n) => turned(drawn, n) === paths))![0];
}

/** The quarter turns that make a shape's drawing show `paths`, as few as possible away from `from`. */
export function quartersFor(paths: string, from: number): number {
  const drawn = DRAWN[shapeOf(paths) as keyof typeof DRAWN];
  return [from, from + 1, from - 1, from + 2].find((quarters) => turned(drawn, quarters) === paths)!;
}

/** A pack's own effect borrows the drawing of the one that begins most like it. */
export function figureOf(card: string, view?: View): string | undefined {
  if (card in DRAWN || EFFECTS_DRAWN.includes(card)) return art(card);
  const effect = view?.effects[card];
  if (!effect) return art("card-back");
  const gains = effect.amount > 0;
  const alike: Record<string, string> = {
    sand: gains ? "reprieve" : "tremor",
    actions: gains ? "sprint" : "stumble",
    spin: "whirl",
    sink: "crevasse",
    wall: "wall",
    lay: "torch",
    pull: "rope",
  };
  return art(alike[effect.does] ?? "stumble");
}

export const nameOf = (card: string, view: View) => (card in DRAWN ? t(`shape-${card}`) : local(view.effects[card].name));

export const describePaths = (paths: string) =>
  t("card-open", { shape: t(`shape-${shapeOf(paths)}`), sides: [...paths].map((side) => t(`side-${side}`)).join(", ") });

// Drawings and words for cards and hands.

import { preferences } from "../../shell/preferences.svelte";
import { t } from "../../shell/words.svelte";
import type { Described, Hand } from "./view";

const drawings = import.meta.glob<string>("./art/*.svg", { eager: true, import: "default" });

export const WONDERS = ["crown", "sign", "tower", "gate", "flower"];
export const WEAPONS = ["sword", "lance", "horse", "ship", "dagger"];
export const COLOURS = ["white", "red", "blue", "green", "black"];

export const art = (name: string) => drawings[`./art/${name}.svg`];

export function parse(card: string) {
  const [kind, colour] = card.split("-");
  const plain = COLOURS.includes(colour);
  const family = !plain ? (kind === "crown" ? "gold" : kind) : WONDERS.includes(kind) ? "wonder" : "weapon";
  return { kind, colour, family, figure: art(plain ? kind : card) };
}

export const cardOf = ({ kind, colour }: Described) => `${kind}-${colour}`;

/** The card that an egg stands for in a hand. */
export const standIn = (card: string, hand?: Hand) => hand?.eggs[card] && cardOf(hand.eggs[card]);

export const capital = (words: string) => words.replace(/\p{L}/u, (letter) => letter.toUpperCase());

export function cardName(card: string): string {
  const { kind, colour } = parse(card);
  return t("card", { kind, colour });
}

/** What a hand is made of, in plain words: "3 towers + a crown". */
export function makeUp({ rank, main, ally }: Hand): string {
  return t(`made-${rank}`, { main: main && t(`many-${main}`), ally: ally && t(`many-${ally}`) });
}

/** A sampled chance never reads as a certainty, nor does one that is merely close to it. */
export function percent(chance: number, exact = true): string {
  const format = (share: number) => new Intl.NumberFormat(preferences.language, { style: "percent" }).format(share);
  if (exact && (chance === 0 || chance === 1)) return format(chance);
  return chance < 0.01 ? `<${format(0.01)}` : chance > 0.99 ? `>${format(0.99)}` : format(chance);
}

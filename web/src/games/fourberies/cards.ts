// What a card's id tells: its family, its drawing, and the words for it.

import type { Move } from "../../shell/types";
import { local, t } from "../../shell/words.svelte";
import { moodOf, previewOf, type View } from "./view";

const drawings = import.meta.glob<string>("./art/*.svg", { eager: true, import: "default" });

export const art = (name: string) => drawings[`./art/${name}.svg`];

type Family = "comedian" | "tragedian" | "purse" | "acrobat";

export function parse(card: string): { family: Family; value: number } {
  const [family, value] = card.split("-");
  return value ? { family: family as Family, value: Number(value) } : { family: "acrobat", value: 0 };
}

export function figureOf(card: string): string {
  const { family, value } = parse(card);
  return art(family === "purse" ? `purse-${Math.min(value, 3)}` : card);
}

/** "Harlequin", "Purse", "Fox". */
export function titleOf(card: string, view?: View): string {
  const { family } = parse(card);
  const own = view?.pack.actors[card];
  return own ? local(own) : t(family === "acrobat" ? `card-${card}` : `card-${family}`);
}

/** "Harlequin (comedian 2)", "Purse of 3", "Fox". */
export function nameOf(card: string, view?: View): string {
  const { family, value } = parse(card);
  return family === "acrobat" ? titleOf(card) : t(`named-${family}`, { name: titleOf(card, view), value });
}

export function effectOf(card: string): string {
  const { family, value } = parse(card);
  if (family === "acrobat") return t(`power-${card}`);
  return family === "purse" ? t("effect-purse", { ecus: value }) : t(`effect-level-${value}`);
}

/** What a lone visitor gets from those cards, in a few words: "3 écus, an écu to steal, Fox". */
export function haulOf(cards: string[]): string {
  const purses = cards.filter((card) => parse(card).family === "purse");
  const ecus = purses.reduce((sum, card) => sum + parse(card).value, 0);
  const others = cards.filter((card) => !purses.includes(card)).toReversed();
  const gains = others.map((card) => (parse(card).family === "acrobat" ? titleOf(card) : t(`haul-level-${parse(card).value}`)));
  return [...(ecus ? [t("ecus", { ecus })] : []), ...new Set(gains)].join(", ");
}

export const cityName = (view: View, city: number) => local(view.pack.cities[city - 1]);

export const needleName = (needle: number) =>
  t("needle-at", { mood: moodOf(needle), strength: Math.abs(needle) });

/** What a monkey's trick, or an actor sent to court, would do to the King. */
export function swayOf(view: View, move: Move): string {
  const needle = previewOf(view, move)!.needle!;
  const change = needle === view.needle ? "stay" : moodOf(needle) === moodOf(view.needle) ? "be" : "turn";
  return t(`needle-would-${change}`, { needle: needleName(needle) });
}

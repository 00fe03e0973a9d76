// Words for what a view, a move or an event holds: the game's messages if it has them, and plain ones if not.

import { preferences } from "../shell/preferences.svelte";
import { gamesOwn, humanised, local, maybe, t } from "../shell/words.svelte";
import { ends, type Fields, isBilingual, isFields, isWhole } from "./data";

const LONGEST_TEXT = 400;

const keyOf = (name: string) => name.replaceAll("_", "-");

export const fieldName = (name: string, short = name.replace(/_card$/, "")) => maybe(`field-${keyOf(name)}`) ?? humanised(short);

export const verb = (type: string) => gamesOwn(`move-${keyOf(type)}`) ?? humanised(type);

export const question = (type: string) => gamesOwn(`ask-${keyOf(type)}`);

export const figure = (number: number) =>
  number.toLocaleString(preferences.language, { maximumFractionDigits: 2, useGrouping: Math.abs(number) > 9999 }).replace("-", "−");

export const clipped = (text: string) => (text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text);

export const textOf = (value: unknown) => (isBilingual(value) ? local(value) : typeof value === "string" ? value : "");

/** One short word, as opposed to something that somebody wrote. */
export const isId = (text: string) => /^[\p{L}\p{N}_-]{1,32}$/u.test(text);

/** The view's `cards`, when it describes the ids that are used elsewhere. */
export function catalogueOf(view: unknown): Map<string, Fields> {
  const entries = isFields(view) && isFields(view.cards) ? Object.entries(view.cards) : [];
  return new Map(entries.every(([, card]) => isFields(card)) ? (entries as [string, Fields][]) : []);
}

export class Naming {
  readonly catalogue: Map<string, Fields>;

  constructor(
    view: unknown,
    readonly seats: string[],
  ) {
    this.catalogue = catalogueOf(view);
  }

  isSeat(value: unknown): value is number {
    return isWhole(value) && value >= 0 && value < this.seats.length;
  }

  /** What the game itself calls an id, if anything. */
  given(id: string): string | undefined {
    return gamesOwn(`name-${keyOf(id)}`) ?? (textOf(this.catalogue.get(id)?.name) || undefined);
  }

  word(text: string): string {
    return this.given(text) ?? (isId(text) ? humanised(text) : clipped(text));
  }

  /** Any value, on one line. `name` is that of its field. */
  plain(value: unknown, name = ""): string {
    if (ends(name, "seat", "seats") && this.isSeat(value)) return this.seats[value];
    if (typeof value === "string") return this.word(value);
    if (typeof value === "number") return figure(value);
    if (typeof value === "boolean") return t(value ? "yes" : "no");
    if (isBilingual(value)) return clipped(local(value));
    const parts = Array.isArray(value) ? value.map((item) => this.plain(item, name)) : isFields(value) ? this.each(value) : [];
    return clipped(parts.join(", ")) || t("words-none");
  }

  each(fields: Fields): string[] {
    return Object.entries(fields).map(([name, value]) => t("words-about", { what: fieldName(name), text: this.plain(value, name) }));
  }
}

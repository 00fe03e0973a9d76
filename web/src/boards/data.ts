// Tells the shapes of JSON apart.

import type { Bilingual } from "../shell/types";

export type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields => typeof value === "object" && value !== null && !Array.isArray(value);

export const isScalar = (value: unknown): value is string | number => typeof value === "string" || typeof value === "number";

export const isWhole = (value: unknown): value is number => Number.isInteger(value);

export const isBilingual = (value: unknown): value is Bilingual =>
  isFields(value) && Object.keys(value).length === 2 && typeof value.en === "string" && typeof value.fr === "string";

/** Whether a field is called by one of these words, alone or last: `ends("draw_pile", "pile")`. */
export const ends = (name: string, ...words: string[]) => words.includes(name.split(/[_-]/).at(-1)!);

/** Places that a move names by their index in a list: `heap` in `heaps`. */
export const PLACES = ["heap", "pit", "pile", "stack", "row", "column", "lane", "slot", "space"];

export const listsPlaces = (name: string) => ends(name, ...PLACES.map((place) => `${place}s`));

/** The first item with each key, in order. */
export function distinct<T>(items: T[], key: (item: T) => unknown): T[] {
  const seen = new Set();
  return items.filter((item) => !seen.has(key(item)) && seen.add(key(item)));
}

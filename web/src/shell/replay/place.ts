// A moment's address: `#match=2&step=40&seat=1`. Whatever is missing or garbled is left to its default.

import type { Viewpoint } from "./types";

export type Place = { match?: number; step?: number; seat?: Viewpoint };

/** The id under which `tablee replay` serves its file. */
export const FILE_ID = "file";

export function placeInAddress(): Place {
  const given = new URLSearchParams(location.hash.slice(1));
  const whole = (name: string) => (/^\d{1,9}$/.test(given.get(name) ?? "") ? Number(given.get(name)) : undefined);
  const seat = given.get("seat");
  return { match: whole("match"), step: whole("step"), seat: seat === "all" || seat === "none" ? seat : whole("seat") };
}

export function addressOf(table: string, place: Place): string {
  const given = Object.entries(place).filter(([, value]) => value !== undefined);
  return new URL(`r/${table}#${given.map((pair) => pair.join("=")).join("&")}`, document.baseURI).href;
}

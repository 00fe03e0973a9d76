// A value of a view, read as the face of a card or of a piece.

import { t } from "../../shell/words.svelte";
import { type Fields, isBilingual, isFields, isScalar } from "../data";
import type { Drawings } from "../drawings";
import { clipped, figure, isId, type Naming, textOf } from "../naming";
import { colourOf } from "../rosettes";

export type Face = {
  /** What a move calls it. */
  id: string;
  name: string;
  value: string;
  /** Its text, then its other fields. */
  lines: string[];
  /** Whether it has a text, which a player should read before playing it. */
  wordy: boolean;
  /** A bare number has none. */
  picture?: string;
  colour: string;
  /** Its corner and its colour tell it from the others, so its name may be covered. */
  obvious: boolean;
  /** Its picture is only an ornament. */
  abstract: boolean;
  /** The seat that played it. */
  owner?: number;
};

export type Reading = { naming: Naming; drawings: Drawings };

const isFlat = (value: unknown) => value === null || typeof value !== "object" || isBilingual(value);

const RANK = /^(\d{1,2}|[ajqk]|ace|jack|queen|king)$/i;

/** What an id such as `7-spades` or `red_5` says of its card. */
function rankAndSuit(id: unknown): Fields {
  const parts = typeof id === "string" ? id.split(/[-_]/) : [];
  const [rank, suit] = [parts.find((part) => RANK.test(part)), parts.find((part) => !RANK.test(part))];
  return parts.length === 2 && rank && suit ? { suit, value: Number.isNaN(+rank) ? rank[0].toUpperCase() : +rank } : {};
}

export function looksLikeCard(value: unknown): boolean {
  if (isScalar(value)) return typeof value === "number" || isId(value);
  if (!isFields(value)) return false;
  if ("card" in value) return looksLikeCard(value.card) && Object.keys(value).every((name) => name === "card" || name === "seat");
  return ["id", "name", "suit", "rank", "value"].some((name) => name in value) && Object.values(value).every(isFlat);
}

export function faceOf(card: unknown, reading: Reading): Face {
  const { naming, drawings } = reading;
  const { seat, ...own }: Fields = isFields(card) && !isBilingual(card) ? card : isScalar(card) ? { id: card } : { name: naming.plain(card) };
  const owner = naming.isSeat(seat) ? seat : undefined;
  if ("card" in own) return { ...faceOf(own.card, reading), owner };

  const described = naming.catalogue.get(String(own.id)) ?? (isScalar(card) && !naming.given(String(card)) ? rankAndSuit(card) : {});
  const { id, name, text, rank, value = rank, colour, color, suit = colour ?? color, ...rest } = { ...described, ...own };
  const worth = isScalar(value) ? value : typeof id === "number" && !name && !suit ? id : undefined;
  const title = textOf(name);
  // A piece such as `{"kind": "king"}` goes by its first word.
  const word = [id, suit, isBilingual(name) ? name.en : name, ...Object.values(rest)].find((one) => typeof one === "string");
  const suited = typeof suit === "string" ? drawings.of(suit) : undefined;
  const drawing = suited ?? (word === undefined ? undefined : drawings.of(word));
  const shipped = isScalar(id) ? drawings.shipped(String(id)) : undefined;
  const called = word === undefined ? "" : (naming.given(word) ?? naming.word(suited ? String(suit) : word));
  return {
    id: String(isScalar(id) ? id : (worth ?? word)),
    name: clipped(title && isScalar(id) ? (naming.given(String(id)) ?? title) : title || called),
    value: typeof worth === "number" ? figure(worth) : worth === undefined ? "" : naming.word(worth),
    lines: [clipped(textOf(text)), ...naming.each(rest)].filter(Boolean),
    wordy: Boolean(textOf(text)),
    picture: shipped ?? drawing?.picture,
    colour: drawing?.colour ?? colourOf(worth ?? 0),
    obvious: !drawing || Boolean(suited && worth !== undefined && !title),
    abstract: !shipped && Boolean(drawing?.abstract),
    owner,
  };
}

export function spoken(face: Face | null): string {
  if (!face) return t("board-face-down");
  return face.name && face.value ? t("board-worth", { name: face.name, value: face.value }) : face.name || face.value;
}

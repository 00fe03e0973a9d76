// Turns the fields of a view into things that lie on a table, by their names and shapes. docs/boards.md lists how.

import { t } from "../../shell/words.svelte";
import { ends, type Fields, isBilingual, isFields, isScalar, isWhole } from "../data";
import type { Drawing } from "../drawings";
import { fieldName, isId } from "../naming";
import { type Face, faceOf, looksLikeCard, type Reading } from "./faces";
import { type Cell, gridOf } from "./grids";

type Shape =
  | { kind: "counter"; value: number; most?: number; drawing: Drawing }
  | { kind: "badge"; word?: string; drawing: Drawing }
  | { kind: "seats"; seats: number[] }
  | { kind: "note"; lines: string[] }
  | { kind: "numbers"; values: (number | boolean | null)[]; left: number }
  /** `count` may be more than the faces, of which a `stacked` pile shows only the last. */
  | { kind: "cards"; faces: (Face | null)[]; count: number; stacked: boolean }
  | { kind: "dice"; values: (string | number | null)[] }
  | { kind: "grid"; rows: Cell[][] }
  | { kind: "group"; pieces: Piece[] };

/** `path` is its own in the whole view, and `name` that of its field. */
export type Piece = Shape & { path: string; name: string; label: string };
export type PieceOf<Kind> = Extract<Piece, { kind: Kind }>;

const DEEPEST = 3;
const MOST_PIECES = 24;
const MOST_NUMBERS = 30;
const MOST_CARDS = 120;
/** More backs than this are a pile. */
const WIDEST_FAN = 8;

const isPile = (name: string) => ends(name, "deck", "pile", "discard", "discards");
const holdsCards = (name: string) => isPile(name) || ends(name, "hand", "cards");
const more = (count: number) => t("board-and-more", { count });
const firstLines = (lines: string[]) => (lines.length > MOST_PIECES ? [...lines.slice(0, MOST_PIECES), more(lines.length - MOST_PIECES)] : lines);

function cards(name: string, list: unknown[], reading: Reading): Shape {
  const stacked = isPile(name) && list.length > 1;
  const faces = (stacked ? list.slice(-MOST_CARDS) : list.slice(0, MOST_CARDS)).map((card) => (card === null ? null : faceOf(card, reading)));
  return { kind: "cards", faces, count: list.length, stacked };
}

function ofNumber(name: string, value: number, reading: Reading): Shape {
  if (ends(name, "card")) return cards(name, [value], reading);
  if (ends(name, "die")) return { kind: "dice", values: [value] };
  const counted = name.replace(/_(size|count|left)$/, "");
  if (!holdsCards(counted) || !isWhole(value) || value < 0) return { kind: "counter", value, drawing: reading.drawings.of(name) };
  const stacked = value > 0 && (isPile(counted) || value > WIDEST_FAN);
  return { kind: "cards", faces: Array(stacked ? 1 : value).fill(null), count: value, stacked };
}

function ofText(name: string, text: string, reading: Reading): Shape {
  const { naming, drawings } = reading;
  if (ends(name, "card") || naming.catalogue.has(text)) return cards(name, [text], reading);
  return isId(text) ? { kind: "badge", word: naming.word(text), drawing: drawings.of(text) } : { kind: "note", lines: [naming.plain(text)] };
}

function ofList(name: string, list: unknown[], path: string, reading: Reading, depth: number): Shape {
  const { naming } = reading;
  const all = (test: (item: unknown) => boolean) => list.every((item) => item === null || test(item));
  const rows = gridOf(name, list, reading);
  if (rows) return { kind: "grid", rows };
  if (ends(name, "dice") && all(isScalar)) return { kind: "dice", values: list.slice(0, MOST_PIECES) as number[] };
  if (list.length && !holdsCards(name) && !ends(name, "card") && all((item) => typeof item === "number" || typeof item === "boolean")) {
    if (!list.some((item) => naming.catalogue.has(String(item)))) {
      return { kind: "numbers", values: list.slice(0, MOST_NUMBERS) as number[], left: Math.max(0, list.length - MOST_NUMBERS) };
    }
  }
  if (all((item) => looksLikeCard(item) || naming.catalogue.has(item as string) || (holdsCards(name) && !Array.isArray(item)))) return cards(name, list, reading);
  if (depth >= DEEPEST || all((item) => isScalar(item) || isBilingual(item))) {
    return { kind: "note", lines: firstLines(list.map((item) => naming.plain(item, name))) };
  }
  const items = list.map((item, index) => [name, item, `${path}/${index}`, String(index + 1)] as const);
  return { kind: "group", pieces: some(items, path, reading, depth + 1) };
}

function shapeOf(name: string, value: unknown, path: string, reading: Reading, depth: number): Shape | undefined {
  const { naming, drawings } = reading;
  if (value === null || value === undefined || value === false || value === "") return;
  if (ends(name, "seat", "seats") && [value].flat().every((seat) => naming.isSeat(seat) || seat === -1)) {
    const seats = [...new Set([value].flat())].filter((seat) => naming.isSeat(seat));
    return seats.length ? { kind: "seats", seats } : undefined;
  }
  if (value === true) return { kind: "badge", drawing: drawings.of(name) };
  if (typeof value === "number") return ofNumber(name, value, reading);
  if (typeof value === "string") return ofText(name, value, reading);
  if (Array.isArray(value)) return ofList(name, value, path, reading, depth);
  if (looksLikeCard(value)) return cards(name, [value], reading);
  if (isBilingual(value) || !isFields(value) || depth >= DEEPEST) return { kind: "note", lines: [naming.plain(value)] };
  const pieces = piecesOf(value, path, reading, depth + 1);
  return pieces.length ? { kind: "group", pieces } : undefined;
}

type Item = readonly [name: string, value: unknown, path: string, label: string];

/** The first few, and a note of how many are left. The view's own fields are all shown. */
function some(items: Item[], parent: string, reading: Reading, depth: number): Piece[] {
  const shown = depth ? items.slice(0, MOST_PIECES) : items;
  const pieces = shown.flatMap(([name, value, path, label]) => {
    const shape = shapeOf(name, value, path, reading, depth);
    return shape ? [{ ...shape, path, name, label }] : [];
  });
  const left = items.length - shown.length;
  return left ? [...pieces, { kind: "note", lines: [more(left)], path: `${parent}//`, name: "", label: "" }] : pieces;
}

export function piecesOf(fields: Fields, parent: string, reading: Reading, depth = 0): Piece[] {
  const limitOf = (name: string) => [`${name}s`, `max_${name}`].find((limit) => isWhole(fields[limit]) && fields[limit] > 0);
  const tracks = Object.keys(fields).filter((name) => isWhole(fields[name]) && limitOf(name) && !ends(name, "card", "die", "seat") && !holdsCards(name));
  const limits = tracks.map(limitOf);
  const items = Object.entries(fields)
    .filter(([name]) => !limits.includes(name))
    .map(([name, value]) => [name, value, `${parent}/${encodeURIComponent(name)}`, reading.naming.given(name) ?? fieldName(name)] as const);
  return some(items, parent, reading, depth).map((piece) =>
    piece.kind === "counter" && tracks.includes(piece.name) ? { ...piece, most: fields[limitOf(piece.name)!] as number } : piece,
  );
}

/** These, and all that their groups hold. */
export const everyPiece = (pieces: Piece[]): Piece[] => pieces.flatMap((piece) => [piece, ...(piece.kind === "group" ? everyPiece(piece.pieces) : [])]);

export const isEmpty = (piece: Piece) => piece.kind === "cards" && !piece.count;

/** What fits on a line of text, as opposed to what takes room on the table. */
export const isSmall = (piece: Piece): piece is PieceOf<"counter" | "badge" | "seats"> => ["counter", "badge", "seats"].includes(piece.kind);

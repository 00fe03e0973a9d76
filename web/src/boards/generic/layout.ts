// Shares a view out between the seats' mats, the reader's hand and the middle of the table.

import { ends, type Fields, isFields, listsPlaces } from "../data";
import { fieldName } from "../naming";
import type { Reading } from "./faces";
import { gridOf } from "./grids";
import { type Piece, type PieceOf, piecesOf } from "./pieces";

export type Mat = { seat: number; score?: number; pieces: Piece[] };
export type Layout = { mats: Mat[]; hand?: PieceOf<"cards">; middle: Piece[] };

/** Numbers under these names are one for each seat. Others, as many as the seats by chance, would be credited wrongly. */
const HOLDINGS = ["points", "coins", "gold", "money", "chips", "lives", "health", "tricks", "wins", "bids", "bets"];

/** The field that this one gives each mat, and its values by seat, if it is a list or a map by seat. */
function spreadOf(name: string, value: unknown, reading: Reading): [string, unknown[]] | undefined {
  const { seats } = reading.naming;
  const isMap = isFields(value) && Object.keys(value).every((key) => String(+key) === key && reading.naming.isSeat(+key));
  const items = isMap ? seats.map((_, seat) => value[seat]) : value;
  if (!Array.isArray(items) || items.length > seats.length) return;
  const declared = name === "scores" || name === "hands" ? name.slice(0, -1) : name.match(/^(.+)_by_seat$/)?.[1];
  if (declared) return [declared, items];
  if (items.length < seats.length || listsPlaces(name)) return;
  if (ends(name, ...HOLDINGS) || (items.every(Array.isArray) && !gridOf(name, items, reading))) return [name, items];
}

export function layOut(view: unknown, reader: number | null, reading: Reading): Layout {
  const { naming } = reading;
  const bySeat: Fields[] = naming.seats.map(() => ({}));
  const common: Fields = {};

  for (const [name, value] of Object.entries(isFields(view) ? view : { table: view })) {
    const forEachSeat = Array.isArray(value) && value.length > 0 && value.length <= bySeat.length;
    const spread = spreadOf(name, value, reading);
    const marked = ends(name, "seat", "seats") && [value].flat();
    if (name === "cards" && naming.catalogue.size) continue;
    if (["seat", "me", "you"].includes(name) && value === reader) continue;
    if (name === "players" && value === bySeat.length) continue;
    if (forEachSeat && ["seats", "players"].includes(name) && value.every((one) => one === null || isFields(one))) {
      value.forEach((fields, seat) => (bySeat[seat] = { ...bySeat[seat], ...fields }));
    } else if (spread) {
      spread[1].forEach((item, seat) => (bySeat[seat][spread[0]] = item));
    } else if (marked && marked.every((seat) => naming.isSeat(seat))) {
      for (const seat of marked) bySeat[seat][name] = true;
    } else {
      common[name] = value;
    }
  }

  const own = reader === null ? undefined : bySeat[reader];
  const holder = [common, own].find((fields) => Array.isArray(fields?.hand));
  const [hand] = own && holder ? piecesOf({ hand: holder.hand }, "hand", reading) : [];
  if (hand?.kind === "cards") {
    delete holder!.hand;
    delete own!.hand;
  } else if (!own && Array.isArray(common.hand) && !common.hand.length) {
    delete common.hand;
  }

  const mats = bySeat.map((fields, seat) => {
    const score = typeof fields.score === "number" ? fields.score : undefined;
    if (score !== undefined) delete fields.score;
    if (fields.seat === seat) delete fields.seat;
    return { seat, score, pieces: piecesOf(fields, `seat-${seat}`, reading).map(asMarker) };
  });
  return { mats, hand: hand?.kind === "cards" ? hand : undefined, middle: piecesOf(common, "middle", reading) };
}

/** On a mat, `dealer_seat` reads "Dealer", unless the game words it. */
function asMarker(piece: Piece): Piece {
  const role = piece.name.match(/^(.+)_seats?$/)?.[1];
  return role && piece.kind === "badge" ? { ...piece, label: fieldName(piece.name, role) } : piece;
}

// Finds a grid in a view's field.

import { ends, isFields } from "../data";
import { type Face, faceOf, type Reading } from "./faces";

/** Null is an empty square. */
export type Cell = { owner?: number; face?: Face } | null;

const LONGEST_SIDE = 40;

function rowsOf(name: string, list: unknown[], seats: number): unknown[][] | undefined {
  const named = ends(name, "board", "grid", "cells", "map");
  const rows = list.map((row) => (named && typeof row === "string" && row.length > 1 && /^(.{1,3}|.*[. ].*|[^a-z]*)$/.test(row) ? [...row] : row));
  if (rows.every(Array.isArray)) {
    const even = rows.every((row) => row.length === rows[0].length) && rows[0]?.length > (named ? 0 : 1);
    if (!even || named) return even ? rows : undefined;
    // Lists that grow, such as `baskets` or `piles`, are even only by chance.
    const bySeat = rows.length === seats && (name.endsWith("s") || rows[0].length < Math.max(3, seats));
    return rows.length > 1 && !bySeat && !ends(name, "piles", "stacks", "heaps") ? rows : undefined;
  }
  const side = Math.sqrt(list.length);
  if (named && side > 2 && Number.isInteger(side)) return Array.from({ length: side }, (_, row) => list.slice(row * side, (row + 1) * side));
}

export function gridOf(name: string, list: unknown[], reading: Reading): Cell[][] | undefined {
  const { naming } = reading;
  const rows = rowsOf(name, list, naming.seats.length);
  if (!rows || rows.length > LONGEST_SIDE || rows[0].length > LONGEST_SIDE) return;
  const bySeat = ends(name, "board") && rows.flat().every((cell) => typeof cell !== "number" || cell === -1 || naming.isSeat(cell));

  function cellOf(cell: unknown): Cell {
    if (Array.isArray(cell)) return cellOf(cell.at(-1) ?? null);
    if ([null, false, "", ".", " "].includes(cell as null)) return null;
    if (bySeat && typeof cell === "number") return cell < 0 ? null : { owner: cell };
    const face = faceOf(cell === true ? name : cell, reading);
    if (face.name || face.value) return { owner: face.owner, face };
    return isFields(cell) && face.owner !== undefined ? { owner: face.owner } : null;
  }
  return rows.map((row) => row.map(cellOf));
}

// Finds the thing on the table that an argument of a move names, so that a tap on it can stand for that argument.

import { ends, isScalar, isWhole, PLACES } from "../data";
import type { Face } from "../generic/faces";
import type { Layout } from "../generic/layout";
import { everyPiece, isSmall, type Piece, type PieceOf } from "../generic/pieces";

export type Kind = "card" | "seat" | "cell" | "column" | "row" | "die" | "place";
export type Target = { kind: Kind; key: string; face?: Face };
export type Locator = (value: unknown) => Target | undefined;

/** The board and the moves must agree on these. */
export const targetKey = (kind: Kind, ...where: (string | number)[]) => JSON.stringify([kind, ...where]);

/** For what a move names by its index in a list. */
export const placeKey = (list: string, index: number) => targetKey("place", `${list}/${index}`);

const target = (kind: Kind, ...where: (string | number)[]) => ({ kind, key: targetKey(kind, ...where) });
const within = (index: unknown, length: number): index is number => isWhole(index) && index >= 0 && index < length;

/** Whether an argument names a field: `market_card` names `market`, and `tile` names `tiles`. */
const names = (argument: string, { name }: Piece) => [argument, `${argument}s`].includes(name) || argument.startsWith(`${name}_`);

export class Targets {
  #pieces: Piece[];

  constructor(
    private layout: Layout,
    reader: number | null,
  ) {
    const mats = (own: boolean) => layout.mats.filter(({ seat }) => (seat === reader) === own).flatMap(({ pieces }) => pieces);
    this.#pieces = everyPiece([...(layout.hand ? [layout.hand] : []), ...layout.middle, ...mats(true), ...mats(false)]);
  }

  get hasGrid(): boolean {
    return this.#all("grid", "").length > 0;
  }

  /** `values` are all that this argument takes, for one type of move. */
  locator(argument: string, values: unknown[]): Locator | undefined {
    if (ends(argument, "seat", "seats")) return (seat) => (within(seat, this.layout.mats.length) ? target("seat", seat) : undefined);
    if (ends(argument, "die", "dice")) {
      const [dice] = this.#all("dice", argument);
      return dice && ((index) => (within(index, dice.values.length) ? target("die", dice.path, index) : undefined));
    }
    return this.#onGrid(argument, values) ?? this.#byIndex(argument) ?? this.#amongCards(argument, values);
  }

  /** Those that the argument names come first. */
  #all<K extends Piece["kind"]>(kind: K, argument: string): PieceOf<K>[] {
    const found = this.#pieces.filter((piece) => piece.kind === kind) as PieceOf<K>[];
    return found.toSorted((a, b) => +names(argument, b) - +names(argument, a));
  }

  #onGrid(argument: string, values: unknown[]): Locator | undefined {
    const [grid] = this.#all("grid", argument);
    if (!grid) return;
    const [height, width] = [grid.rows.length, grid.rows[0].length];
    if (ends(argument, "column", "col")) return (column) => (within(column, width) ? target("column", grid.path, column) : undefined);
    if (ends(argument, "row")) return (row) => (within(row, height) ? target("row", grid.path, row) : undefined);
    if (!ends(argument, "cell", "cells", "square") && !values.every(isPair)) return;
    return (cell) => {
      const [row, column] = isPair(cell) ? cell : isWhole(cell) ? [Math.floor(cell / width), cell % width] : [];
      return within(row, height) && within(column, width) ? target("cell", grid.path, row, column) : undefined;
    };
  }

  #byIndex(argument: string): Locator | undefined {
    const stem = argument.replace(/^(from|to)_/, "").replace(/_?index$/, "");
    const indexed = ends(argument, "index");
    if (!indexed && !ends(stem, ...PLACES)) return;
    const named = this.#pieces.find(({ name }) => name === `${stem}s` || (indexed && name === stem));
    const list = named ?? (indexed && ["", "card"].includes(stem) ? this.#all("cards", "")[0] : undefined);
    if (list?.kind === "cards" && !list.stacked) {
      return (index) => (within(index, list.faces.length) ? { kind: "card", key: placeKey(list.path, index), face: list.faces[index] ?? undefined } : undefined);
    }
    const drawn = (index: number) =>
      list?.kind === "numbers" ? within(index, list.values.length) : list?.kind === "group" && list.pieces.some((piece) => piece.path === `${list.path}/${index}` && !isSmall(piece));
    return list && ((index) => (isWhole(index) && drawn(index) ? { kind: "place", key: placeKey(list.path, index) } : undefined));
  }

  #amongCards(argument: string, values: unknown[]): Locator | undefined {
    const ids = new Set(values.filter(isScalar).map(String));
    const showing = (row: PieceOf<"cards">) => (row.stacked ? row.faces.slice(-1) : row.faces).filter((face) => face !== null);
    const held = (row: PieceOf<"cards">) => new Set(showing(row).map(({ id }) => id));
    const rows = this.#all("cards", argument).filter((row) => ids.size && [...ids].every((id) => held(row).has(id)));
    const isCard = ends(argument, "card", "cards");
    // The same card may lie in two places. The row that is named wins, then the hand, unless another is just these cards.
    const exact = rows.filter((row) => held(row).size === ids.size && !row.path.startsWith("seat-"));
    const row = rows.find((row) => names(argument, row) && row.name !== "cards") ?? (ids.size > 1 ? exact[0] : undefined) ?? rows[0];
    if (!row || !(isCard || names(argument, row) || (ids.size > 1 && values.every((value) => typeof value === "string")))) return;
    return (value) => {
      const face = isScalar(value) ? showing(row).find(({ id }) => id === String(value)) : undefined;
      return face && { ...target("card", row.path, face.id), face };
    };
  }
}

export const isPair = (value: unknown): value is [number, number] => Array.isArray(value) && value.length === 2 && value.every(isWhole);

import { isShortcut } from "../../parts/shortcuts";
import type { Aiming, Tool } from "./aiming.svelte";
import { COLUMNS, type Game, lastRow, type Place, same } from "./view";

const ARROWS: Record<string, Place | undefined> = {
  ArrowUp: { row: 1, column: 0 },
  ArrowDown: { row: -1, column: 0 },
  ArrowLeft: { row: 0, column: -1 },
  ArrowRight: { row: 0, column: 1 },
};
export const KEYS = { draw: "d", left: "l", right: "r", grab: "g", remove: "x", pass: "p", count: "c" };

const shifted = (from: Place, by: Place) => ({ row: from.row + by.row, column: from.column + by.column });

export function onKey(event: KeyboardEvent, game: Game, aiming: Aiming): void {
  if (!isShortcut(event) || game.seat === null || !game.legal.length) return;
  const pawn = game.view.pawns[game.seat];
  const arrow = ARROWS[event.key];
  const action = Object.entries(KEYS).find(([, key]) => key === event.key.toLowerCase())?.[0];
  const walking = ["act", "leap"].includes(game.view.stage) && !aiming.tool && !aiming.cursor && !event.shiftKey;

  if (arrow && walking) {
    const target = aiming.targets.find((one) => same(one, shifted(pawn, arrow)));
    if (!event.repeat) void aiming.play(target?.move);
  } else if (arrow) {
    const { row, column } = shifted(aiming.cursor ?? firstPlace(game, aiming) ?? pawn, arrow);
    if (COLUMNS[column] && row >= game.view.floor && row <= lastRow(game.view)) aiming.cursor = { row, column };
  } else if (event.repeat) {
    return;
  } else if (event.key === "Enter" && (aiming.cursor || !(event.target instanceof Element && event.target.matches("button, a, summary")))) {
    const place = aiming.cursor ?? firstPlace(game, aiming);
    if (game.view.stage === "stand") aiming.stand();
    else if (place) aiming.tap(place);
  } else if (event.key === "Escape") {
    aiming.tool = aiming.cursor = null;
  } else if ((action === "left" || action === "right") && aiming.way) {
    const { ways } = aiming;
    aiming.way = ways.at((ways.indexOf(aiming.way) + (action === "right" ? 1 : -1)) % ways.length)!;
  } else if (action === "draw" || action === "pass" || action === "count") {
    void aiming.play(aiming.offered(action));
  } else if (action) {
    aiming.use(action as Tool, aiming.cursor ?? pawn);
  } else {
    return;
  }
  event.preventDefault();
}

/** Where Enter plays before any arrow is pressed: the highest lit cell. During a turn's actions, nowhere. */
export function firstPlace(game: Game, aiming: Aiming): Place | undefined {
  if (game.view.stage === "act") return undefined;
  return aiming.targets.toSorted((one, other) => Number(!one.move) - Number(!other.move) || other.row - one.row)[0];
}

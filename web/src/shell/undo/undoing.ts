// Who, on this device, can ask for an undo or must answer one.

import type { Table } from "../session/table.svelte";

/** The latest move that someone here may ask to take back. */
export function undoable(table: Table) {
  const moves = table.people.flatMap(({ token, frame }) => {
    const move = frame.undo?.move;
    return move ? [{ token, move, name: frame.seats[frame.seat!]!.name, own: frame.seat === table.frame?.seat }] : [];
  });
  const latest = moves.sort((one, other) => other.move - one.move)[0];
  return latest && { ...latest, ask: () => table.request("POST", "/undo", { move: latest.move }, latest.token) };
}

/** One answer stands for all those seats. */
export async function answer(table: Table, seats: number[], move: number, agree: boolean): Promise<void> {
  const tokens = table.people.filter(({ frame }) => seats.includes(frame.seat!)).map(({ token }) => token);
  for (const token of agree ? tokens : tokens.slice(0, 1)) {
    if (!(await table.request("POST", "/undo/answer", { move, agree }, token))) return;
  }
}

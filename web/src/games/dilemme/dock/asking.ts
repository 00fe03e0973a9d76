import type { Snippet } from "svelte";
import { promiseInWords } from "../council";
import type { Desk } from "../desk.svelte";
import type { Game } from "../staging";

export type DockProps = { game: Game; desk: Desk; afterGame: Snippet };

/** The listed amount that is nearest to the one wanted, from above if there is one. */
export const nearest = (amounts: number[], wanted: number): number => amounts.find((amount) => amount >= wanted) ?? amounts.at(-1) ?? 0;

/** What this seat has been paid to do, in words. Empty if nothing. */
export function promises(game: Game): string {
  const bound = game.view.deals.filter(({ status, to_seat }) => status === "bound" && to_seat === game.seat);
  return bound.map((deal) => promiseInWords(game, "you-promised", deal)).join(" ");
}

// Ways to read the council from the view.

import { local, t } from "../../shell/words.svelte";
import type { Game, Staged } from "./staging";
import type { Deal, Side } from "./view";

export const SIDES: Side[] = ["aye", "nay"];

export const total = (view: Staged, side: Side) =>
  view.counted?.[side] ?? view.houses.reduce((sum, house) => sum + (house.stance === side ? house.stake : 0), view.extra[side]);

export function houseName(game: Game, seat: number): string {
  const banner = game.view.houses[seat]?.banner;
  return banner ? t("house-name", { house: local(banner.name) }) : game.name(seat);
}

export const dealInWords = (game: Game, { seat, to_seat, coins, promise, power, status }: Deal) =>
  game.say({ key: status === "bound" ? "offer-accepted" : "offer-made", args: { seat, to_seat, coins, promise, power } });

export const promiseInWords = (game: Game, key: string, { seat, coins, promise, power }: Deal) =>
  game.say({ key, args: { seat, coins, promise, power } });

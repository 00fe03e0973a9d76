// Tells of each call once, however many tabs hear of it.

import { canSound, tone } from "../../parts/sound.svelte";
import { pause } from "../api";
import { keep, recall } from "../storage";
import { listed, t, titleOf } from "../words.svelte";
import { notify, notifying } from "./device.svelte";
import { type Call, myTables } from "./tables.svelte";

const MOST_REMEMBERED = 300;
/** Time for a tab that is being looked at to claim the call first. */
const YIELD_MS = 700;

export const isWatched = () => !document.hidden && document.hasFocus();
export const wordsFor = ({ kind, game }: Call) => t(`call-${kind}`, {}, game);

export function chime(): void {
  [784, 988, 1319].forEach((hertz, n) => tone(hertz, { length: 0.5 + n * 0.25, delay: n * 0.11, volume: 0.16, wave: "sine" }));
}

/** Whether this tab is the first to take on any of these calls in that way. Plain http has no locks. */
async function claim(way: "ring" | "show", calls: Call[]): Promise<boolean> {
  const attempt = () => {
    const claimed = recall<string[]>("localStorage", "heralded") ?? [];
    const fresh = calls.map(({ key }) => `${way}.${key}`).filter((key) => !claimed.includes(key));
    if (fresh.length) keep("localStorage", "heralded", [...claimed, ...fresh].slice(-MOST_REMEMBERED));
    return fresh.length > 0;
  };
  return navigator.locks?.request("tablee.heralded", attempt).catch(attempt) ?? attempt();
}

/** The player has seen these, so no tab need tell of them. */
export async function hush(calls: Call[]): Promise<void> {
  await Promise.all([claim("ring", calls), claim("show", calls)]);
}

export async function herald(heard: Call[]): Promise<void> {
  if (!isWatched()) await pause(YIELD_MS);
  const standing = myTables.all.flatMap(({ calls }) => calls.map(({ key }) => key));
  const calls = heard.filter(({ key }) => standing.includes(key));
  if (canSound() && (await claim("ring", calls))) chime();
  if (isWatched()) return hush(calls);
  if (!notifying()) return;
  for (const { id, glance, seats } of myTables.all) {
    const own = calls.filter(({ table }) => table === id);
    if (!own.length || !(await claim("show", own))) continue;
    // A locked phone shows this to anyone: it names the game and the players, and nothing of the match.
    const names = glance!.seats.flatMap((seat, number) => (seat && !seats.includes(number) ? [seat.name] : []));
    const body = names.length ? t("playing-with", { names: listed(names) }) : "";
    await notify(`${wordsFor(own[0])} · ${titleOf(own[0].game)}`, body, { table: id, seat: own[0].seat });
  }
}

// The tokens that this browser holds. Each tab remembers which seat it plays, so that two tabs can hold two.

import { rewriteAddress } from "../route.svelte";
import { keep, recall } from "../storage";
import type { TableFrame } from "../types";

export type KnownTable = {
  host?: string;
  /** Each token, with the name at its seat. */
  seats: Record<string, string>;
  /** The tokens of those who pass this device round, its owner's first. */
  party?: string[];
  game?: string;
  people?: string[];
  campaign?: boolean;
  chatRead?: number;
  /** For each token, the last whisper read from each seat. */
  whispersRead?: Record<string, Record<number, number>>;
  /** The tokens whose link has been offered for keeping. */
  linksOffered?: string[];
  seen: number;
};

const NO_SEAT = "";

export const knownTables = () => recall<Record<string, KnownTable>>("localStorage", "tables") ?? {};

export function updateTable(id: string, change: (table: KnownTable) => void): void {
  const tables = knownTables();
  tables[id] = { ...(tables[id] ?? { seats: {} }), seen: Date.now() };
  change(tables[id]);
  keep("localStorage", "tables", tables);
}

/** Keeps what the home page shows of a table, and the name at the seat of `token`. */
export function noteFrame(id: string, frame: TableFrame, token: string | undefined): void {
  updateTable(id, (table) => {
    table.game = frame.game;
    table.campaign = frame.campaign !== null;
    table.people = frame.seats.flatMap((seat) => (seat ? [seat.name] : []));
    if (!token || frame.seat === null) return;
    // A new tab takes the first token. One held under the same name has been replaced, so this one goes before it.
    const name = frame.seats[frame.seat]!.name;
    const [first, held] = Object.entries(table.seats)[0] ?? [];
    if (held === name && first !== token) table.seats = { [token]: name, ...table.seats };
    table.seats[token] = name;
  });
}

export const hostToken = (id: string) => knownTables()[id]?.host;

/** This tab's seat. A new tab takes the first one that the browser holds. */
export function seatToken(id: string): string | undefined {
  const chosen = recall<string>("sessionStorage", `seat.${id}`);
  return (chosen ?? Object.keys(knownTables()[id]?.seats ?? {})[0]) || undefined;
}

export function holdSeat(id: string, token: string): void {
  keep("sessionStorage", `seat.${id}`, token);
  updateTable(id, (table) => (table.seats[token] ??= ""));
}

export function forgetSeat(id: string, token: string): void {
  if (seatToken(id) === token) keep("sessionStorage", `seat.${id}`, NO_SEAT);
  updateTable(id, (table) => {
    delete table.seats[token];
    table.party &&= table.party.filter((other) => other !== token);
  });
}

/** Those with whom that seat shares the device, itself included. */
export function partyOf(id: string, token: string | undefined): string[] {
  const party = knownTables()[id]?.party ?? [];
  return !token ? [] : party.includes(token) ? party : [token];
}

/** A table's link at the address that this page uses, which carries those tokens. */
export function linkWith(id: string, tokens: { seat?: string; host?: string }): string {
  const carried = new URLSearchParams(Object.entries(tokens).filter(([, token]) => token));
  return new URL(`t/${id}#${carried}`, document.baseURI).href;
}

/**
 * Take the tokens that a link carries, and wipe them from the address, which people copy and share.
 * A host's token is only handed back: a garbled one must not replace one that works.
 */
export function readLink(id: string): string | undefined {
  const carried = new URLSearchParams(location.hash.slice(1));
  const [seat, host] = [carried.get("seat"), carried.get("host")];
  if (seat) holdSeat(id, seat);
  if (carried.has("new")) keep("sessionStorage", `seat.${id}`, NO_SEAT);
  if (location.hash) rewriteAddress(location.pathname);
  return host ?? undefined;
}

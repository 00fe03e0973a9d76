// The tables to which this browser holds a key, and the server's latest word on each.

import { api } from "../api";
import { goTo, route } from "../route.svelte";
import { holdSeat, type KnownTable, knownTables } from "../session/keys";
import { keep } from "../storage";

type Kind = "turn" | "clock" | "debate" | "offer" | "undo" | "whisper";
type Held = { seat: number; calls: { kind: Kind; key: string }[]; whispers: { seat: number; number: number }[] };

export type Glance = {
  game: string;
  stage: "lobby" | "playing" | "paused" | "between" | "over";
  campaign: boolean;
  seats: ({ name: string; bot: boolean } | null)[];
  waiting: number[];
  winners: number[];
  held: (Held | null)[];
};
type Answer = { tokens: string[]; asked: number; glance?: Glance; code?: string };

/** Something that a seat is wanted for. */
export type Call = { table: string; game: string; seat: number; token: string; kind: Kind; key: string };
export type MyTable = {
  id: string;
  known: KnownTable;
  game: string | undefined;
  /** Missing until the server has answered, and when it has answered with a `code`. */
  glance?: Glance;
  code?: string;
  seats: number[];
  calls: Call[];
  /** Nobody else plays there, so nobody is kept waiting. */
  alone: boolean;
};

// The server's bounds.
const [MOST_TABLES, MOST_TOKENS] = [50, 20];
const DAY_MS = 24 * 3600 * 1000;

const isRecent = ({ known }: MyTable) => Date.now() - known.seen < DAY_MS;
export const isDone = ({ glance, code }: MyTable) => code !== undefined || glance?.stage === "over";

function describe(id: string, known: KnownTable, answer: Answer | undefined): MyTable {
  const { glance, code, tokens = [] } = answer ?? {};
  const table: MyTable = { id, known, game: glance?.game ?? known.game, glance, code, seats: [], calls: [], alone: false };
  if (!glance) return table;
  table.alone = glance.seats.filter((seat) => seat && !seat.bot).length < 2;
  glance.held.forEach((held, n) => {
    if (!held) return;
    const [{ seat }, token] = [held, tokens[n]];
    const whispers = held.whispers
      .filter(({ seat: from, number }) => number > (known.whispersRead?.[token]?.[from] ?? 0))
      .map(({ number }) => ({ kind: "whisper" as const, key: `${seat}.whisper.${number}` }));
    table.seats.push(seat);
    table.calls.push(...[...held.calls, ...whispers].map(({ kind, key }) => ({ table: id, game: glance.game, seat, token, kind, key: `${id}.${key}` })));
  });
  return table;
}

class MyTables {
  /** The last request failed, so what is shown may be old. */
  stale = $state(false);
  /** The table that this tab shows, and the seats that it plays there. */
  open = $state.raw<{ id: string; title?: string; seats: number[] } | null>(null);
  #known = $state.raw(knownTables());
  #answers = $state.raw<Record<string, Answer>>({});
  #asked = 0;

  /** The latest visited first. */
  readonly all = $derived(
    Object.entries(this.#known)
      .filter(([, known]) => known?.seats && (known.host || Object.keys(known.seats).length))
      .sort(([, a], [, b]) => b.seen - a.seen)
      .map(([id, known]) => describe(id, known, this.#answers[id])),
  );

  readonly here = $derived(this.all.flatMap(({ calls }) => calls).filter((call) => this.isHere(call)));

  /** One call for each other table. A game left half played against bots does not nag. */
  readonly elsewhere = $derived(
    this.all
      .filter((table) => table.id !== this.open?.id && (!table.alone || (!this.open && isRecent(table))))
      .flatMap(({ calls }) => calls.slice(0, 1)),
  );

  isHere({ table, seat }: Call): boolean {
    return table === this.open?.id && this.open.seats.includes(seat);
  }

  reread(): void {
    this.#known = knownTables();
  }

  /** Asks about one table, or about all where something may still happen. */
  async refresh(only?: string): Promise<void> {
    this.reread();
    // A campaign is come back to weeks later, however many games were played since.
    const rank = (table: MyTable) => (table.known.campaign ? 0 : isDone(table) ? 2 : 1);
    const tables = this.all
      .filter((table) => (only ? table.id === only : !isDone(table) || isRecent(table) || table.known.campaign))
      .sort((a, b) => rank(a) - rank(b))
      .slice(0, MOST_TABLES)
      .map(({ id, known }) => ({ id, tokens: Object.keys(known.seats).slice(0, MOST_TOKENS) }));
    if (!tables.length) return;
    const asked = ++this.#asked;
    try {
      const glances = await api<(Glance | { code: string })[]>("POST", "glances", { tables });
      const answers = { ...this.#answers };
      tables.forEach(({ id, tokens }, n) => {
        const glance = glances[n];
        if (asked > (answers[id]?.asked ?? 0)) answers[id] = { tokens, asked, ...("code" in glance ? glance : { glance }) };
      });
      this.#answers = answers;
      this.stale = false;
    } catch {
      this.stale = true;
    }
  }

  /** Makes this tab play the seat that is wanted there: that one if it still is. */
  takeSeat(id: string, seat?: number): void {
    const calls = this.all.find((table) => table.id === id)?.calls ?? [];
    const call = calls.find((call) => call.seat === seat) ?? calls[0];
    if (call) holdSeat(id, call.token);
  }

  enter(id: string, seat?: number): void {
    if (route.table === id) return;
    this.takeSeat(id, seat);
    goTo(id);
  }

  /** Gives the way to take it back. */
  forget(id: string): () => void {
    const { [id]: forgotten, ...others } = knownTables();
    this.#keep(others);
    return () => this.#keep({ [id]: forgotten, ...knownTables() });
  }

  #keep(tables: Record<string, KnownTable>): void {
    keep("localStorage", "tables", tables);
    this.reread();
  }
}

export const myTables = new MyTables();

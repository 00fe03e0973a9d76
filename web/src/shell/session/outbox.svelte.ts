import { api, pause, Refused } from "../api";
import { announce } from "../notices.svelte";
import { keep, recall } from "../storage";
import type { Move } from "../types";
import type { Connection, SentMove } from "./connection.svelte";

type Parcel = { token: string; body: SentMove };

const RETRY_MS = 1000;

/** `crypto.randomUUID` is missing on plain http, which is how a home network serves the page. */
const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** Holds one move until the server has said yes or no. It outlives a reload, and its id makes it count once. */
export class Outbox {
  sending = $state(false);
  stuck = $state(false);
  /** The version that the last accepted move led to. */
  accepted = $state(0);
  #closed = false;

  constructor(private table: string) {
    const left = recall<Parcel | null>("sessionStorage", `outbox.${table}`);
    if (left) void this.#deliver(left);
  }

  send(token: string, move: Move, version: number, connection: Connection): Promise<boolean> {
    const parcel = { token, body: { id: newId(), move, version } };
    keep("sessionStorage", `outbox.${this.table}`, parcel);
    return this.#deliver(parcel, connection);
  }

  close(): void {
    this.#closed = true;
  }

  /** The socket spares a new connection. If it gives anything but a yes, HTTP settles it, in the reader's language. */
  async #deliver({ token, body }: Parcel, connection?: Connection): Promise<boolean> {
    let played = false;
    this.sending = true;
    const bySocket = await connection?.play(token, body);
    while (!this.#closed) {
      try {
        this.accepted = bySocket ?? (await api<{ version: number }>("POST", `tables/${this.table}/moves`, body, token)).version;
        played = true;
      } catch (error) {
        if (!(error instanceof Refused)) {
          this.stuck = true;
          await pause(RETRY_MS);
          continue;
        }
        announce(error.message);
      }
      keep("sessionStorage", `outbox.${this.table}`, null);
      break;
    }
    this.sending = this.stuck = false;
    return played;
  }
}

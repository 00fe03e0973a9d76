import { api, pause, Refused } from "../api";
import { announce } from "../notices.svelte";
import { keep, recall } from "../storage";
import type { Move } from "../types";

type Parcel = { token: string; body: { id: string; move: Move; version: number } };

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

  send(token: string, move: Move, version: number): Promise<boolean> {
    const parcel = { token, body: { id: newId(), move, version } };
    keep("sessionStorage", `outbox.${this.table}`, parcel);
    return this.#deliver(parcel);
  }

  close(): void {
    this.#closed = true;
  }

  async #deliver({ token, body }: Parcel): Promise<boolean> {
    let played = false;
    this.sending = true;
    while (!this.#closed) {
      try {
        this.accepted = (await api<{ version: number }>("POST", `tables/${this.table}/moves`, body, token)).version;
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

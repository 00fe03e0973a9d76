import { spread } from "../api";
import type { Args, Frame, Move } from "../types";

export type SentMove = { id: string; move: Move; version: number };
type Hello = { token?: string; host_token?: string; debates?: boolean; public?: boolean };
type Answer = { type: "accepted"; id: string; version: number } | { type: "refused"; id: string };

const PING_EVERY_MS = 10_000;
const ANSWER_WITHIN_MS = 6000;
const MOVE_WITHIN_MS = 1500;
const LONGEST_RETRY_MS = 3000;
const CLOSED_FOR_THE_STORE = 4503;

/** The live socket, kept open through sleeps, tunnels and server restarts. */
export class Connection {
  lost = $state(false);
  /** The limit for which the server turned this socket away. It is tried again. */
  limit = $state.raw<{ code: string; args: Args } | null>(null);
  /** The server answered, but could not reach its database. It is tried again. */
  storeDown = $state(false);
  #socket?: WebSocket;
  #timer?: ReturnType<typeof setTimeout>;
  #failures = 0;
  /** The token with which the open socket plays. */
  #player?: string;
  #awaited?: { id: string; settle: (version: number | null) => void };
  #closed = new AbortController();

  constructor(
    private table: string,
    private hello: () => Hello,
    private onFrame: (frame: Frame) => void,
  ) {
    // A phone that wakes may hold a dead socket, and clocks that stood still. Starting afresh mends both.
    const whileOpen = { signal: this.#closed.signal };
    document.addEventListener("visibilitychange", () => document.hidden || this.open(), whileOpen);
    addEventListener("online", () => this.open(), whileOpen);
    addEventListener("offline", () => this.open(), whileOpen);
  }

  open(): void {
    this.#drop();
    if (this.#closed.signal.aborted) return;
    const address = new URL(`api/tables/${this.table}/live`, document.baseURI);
    const socket = (this.#socket = new WebSocket(address.href.replace(/^http/, "ws")));
    socket.onopen = () => {
      const hello = this.hello();
      this.#player = hello.public ? undefined : hello.token;
      socket.send(JSON.stringify({ type: "hello", ...hello }));
    };
    socket.onclose = ({ code }) => {
      this.storeDown &&= code === CLOSED_FOR_THE_STORE;
      this.#retry();
    };
    socket.onmessage = (message) => {
      const frame: Frame | Answer = JSON.parse(message.data);
      if (frame.type === "accepted" || frame.type === "refused") {
        if (frame.id === this.#awaited?.id) this.#awaited.settle(frame.type === "accepted" ? frame.version : null);
        return;
      }
      if (frame.type === "error" && "seconds" in frame.args) {
        this.#retry(spread(Number(frame.args.seconds)));
        this.limit = frame;
        return;
      }
      this.storeDown = frame.type === "error" && frame.code === "store-unavailable";
      if (frame.type !== "error") {
        this.limit = null;
        this.lost = false;
        this.#failures = 0;
      }
      this.#after(PING_EVERY_MS, () => this.#ping());
      this.onFrame(frame);
    };
    this.#after(ANSWER_WITHIN_MS, () => this.#retry());
  }

  /** The version that the move led to, or null unless this socket soon says that it was played. */
  play(token: string, sent: SentMove): Promise<number | null> {
    return new Promise((settle) => {
      if (token !== this.#player) return settle(null);
      this.#awaited = { id: sent.id, settle };
      this.#socket?.send(JSON.stringify({ type: "move", ...sent }));
      setTimeout(settle, MOVE_WITHIN_MS, null);
    });
  }

  close(): void {
    this.#closed.abort();
    this.#drop();
  }

  #ping(): void {
    this.#socket?.send('{"type":"ping"}');
    this.#after(ANSWER_WITHIN_MS, () => this.#retry());
  }

  #retry(milliseconds = Math.min(LONGEST_RETRY_MS, 250 * 2 ** this.#failures++)): void {
    this.#drop();
    this.lost = true;
    this.limit = null;
    this.#after(milliseconds, () => this.open());
  }

  #after(milliseconds: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }

  #drop(): void {
    clearTimeout(this.#timer);
    this.#awaited?.settle(null);
    this.#player = this.#awaited = undefined;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = undefined;
  }
}

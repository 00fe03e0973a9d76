import type { TableFrame } from "../types";
import type { Connection } from "./connection.svelte";
import { Talk } from "./talk.svelte";

const FRAMES_KEPT = 60;

/** What one socket has been told. Every frame here holds the log from its start. */
export class Feed {
  frame = $state.raw<TableFrame | null>(null);
  time = 0;
  connection?: Connection;
  readonly talk: Talk;
  #earlier: TableFrame[] = [];

  /** With no token, it is the public view. */
  constructor(
    table: string,
    readonly token?: string,
  ) {
    this.talk = new Talk(table);
    this.talk.listenAs(token);
  }

  get seat(): number {
    return this.frame?.seat ?? -1;
  }

  get name(): string {
    return this.frame?.seats[this.seat]?.name ?? "";
  }

  add(frame: TableFrame, time: number): void {
    const events = [...(this.frame?.events.slice(0, frame.events_from) ?? []), ...frame.events];
    this.frame = { ...frame, events, events_from: 0 };
    this.time = time;
    this.#earlier = [...this.#earlier.slice(-FRAMES_KEPT), this.frame];
  }

  /** The table as it stood at that version, or as near to it as is known. */
  at(version: number): TableFrame {
    return this.#earlier.findLast((frame) => frame.version <= version) ?? this.#earlier[0];
  }
}

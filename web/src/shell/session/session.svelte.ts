import type { GameModule } from "../games";
import type { Args, Move, Result, Seat, TableFrame, Told } from "../types";
import { t } from "../words.svelte";
import { Playback } from "./playback.svelte";
import type { Table } from "./table.svelte";

/** Longer than the gap within a double tap, whose second half must not answer the next question. */
const GUARD_MS = 450;

/** One match, as one seat sees it. This is all that a board knows. */
export class Session<View = unknown> {
  #playback: Playback<View>;
  #guarded = $state(false);
  #guardTimer?: ReturnType<typeof setTimeout>;

  constructor(
    private table: Table,
    readonly game: GameModule<View>,
    first: TableFrame,
  ) {
    this.#playback = new Playback(game, first, () => this.#guard());
  }

  /** False if the frame is of another match or seat, and needs a session of its own. */
  take(frame: TableFrame): boolean {
    const shown = this.#playback.frame;
    if (!frame.started || frame.match !== shown.match || frame.seat !== shown.seat) return false;
    if (frame.question !== shown.question) this.#guard();
    this.#playback.push(frame);
    return true;
  }

  close(): void {
    this.#playback.stop();
  }

  get view(): View {
    return this.#playback.view;
  }

  get log(): Told[] {
    return this.#playback.log;
  }

  get beat() {
    return this.#playback.beat;
  }

  /** Null for a spectator. */
  get seat(): number | null {
    return this.#playback.frame.seat;
  }

  get seats(): Seat[] {
    return (this.table.frame?.started ? this.table.frame : this.#playback.frame).seats as Seat[];
  }

  /** Changes when this seat's question does, so that a board can drop a half-made choice. */
  get question(): number | null {
    return this.#playback.frame.question;
  }

  get paused(): boolean {
    return this.table.frame?.paused ?? false;
  }

  get legal(): Move[] {
    return this.beat || this.paused ? [] : this.#playback.frame.legal;
  }

  get waiting(): number[] {
    return this.beat ? [] : this.#playback.frame.waiting;
  }

  get myTurn(): boolean {
    return this.seat !== null && !this.paused && this.waiting.includes(this.seat);
  }

  get result(): Result | null {
    return this.beat ? null : this.#playback.frame.result;
  }

  /** Whether a tap counts. It does not while a move is on its way, nor just after the buttons changed. */
  get ready(): boolean {
    const { outbox, frame } = this.table;
    return !this.#guarded && !outbox.sending && outbox.accepted <= (frame?.version ?? 0);
  }

  /** When a seat's turn clock reaches zero, on `performance.now()`: the device's own date plays no part. */
  clockEnds(seat: number): number | null {
    const left = this.seats[seat]?.milliseconds_left ?? null;
    return left === null || this.paused ? null : this.table.frameTime + left;
  }

  name(seat: number): string {
    return this.seats[seat]?.name ?? "";
  }

  /** An event as a sentence. An argument named `seat` or `…_seat` stands for whoever sits there. */
  say({ key, args }: Told): string {
    const words: Args = { ...args, ...this.game.describe?.(args, this.view) };
    for (const [name, value] of Object.entries(args)) {
      if (/(^|_)seat$/.test(name)) words[name] = this.name(Number(value));
    }
    return t(key, words);
  }

  play(move: Move): void {
    if (!this.ready) return;
    this.#guard();
    this.table.send(move, this.#playback.frame.version);
  }

  skip(): void {
    this.#playback.skip();
  }

  #guard(): void {
    this.#guarded = true;
    clearTimeout(this.#guardTimer);
    this.#guardTimer = setTimeout(() => (this.#guarded = false), GUARD_MS);
  }
}

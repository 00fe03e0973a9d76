import { GUARD_MS } from "../../parts/Armed.svelte";
import type { GameModule } from "../games";
import type { Args, BestScore, Move, Result, Seat, TableFrame, Told } from "../types";
import { listed, maybe, t } from "../words.svelte";
import { Playback } from "./playback.svelte";
import type { Table } from "./table.svelte";

/** What a session needs of a table. A replay and a tutorial stand in for one. */
export type Source = Pick<Table, "frame" | "frameTime" | "sheet" | "send" | "asHost" | "asPlayer" | "download"> & {
  outbox: Pick<Table["outbox"], "sending" | "accepted">;
  talk: Pick<Table["talk"], "address" | "unreadWhispers">;
  letBotsGo?: Table["letBotsGo"];
};

/** One match, as one seat sees it. This is all that a board knows. */
export class Session<View = unknown> {
  /** The move that an open hint advises, for a board to point at. */
  advised = $state.raw<Move>();
  /** A board sets this while a closing scene stands between the player and the result. */
  lingering = $state(false);
  #playback: Playback<View>;
  #guarded = $state(false);
  #guardTimer?: ReturnType<typeof setTimeout>;

  constructor(
    private table: Source,
    readonly game: GameModule<View>,
    first: TableFrame,
  ) {
    this.#playback = new Playback(game, first, () => this.guard());
  }

  /** False if the frame is of another match or seat, or follows an undo, and needs a session of its own. */
  take(frame: TableFrame): boolean {
    const shown = this.#playback.frame;
    if (!frame.started || frame.match !== shown.match || frame.seat !== shown.seat) return false;
    if (frame.undo?.count !== shown.undo?.count) return false;
    if (frame.question !== shown.question) this.guard();
    this.#playback.push(frame);
    return true;
  }

  close(): void {
    this.#playback.stop();
  }

  get view(): View {
    return this.#playback.view;
  }

  /** The table's version that the story has reached. */
  get version(): number {
    return this.#playback.frame.version;
  }

  get log(): Told[] {
    return this.#playback.log;
  }

  get beat() {
    return this.#playback.beat;
  }

  /** Null for a spectator, and for a seat that was added after this match had ended. */
  get seat(): number | null {
    const { seat, campaign } = this.#playback.frame;
    return seat !== null && campaign?.newcomers.includes(seat) ? null : seat;
  }

  get seats(): Seat[] {
    const { seats, campaign } = this.table.frame?.started ? this.table.frame : this.#playback.frame;
    return (campaign?.newcomers.length ? seats.slice(0, campaign.newcomers[0]) : seats) as Seat[];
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

  movesOf(type: string): Move[] {
    return this.legal.filter((move) => move.type === type);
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

  /** The game's own time since the view was made, in milliseconds. It stands still in a pause. Not reactive. */
  elapsed(): number {
    const elapsed = this.table.frame?.elapsed ?? null;
    return elapsed === null ? 0 : elapsed + performance.now() - this.table.frameTime;
  }

  get host(): boolean {
    return this.table.frame?.host ?? false;
  }

  get options(): Record<string, unknown> {
    return this.#playback.frame.options;
  }

  /** Counts the table's matches, from 1. */
  get match(): number {
    return this.#playback.frame.match;
  }

  /** For the host, once the match is over. `options` holds those that change; `seats`, who is present in a campaign. */
  async rematch(next: { options?: Record<string, unknown>; seats?: number[] } = {}): Promise<void> {
    await this.table.asHost("POST", "/rematch", next);
  }

  /** For the host, in a game that takes latecomers: opens the sheet that adds a seat and gives its link. */
  addSeat(): void {
    this.table.sheet = "add-seat";
  }

  /** Null in a game with no campaign. Like `result`, it waits for the story to catch up. */
  get campaign(): TableFrame["campaign"] {
    return this.#playback.frame.campaign;
  }

  /** The campaign's story so far, in a game that tells one. */
  chronicle<T>(): Promise<T | undefined> {
    return this.table.asPlayer<T>("GET", "/chronicle");
  }

  /** The people for whom a bot keeps its move back, so that they have time to talk. */
  get holding(): number[] {
    return this.table.frame?.holding ?? [];
  }

  /** Says that nobody on this device needs more time in the present debate. */
  async letBotsGo(): Promise<void> {
    await this.table.letBotsGo?.();
  }

  /** Opens the chat, addressed to that seat alone. */
  whisper(seat: number): void {
    this.table.talk.address(seat);
  }

  unreadWhispers(from: number): number {
    return from === this.table.frame?.seat ? 0 : this.table.talk.unreadWhispers(from);
  }

  /** This server's best scores for matches like this one. */
  async bestScores(): Promise<BestScore[]> {
    return (await this.table.asPlayer<BestScore[]>("GET", "/best-scores")) ?? [];
  }

  /** What this seat was told in an earlier match of the campaign. */
  async eventsOf(match: number): Promise<Told[]> {
    return (await this.table.asPlayer<Told[]>("GET", `/events?match=${match}`)) ?? [];
  }

  /** Save a match's log as Markdown: what everyone was told or, with `secrets`, what this seat was. */
  saveLog(match: number, secrets: boolean): Promise<void> {
    return this.table.download(`/log?match=${match}&secrets=${secrets}`, `${this.table.frame?.game}-${match}.md`);
  }

  name(seat: number): string {
    return this.seats[seat]?.name ?? "";
  }

  /** "Ada, Bob and Cléo". */
  names(seats: number[]): string {
    return listed(seats.map((seat) => this.name(seat)));
  }

  /** An event as a sentence. An argument named `seat` or `…_seat` stands for whoever sits there. */
  say({ key, args }: Told): string {
    const words: Args = { ...args, ...this.game.describe?.(args, this.view) };
    for (const [name, value] of Object.entries(args)) {
      if (/(^|_)seat$/.test(name)) words[name] = this.name(Number(value));
    }
    return this.game.unworded ? (maybe(key, words) ?? this.game.unworded(key, words)) : t(key, words);
  }

  /** Resolves to whether the move was played. If the server refuses it, the shell says why. */
  async play(move: Move): Promise<boolean> {
    if (!this.ready) return false;
    this.guard();
    return this.table.send(move, this.#playback.frame.version);
  }

  skip(): void {
    this.#playback.skip();
  }

  /** As `skip`, but it stops at what is to be read. */
  hurry(): void {
    this.#playback.hurry();
  }

  /** The player has read the event on stage. */
  proceed(): void {
    this.#playback.proceed();
  }

  /** Ignore taps for a moment. A board calls this when a tap of its own swaps its buttons. */
  guard(): void {
    this.#guarded = true;
    clearTimeout(this.#guardTimer);
    this.#guardTimer = setTimeout(() => (this.#guarded = false), this.game.guard ?? GUARD_MS);
  }
}

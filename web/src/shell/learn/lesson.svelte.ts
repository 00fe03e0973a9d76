import { tick } from "svelte";
import { api, pause } from "../api";
import type { GameModule } from "../games";
import { answers } from "../inWords/asked";
import type { Words } from "../inWords/types";
import { attempt } from "../notices.svelte";
import { preferences, tempo } from "../preferences.svelte";
import { Session, type Source } from "../session/session.svelte";
import type { Move, TableFrame, Told } from "../types";

type Shown = Pick<TableFrame, "view" | "legal" | "question" | "waiting" | "result" | "events"> & { chronicle: unknown };
/** It waits for the learner's `move`, or else for a tap, and then shows its frames. */
type Turn = { taps: string[]; move: Move | null; frames: Shown[] };
type Step = { say: string; nudge: string | null; spots: string[]; turns: Turn[] };
export type Script = { names: string[]; seat: number; options: TableFrame["options"]; campaign: boolean; first: Shown; steps: Step[] };

/** Between two frames, on a board that does not pace its own events. */
const FRAME_MS = 750;
const POLL_MS = 50;

/** Stands in for a table. It has no clock: time passes only in the script's frames. */
export class Lesson implements Source {
  session = $state.raw<Session>()!;
  index = $state(0);
  /** Counts the wrong moves since the last right one. */
  slips = $state(0);
  frame = $state.raw<TableFrame | null>(null);
  readonly frameTime = 0;
  sheet = null;
  readonly outbox = $state({ sending: false, accepted: 0 });
  readonly talk = { address() {}, unreadWhispers: () => 0 };

  #script = $state.raw<Script>()!;
  #turn = $state(0);
  #told: Told[] = [];
  #chronicle: unknown;
  /** How many of the script's frames have been shown. */
  #reached = 0;
  /** Each frame in words, by language. */
  #words: Record<string, Words[] | undefined> = {};
  /** Changes when the lesson jumps, so that what was being shown stops. */
  #run = 0;

  constructor(
    private id: string,
    script: Script,
    private game: GameModule,
  ) {
    this.retell(script);
  }

  get length(): number {
    return this.#script.steps.length;
  }

  get step(): Step {
    return this.#script.steps[this.index];
  }

  get turn(): Turn {
    return this.step.turns[this.#turn];
  }

  get last(): boolean {
    return this.index === this.length - 1;
  }

  /** Whether the board is showing what follows the learner's move. */
  get showing(): boolean {
    return this.outbox.sending;
  }

  /** Go on with the same lesson in another language. */
  retell(script: Script): void {
    this.#script = script;
    void this.goTo(this.index);
  }

  /** The step before is shown again in an instant, since it may open a sheet that this one speaks of. */
  async goTo(index: number): Promise<void> {
    this.close();
    const run = this.#run;
    const framesOf = (steps: Step[]) => steps.flatMap(({ turns }) => turns.flatMap(({ frames }) => frames));
    const done = this.#script.steps.slice(0, index);
    this.#told = [];
    this.#reached = 0;
    const start = [this.#script.first, ...framesOf(done.slice(0, -1))].map((shown) => this.#reach(shown)).at(-1)!;
    this.session = new Session(this, this.game, start);
    this.index = index;
    this.#turn = this.slips = 0;
    this.outbox.sending = false;
    await tick();
    if (run !== this.#run) return;
    for (const shown of framesOf(done.slice(-1))) this.session.take(this.#reach(shown));
    this.session.skip();
  }

  /** Ends a turn that asks for no move. */
  proceed(): void {
    if (!this.showing && !this.last && !this.turn.move) void this.#show();
  }

  async send(move: Move): Promise<boolean> {
    const right = this.turn.move !== null && answers(move, this.turn.move);
    if (right) void this.#show();
    else this.slips++;
    return right;
  }

  async asPlayer<T>(_method: string, path: string): Promise<T | undefined> {
    const since = path.match(/^\/words\?since=(\d+)$/)?.[1];
    if (since) return (await this.#inWords(Number(since))) as T;
    return path === "/chronicle" ? (this.#chronicle as T) : undefined;
  }

  async asHost(): Promise<undefined> {}

  async download(): Promise<void> {}

  close(): void {
    this.#run++;
    this.session?.close();
  }

  async #inWords(since: number): Promise<Words | undefined> {
    const { language } = preferences;
    this.#words[language] ??= await attempt(() => api<Words[]>("GET", `lessons/${this.id}/${language}/words`));
    const shown = this.#words[language]?.slice(0, this.#reached);
    return shown && { ...shown.at(-1)!, events: shown.flatMap(({ events }) => events).slice(since) };
  }

  async #show(): Promise<void> {
    const run = this.#run;
    const endsStep = this.#turn === this.step.turns.length - 1;
    const { frames } = this.turn;
    this.slips = 0;
    this.outbox.sending = true;
    for (const shown of frames) {
      this.session.take(this.#reach(shown));
      if (!this.game.beat && (endsStep || shown !== frames.at(-1))) await pause(FRAME_MS * tempo());
      if (run !== this.#run) return;
    }
    while (this.session.beat && run === this.#run) await pause(POLL_MS);
    if (run !== this.#run) return;
    this.#turn = endsStep ? 0 : this.#turn + 1;
    if (endsStep) this.index++;
    this.outbox.sending = false;
  }

  #reach({ chronicle, ...shown }: Shown): TableFrame {
    const { names, seat, options, campaign } = this.#script;
    this.#chronicle = chronicle;
    this.#reached++;
    this.#told = [...this.#told, ...shown.events];
    const frame: Partial<TableFrame> = {
      ...shown,
      version: 0,
      match: 1,
      started: true,
      paused: false,
      host: false,
      seat,
      options,
      seats: names.map((name) => ({ name, bot: null, host: false, online: true, milliseconds_left: null })),
      campaign: campaign ? { over: false, result: null, absent: [], newcomers: [] } : null,
      events: this.#told,
      events_from: 0,
    };
    return (this.frame = frame as TableFrame);
  }
}

import type { GameModule } from "../games";
import { tempo } from "../preferences.svelte";
import type { TableFrame, Told } from "../types";

/** Nobody wants to sit through more than this after being away. */
const LONGEST_BACKLOG_MS = 90_000;
/** With a turn clock running, the story must leave most of the time for thinking. */
const SHARE_OF_CLOCK = 1 / 3;

/** Tells one match to one seat, an event at a time. The board lags behind the server while it does. */
export class Playback<View> {
  view: View;
  /** The last frame that the story has reached. */
  frame: TableFrame;
  log: Told[];
  /** The event on stage, and for how long. One that is to be read stays until `proceed`. Null once the story has caught up. */
  beat = $state.raw<{ event: Told; milliseconds: number; toRead: boolean } | null>(null);

  #queue: (Told | TableFrame)[] = [];
  #received: number;
  #haste = 1;
  #onTheClock = false;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    private game: GameModule<View>,
    first: TableFrame,
    private onCaughtUp: () => void,
  ) {
    this.view = $state.raw(first.view as View);
    this.frame = $state.raw(first);
    this.log = $state.raw(first.events);
    this.#received = first.events.length;
  }

  push(frame: TableFrame): void {
    // After a reconnection, the server tells the match from its start again.
    this.#queue.push(...frame.events.slice(this.#received - frame.events_from), frame);
    this.#received = frame.events_from + frame.events.length;

    // The public view keeps up with anyone's clock: on a shared device, those who watch it have yet to play.
    const clocks = frame.seats.map((seat) => seat?.milliseconds_left);
    const clock = frame.seat === null ? clocks.find(Boolean) : clocks[frame.seat];
    const events = this.#queue.filter((item) => "key" in item);
    const total = (told: Told[]) => told.reduce((sum, event) => sum + this.#length(event), 0);
    const backlog = total(this.beat?.toRead ? [this.beat.event, ...events] : events);
    this.#haste = clock && backlog ? Math.min(1, (clock * SHARE_OF_CLOCK) / backlog) : 1;
    this.#onTheClock = Boolean(clock);

    if (document.hidden) this.skip();
    else if (total(events.filter((event) => !this.game.toRead?.(event))) > LONGEST_BACKLOG_MS) this.hurry();
    else if (!this.beat) this.#next();
    else if (this.beat.toRead) this.#time(this.beat.event);
  }

  /** Go straight to the present. */
  skip(): void {
    const last = this.#queue.at(-1);
    this.log = [...this.log, ...this.#queue.filter((item) => "key" in item)];
    this.#queue = last ? [last] : [];
    this.#next();
  }

  /** Go to the present, or only as far as the next event that is to be read. */
  hurry(): void {
    if (this.beat?.toRead) this.#time(this.beat.event);
    else if (this.#queue.some((item) => "key" in item && this.game.toRead?.(item))) this.#next(true);
    else this.skip();
  }

  proceed(): void {
    if (this.beat?.toRead) this.#next();
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #length(event: Told): number {
    if (event.key.startsWith("undo-")) return 0; // the shell shows a request in its own way
    return (this.game.beat?.(event, this.frame.seat) ?? 0) * tempo();
  }

  /** A reader is waited for, unless their own turn clock is running. */
  #time(event: Told): void {
    clearTimeout(this.#timer);
    if (this.game.toRead?.(event) && !this.#onTheClock) return;
    this.#timer = setTimeout(() => this.#next(), this.#length(event) * this.#haste);
  }

  /** False if the reader still faces the same question, and should not be kept from it. */
  #showComingView(): boolean {
    const coming = this.#queue.find((item): item is TableFrame => !("key" in item))!;
    this.view = coming.view as View;
    return coming.question !== this.frame.question || !coming.waiting.some((seat) => seat === coming.seat);
  }

  #next(hurried = false): void {
    clearTimeout(this.#timer);
    for (let item; (item = this.#queue.shift()); ) {
      if (!("key" in item)) {
        this.frame = item;
        this.view = item.view as View;
        continue;
      }
      this.log = [...this.log, item];
      if (this.game.stage) {
        const view = structuredClone(this.view);
        this.game.stage(view, item, this.frame.seat);
        this.view = view;
      }
      if (this.game.unstaged && !this.#showComingView()) continue;
      const [milliseconds, toRead] = [this.#length(item) * this.#haste, this.game.toRead?.(item) ?? false];
      if (milliseconds && (toRead || !hurried)) {
        this.beat = { event: item, milliseconds, toRead };
        this.#time(item);
        return;
      }
    }
    const wasTelling = this.beat !== null;
    this.beat = null;
    if (wasTelling) this.onCaughtUp();
  }
}

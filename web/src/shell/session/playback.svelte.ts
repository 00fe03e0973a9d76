import type { GameModule } from "../games";
import { PACES, preferences } from "../preferences.svelte";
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
  /** The event on stage, and for how long. Null once the story has caught up. */
  beat = $state.raw<{ event: Told; milliseconds: number } | null>(null);

  #queue: (Told | TableFrame)[] = [];
  #received: number;
  #haste = 1;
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

    const backlog = this.#queue.reduce((sum, item) => sum + ("key" in item ? this.#length(item) : 0), 0);
    const clock = frame.seat === null ? null : frame.seats[frame.seat]?.milliseconds_left;
    this.#haste = clock && backlog ? Math.min(1, (clock * SHARE_OF_CLOCK) / backlog) : 1;
    if (document.hidden || backlog > LONGEST_BACKLOG_MS) this.skip();
    else if (!this.beat) this.#next();
  }

  skip(): void {
    clearTimeout(this.#timer);
    const last = this.#queue.at(-1);
    this.log = [...this.log, ...this.#queue.filter((item) => "key" in item)];
    this.#queue = last ? [last] : [];
    this.#next();
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #length(event: Told): number {
    return (this.game.beat?.(event, this.frame.seat) ?? 0) * PACES[preferences.pace];
  }

  #next(): void {
    for (let item; (item = this.#queue.shift()); ) {
      if (!("key" in item)) {
        this.frame = item;
        this.view = item.view as View;
        continue;
      }
      this.log = [...this.log, item];
      if (this.game.stage) {
        const view = structuredClone(this.view);
        this.game.stage(view, item);
        this.view = view;
      }
      const milliseconds = this.#length(item) * this.#haste;
      if (milliseconds) {
        this.beat = { event: item, milliseconds };
        this.#timer = setTimeout(() => this.#next(), milliseconds);
        return;
      }
    }
    const wasTelling = this.beat !== null;
    this.beat = null;
    if (wasTelling) this.onCaughtUp();
  }
}

import { Refused } from "../api";
import { type GameModule, loadGame } from "../games";
import { announce, attempt } from "../notices.svelte";
import { saveFile } from "../saveFile";
import { Session, type Source } from "../session/session.svelte";
import type { TableFrame, Told } from "../types";
import { loadWords, t } from "../words.svelte";
import type { Archive } from "./archive";
import type { Place } from "./place";
import { Reel } from "./reel";
import type { Moment, Outline, ToldAt, Viewpoint } from "./types";

export const SPEEDS = [0.5, 1, 2, 4];

/** Kept from one match or viewpoint to the next. */
export const transport = $state({ playing: false, speed: 1 });

/** The board offers the moves that the seat had, and says why none of them plays. */
class Watched extends Session {
  override async play(): Promise<boolean> {
    announce(t("replay-no-move"));
    return false;
  }
}

/** One finished match from one viewpoint, and the step that is shown. It stands in for a table. */
export class Screening {
  /** Where the scrubber is. `moment` follows as soon as it has been fetched. */
  step = $state(0);
  moment: Moment;
  /** Replaced at each jump, since a board only knows how to go forward. */
  session: Session;
  /** Words the log and the marks. It stays at the end, so that scrubbing words nothing again. */
  readonly narrator: Session;
  readonly last: number;
  /** The events that open a round. The first one's kind is taken for the larger division. */
  readonly marks: (ToldAt & { major: boolean })[];

  #reel: Reel;
  #game: GameModule;
  #source: Source;
  /** The events that the board is told: with all revealed, it is a spectator's. */
  #forBoard: ToldAt[];
  /** The step to tell when it comes, rather than jump to. */
  #telling: number | null = null;

  /** Fetches all that the first picture needs. A seat that the reader may not look through gives way to their own. */
  static async open(archive: Archive, match: number, { step = 0, seat }: Place): Promise<Screening> {
    const path = `/replays/${match}`;
    let outline = await archive.read<Outline>(path);
    // A campaign's secrets outlive its match, so a device that others look at opens on none.
    const usual = archive.isFile ? "all" : archive.isShared && !outline.any_seat ? "none" : (outline.own ?? "none");
    const allowed = outline.any_seat ? typeof seat !== "number" || seat < outline.seats.length : seat === "none" || seat === outline.own;
    if (seat !== undefined && !allowed && !outline.any_seat) announce(t("replay-own-seat-only"));
    const viewpoint = seat !== undefined && allowed ? seat : usual;
    if (viewpoint !== (outline.own ?? "none")) outline = await archive.read<Outline>(`${path}?seat=${viewpoint}`);

    const fetchPage = (from: number, count = 1) =>
      archive.read<Moment[]>(`${path}/moments?seat=${viewpoint}&step=${from}&count=${count}`);
    const last = outline.steps - 1;
    const [game, [first], [end]] = await Promise.all([
      loadGame(outline.game),
      fetchPage(Math.min(step, last)),
      fetchPage(last),
      loadWords(outline.game),
    ]);
    return new Screening(archive, match, viewpoint, outline, game, fetchPage, first, end);
  }

  private constructor(
    readonly archive: Archive,
    readonly match: number,
    readonly viewpoint: Viewpoint,
    readonly outline: Outline,
    game: GameModule,
    fetchPage: (step: number, count: number) => Promise<Moment[]>,
    first: Moment,
    end: Moment,
  ) {
    this.last = outline.steps - 1;
    this.step = first.step;
    this.moment = $state.raw(first);
    this.#forBoard = outline.events.filter((event) => !event.to);
    const headings = outline.events.filter((event) => game.logStyle?.(event) === "heading");
    const ofTwoKinds = headings.some(({ key }) => key !== headings[0].key);
    this.marks = headings.map((event) => ({ ...event, major: ofTwoKinds && event.key === headings[0].key }));
    this.#game = {
      ...game,
      beat: (event, seat) => (game.beat?.(event, seat) ?? 0) / transport.speed,
      toRead: (event) => !transport.playing && (game.toRead?.(event) ?? false),
    };
    this.#source = this.#standIn(() => this.moment);
    this.narrator = new Session(this.#standIn(() => end), game, this.#frame(end, []));
    this.session = $state.raw(this.#sessionAt(first));
    this.#reel = new Reel(outline.steps, fetchPage, () => this.#show());
    this.#reel.add([first, end]);
    this.#reel.want(first.step);
  }

  close(): void {
    this.#reel.close();
    this.session.close();
  }

  get place(): Place {
    return { match: this.match, step: this.step, seat: this.outline.any_seat ? this.viewpoint : undefined };
  }

  /** Straight to a step, with nothing told on the way. */
  jump(step: number): void {
    this.step = Math.max(0, Math.min(this.last, step));
    this.session.skip();
    this.#show();
  }

  /** One step on, told as it was at the table. */
  forward(): void {
    this.session.skip();
    if (this.step === this.last) return;
    this.step++;
    this.#telling = this.step;
    this.#show();
  }

  /** To the next round's start, or back to the last one. */
  leap(way: 1 | -1): void {
    const steps = [0, ...this.marks.map(({ step }) => step), this.last];
    this.jump((way > 0 ? steps.find((step) => step > this.step) : steps.findLast((step) => step < this.step)) ?? this.step);
  }

  togglePlaying(): void {
    transport.playing = !transport.playing;
    if (!transport.playing) return;
    if (this.step === this.last && !this.session.beat) this.jump(0);
    this.session.proceed();
  }

  /** The log so far. While a step is being told, it stops at the event on stage. */
  get log(): ToldAt[] {
    const { events } = this.outline;
    const onStage = this.session.beat ? events.indexOf(this.session.beat.event as ToldAt) : -1;
    return onStage < 0 ? events.filter(({ step }) => step <= this.moment.step) : events.slice(0, onStage + 1);
  }

  #show(): void {
    const moment = this.#reel.want(this.step);
    if (moment instanceof Refused) {
      announce(moment.message);
      transport.playing = false;
    } else if (moment && moment.step !== this.moment.step) {
      const follows = moment.step === this.#telling && moment.step === this.moment.step + 1;
      const fresh = this.#forBoard.filter(({ step }) => step === moment.step);
      this.#telling = null;
      this.moment = moment;
      if (follows && this.session.take(this.#frame(moment, fresh, this.session.log.length))) return;
      this.session.close();
      this.session = this.#sessionAt(moment);
    }
  }

  #sessionAt(moment: Moment): Session {
    return new Watched(this.#source, this.#game, this.#frame(moment, this.#forBoard.filter(({ step }) => step <= moment.step)));
  }

  #frame({ step, seat, seats, view, legal, waiting, result }: Moment, events: Told[], heard = 0): TableFrame {
    const { game, options, campaign } = this.outline;
    return {
      type: "table",
      version: step,
      game,
      players: seats.length,
      options,
      pack: null,
      turn_seconds: null,
      seats: seats.map((sitter) => ({ ...sitter, host: false, online: true, milliseconds_left: null })),
      spectators: 0,
      match: this.match,
      started: true,
      paused: false,
      seat,
      host: false,
      view,
      legal,
      question: step,
      waiting,
      debate: null,
      holding: [],
      over: result !== null,
      result,
      // So a game's own clock stands still.
      elapsed: null,
      campaign: campaign && (result ? campaign : { ...campaign, over: false, result: null }),
      events,
      events_from: heard,
    };
  }

  /** A table at which no move counts, and which knows nothing later than the moment shown. */
  #standIn(shown: () => Moment): Source {
    const frame = $derived(this.#frame(shown(), []));
    const read = <T>(path: string) => (this.archive.isFile ? Promise.resolve(undefined) : attempt(() => this.archive.read<T>(path)));
    return {
      get frame() {
        return frame;
      },
      frameTime: 0,
      sheet: null,
      outbox: { sending: true, accepted: 0 },
      talk: { address() {}, unreadWhispers: () => 0 },
      send: async () => false,
      asHost: async () => undefined,
      asPlayer: async <T>(method: string, path: string) => {
        if (path === "/best-scores") return this.outline.best_scores as T;
        if (path === "/chronicle") return attempt(() => this.archive.read<T>(`/replays/${this.match}${path}?step=${shown().step}`));
        return method === "GET" ? read<T>(path) : undefined;
      },
      download: async (path, file) => {
        const text = await read<string>(path);
        if (text !== undefined) saveFile(file, text, "text/markdown");
      },
    };
  }
}

// Several people on one device. Each has a socket, as has the public view, and the page shows one of them at a time.

import { tick } from "svelte";
import { keep, recall } from "../storage";
import type { Frame, OfferedGame, TableFrame, Told } from "../types";
import { Connection } from "./connection.svelte";
import { Feed } from "./feed.svelte";
import type { Table } from "./table.svelte";

/** A story this long is a resolution, which the whole table watches. */
const RESOLUTION_MS = 2500;

/** How much of a match's public log, and of their own, a person had before them when they last gave the device up. */
type Look = { match: number; shared: number; own: number };

/** What a party does to its table. `enqueue` runs tasks one at a time, in the order of the table's own frames. */
type Stage = {
  enqueue(task: () => Promise<void>): void;
  actAs(feed: Feed): void;
  present(frame: TableFrame, time: number): Promise<void>;
  seen(frame: TableFrame, token: string): void;
};

export class Party {
  readonly everyone: Feed;
  /** Whose view is on the screen. */
  shown: Feed;
  /** The curtain is drawn aside, to look at the public board. */
  peeking = $state(false);
  /** The board has a sheet open, which the curtain lets people finish. */
  reading = $state(false);

  #feeds = $state.raw<Feed[]>([]);
  /** Who asked for the device, and has yet to lift the curtain. */
  #asking = $state.raw<Feed | null>(null);
  /** If the holder took the device out of turn, those who were waited for then. */
  #cutInOn: Feed[] | null = null;
  #heldSince = 0;
  #presented?: TableFrame;
  #closed = false;

  constructor(
    private table: Table,
    private games: OfferedGame[],
    private stage: Stage,
  ) {
    this.everyone = new Feed(table.id);
    this.shown = $state.raw(this.everyone);
  }

  /** The first token is the device's owner's. */
  gather(tokens: string[]): void {
    for (const feed of this.#feeds) if (!tokens.includes(feed.token!)) feed.connection?.close();
    this.#feeds = tokens.map((token) => this.#feeds.find((feed) => feed.token === token) ?? this.#listen(token));
    this.settle();
  }

  close(): void {
    this.#closed = true;
    this.gather([]);
  }

  /** In the order of their seats. */
  get members(): Feed[] {
    return this.#feeds.filter((feed) => feed.seat >= 0).sort((one, other) => one.seat - other.seat);
  }

  get holder(): Feed | null {
    return this.shown === this.everyone ? null : this.shown;
  }

  /** Those here whom the game waits for. A game master always is, so that says nothing. */
  get due(): Feed[] {
    const waiting = this.shown.frame?.waiting ?? [];
    return this.members.filter((feed) => waiting.includes(feed.seat) && feed !== this.#gameMaster);
  }

  /** Whom the curtain calls for. It lets the public story finish first. */
  get called(): Feed | null {
    const frame = this.everyone.frame;
    if (this.holder || this.peeking || this.reading || !frame?.started || this.table.leftBehind) return null;
    if (this.#asking) return this.#asking;
    const next = this.due[0] ?? this.#gameMaster;
    return next && this.hasSecrets(next) && !frame.paused && !frame.over && !this.#telling ? next : null;
  }

  hasSecrets(feed: Feed): boolean {
    const keptBy = this.#offer?.secrets_kept_by ?? "seats";
    return feed !== this.everyone && (keptBy === "seats" || (keptBy === "game-master" && feed.seat === 0));
  }

  async take(feed: Feed, frame: Frame, time: number): Promise<void> {
    if (this.#closed) return;
    if (frame.type === "chat") feed.talk.take(frame.lines);
    if (frame.type !== "table") return;
    const first = this.due[0];
    feed.add(frame, time);
    if (this.due[0] !== first) this.peeking = false;
    if (feed.token) this.stage.seen(frame, feed.token);
    await this.#settle();
  }

  /** Pass the device on if it is time to. A story's end calls for this, as a frame does. */
  settle(): void {
    this.stage.enqueue(() => this.#settle());
  }

  /** Someone wants the device, in turn or out of it. */
  ask(feed: Feed): void {
    if (!this.hasSecrets(feed)) return this.lift(feed);
    this.#asking = feed;
    this.peeking = false;
    this.putDown();
  }

  lift(feed: Feed): void {
    this.stage.enqueue(async () => {
      this.#asking = null;
      this.peeking = false;
      this.#cutInOn = this.due.includes(feed) ? null : this.due;
      await this.#turnTo(feed, false);
    });
  }

  peek(): void {
    this.#asking = null;
    this.peeking = true;
  }

  putDown(): void {
    this.stage.enqueue(() => this.#turnTo(this.everyone, true));
  }

  /** Whoever picks the device up next may be someone else. */
  cover(): void {
    if (this.hasSecrets(this.shown) && this.shown.frame?.started) this.ask(this.shown);
  }

  /** What everyone has been told since that person last held the device. */
  sharedNews(feed: Feed): Told[] {
    return this.everyone.frame?.events.slice(this.#lastLook(feed).shared) ?? [];
  }

  /** What that person alone has been told since. */
  ownNews(feed: Feed): Told[] {
    if (!feed.frame || !this.everyone.frame) return [];
    const version = Math.min(feed.frame.version, this.everyone.frame.version);
    const [shared, since] = [this.everyone.frame.events, this.#lastLook(feed).own];
    let place = 0;
    return feed.at(version).events.filter((event, number) => {
      const isShared = event.key === shared[place]?.key && JSON.stringify(event.args) === JSON.stringify(shared[place].args);
      if (isShared) place++;
      return !isShared && number >= since;
    });
  }

  get #offer(): OfferedGame | undefined {
    return this.games.find(({ id }) => id === this.shown.frame?.game);
  }

  get #gameMaster(): Feed | undefined {
    return this.#offer?.game_master ? this.members.find((feed) => feed.seat === 0) : undefined;
  }

  get #telling(): boolean {
    const session = this.table.session;
    return Boolean(session?.beat || session?.lingering);
  }

  #listen(token: string): Feed {
    const feed = new Feed(this.table.id, token);
    feed.connection = new Connection(
      this.table.id,
      () => ({ token, debates: true }),
      (frame) => {
        const time = performance.now();
        this.stage.enqueue(() => this.take(feed, frame, time));
      },
    );
    feed.connection.open();
    return feed;
  }

  async #settle(): Promise<void> {
    if (this.#closed) return;
    if (!this.everyone.frame) return; // there must be a public view to fall back on
    // Twice, since the way from one person to the next may lead through the public view.
    for (let turns = 2; turns-- && this.#wanted() !== this.shown; ) await this.#turnTo(this.#wanted(), true);
    await this.#present(this.shown.frame);
  }

  #wanted(): Feed {
    const { shown, everyone, due } = this;
    const [frame, onShow] = [shown.frame, this.table.frame];
    if (!frame || this.table.leftBehind) return shown;
    if (this.holder && !this.members.includes(shown)) return everyone;
    if (!frame.started) return this.#feeds[0]?.frame?.started === false ? this.#feeds[0] : shown;
    if (frame.version < this.#heldSince) return shown;
    if (this.holder && (!onShow?.started || onShow.match !== frame.match)) return everyone;

    if (due.includes(shown)) this.#cutInOn = null;
    const cutsIn = this.#cutInOn !== null && due.every((feed) => this.#cutInOn!.includes(feed));
    const keeps = due.includes(shown) || (cutsIn && frame.over === onShow?.over);
    if (this.hasSecrets(shown)) return keeps && !this.#resolves(frame) ? shown : everyone;
    if (keeps || this.#telling || this.#asking) return shown;
    if (frame.over) return everyone;
    const next = due[0] ?? (this.holder || this.#gameMaster ? undefined : this.members[0]);
    return next && !this.hasSecrets(next) ? next : shown;
  }

  /** Whether the holder's question has closed on a story that the others must see too. */
  #resolves(frame: TableFrame): boolean {
    const { frame: onShow, game } = this.table;
    if (!onShow || onShow.seat !== frame.seat || onShow.question === frame.question) return false;
    const news = frame.events.slice(onShow.events.length);
    return news.reduce((sum, event) => sum + (game?.beat?.(event, null) ?? 0), 0) >= RESOLUTION_MS;
  }

  /** With `tellOn`, the next view takes the story up where this one has got to, so that nothing goes by untold. */
  async #turnTo(feed: Feed, tellOn: boolean): Promise<void> {
    if (feed === this.shown || this.#closed) return;
    const reached = this.table.session?.version;
    if (this.holder && reached !== undefined) this.#noteLook(this.holder, reached);
    this.#heldSince = this.shown.frame?.version ?? 0;
    if (tellOn) this.#cutInOn = null;
    this.shown = feed;
    this.stage.actAs(feed);
    if (tellOn && feed.frame && reached !== undefined) {
      await this.#present(feed.at(reached));
      await tick(); // a board notes where it stands when it is mounted
    }
    await this.#present(feed.frame);
  }

  async #present(frame: TableFrame | null): Promise<void> {
    if (!frame || frame === this.#presented) return;
    await this.stage.present(frame, this.shown.time);
    if (!this.table.leftBehind) this.#presented = frame;
  }

  #lookKey(feed: Feed): string {
    return `look.${this.table.id}.${feed.seat}`;
  }

  #noteLook(feed: Feed, version: number): void {
    const [own, shared] = [feed.at(version), this.everyone.at(version)];
    const look: Look = { match: own.match, own: own.events.length, shared: shared?.events.length ?? 0 };
    keep("sessionStorage", this.#lookKey(feed), look);
  }

  #lastLook(feed: Feed): Look {
    const look = recall<Look>("sessionStorage", this.#lookKey(feed));
    return look && look.match === feed.frame?.match ? look : { match: 0, shared: 0, own: 0 };
  }
}

import { api, insist } from "../api";
import { type GameModule, loadGame } from "../games";
import { announce, attempt, notice } from "../notices.svelte";
import { prefer } from "../preferences.svelte";
import { saveFile } from "../saveFile";
import type { Frame, Link, Move, OfferedGame, TableFrame } from "../types";
import { loadWords, speakOf, t } from "../words.svelte";
import { Connection } from "./connection.svelte";
import { forgetSeat, holdSeat, hostToken, knownTables, linkWith, noteFrame, partyOf, readLink, seatToken, updateTable } from "./keys";
import { Outbox } from "./outbox.svelte";
import { Party } from "./party.svelte";
import { Session } from "./session.svelte";
import { Talk } from "./talk.svelte";

type Keys = { seat?: string; host?: string };
export type Links = { links: Link[]; why_none: string | null };

const SERVERS_PAUSES = ["paused-by-restart", "paused-by-fault"];

/** A table as this tab knows it: its latest frame, its chat, and the requests that change it. */
export class Table {
  frame = $state.raw<TableFrame | null>(null);
  frameTime = $state(0);
  game = $state.raw<GameModule | null>(null);
  /** Null in the lobby. */
  session = $state.raw<Session | null>(null);
  /** Why the table cannot be shown at all. */
  failure = $state.raw<{ code: string; args: Record<string, string | number> } | null>(null);
  sheet = $state<"rules" | "log" | "chat" | "menu" | "add-seat" | "next-match" | "own-link" | "screen" | null>(null);
  /** The host has moved on while this player was still watching how the match ended. */
  leftBehind = $state(false);
  /** Whether this seat has been shown its link, or has declined to see it. */
  linkOffered = $state(false);
  readonly connection: Connection;
  readonly outbox: Outbox;
  talk: Talk;
  /** Null unless several people share this device. */
  party = $state.raw<Party | null>(null);

  /** This tab's seat. */
  #own?: string;
  /** The seat on show: in a party, whoever holds the device. */
  #token = $state<string>();
  #screen: boolean;
  #hostToken?: string;
  #leaving = false;
  #inbox: Promise<unknown> = Promise.resolve();

  /** A `screen` is a spectator whatever tokens the browser holds, and leaves no trace in it. */
  constructor(
    readonly id: string,
    private games: OfferedGame[] = [],
    { screen = false } = {},
  ) {
    this.#screen = screen;
    this.outbox = new Outbox(screen ? `${id}.screen` : id);
    this.talk = $state.raw(new Talk(id));
    this.connection = new Connection(
      id,
      () => ({ token: this.#own, host_token: this.#hostToken, debates: !this.party, public: Boolean(this.party) }),
      (frame) => {
        const [keys, party, time] = [{ seat: this.#own, host: this.#hostToken }, this.party, performance.now()];
        this.#enqueue(async () => party === this.party && this.#receive(frame, keys, time));
      },
    );
    if (screen) this.connection.open();
    else this.followLink();
  }

  close(): void {
    this.connection.close();
    this.outbox.close();
    this.party?.close();
    this.session?.close();
  }

  followLink(): void {
    this.#hostToken = readLink(this.id) ?? hostToken(this.id);
    this.playAs(seatToken(this.id));
  }

  catchUp(): void {
    this.leftBehind = false;
    this.session?.skip();
    if (this.session) this.session.lingering = false;
    this.connection.open();
  }

  playAs(token: string | undefined): void {
    if (token) holdSeat(this.id, token);
    this.#own = token;
    const tokens = partyOf(this.id, token);
    if (tokens.length > 1) {
      this.party ??= this.#newParty();
      this.party.gather(tokens);
    } else {
      if (this.party) this.talk = new Talk(this.id);
      this.party?.close();
      this.party = null;
      this.talk.listenAs(token);
      this.#actAs(token);
    }
    this.connection.open();
  }

  /** That seat joins those who pass this device round, in a game that can be played so. */
  playHere(token: string): void {
    const own = this.#own;
    if (!own || !this.games.find(({ id }) => id === this.frame?.game)?.one_device) return this.playAs(token);
    const party = [...new Set([...partyOf(this.id, own), token])];
    updateTable(this.id, (table) => Object.assign(table, { party }).seats[token] ??= "");
    this.playAs(own);
  }

  stopSharingWith(token: string): void {
    const party = partyOf(this.id, this.#own).filter((other) => other !== token);
    updateTable(this.id, (table) => (table.party = party));
    this.playAs(party[0]);
  }

  /** Why the server holds this table up, as a message's key. */
  get heldUp(): string | null {
    const { storeDown, lost } = this.connection;
    const trouble = storeDown ? "store" : lost ? null : this.frame?.trouble;
    return trouble ? `trouble-${trouble}` : null;
  }

  /** Who paused the game, as a message's key. */
  get whyPaused(): string {
    const last = this.session?.log.findLast(({ key }) => key === "paused" || SERVERS_PAUSES.includes(key));
    return last && last.key !== "paused" ? last.key : "table-paused";
  }

  /** The seats that are played on this device, each with its own latest frame. */
  get people(): { token: string; frame: TableFrame }[] {
    if (this.party) return this.party.members.map(({ token, frame }) => ({ token: token!, frame: frame! }));
    return this.#token && this.frame?.seat != null ? [{ token: this.#token, frame: this.frame }] : [];
  }

  async letBotsGo(): Promise<void> {
    const debating = this.people.filter(({ frame }) => frame.debate !== null);
    await Promise.all(debating.map(({ token, frame }) => this.request("POST", "/ready", { debate: frame.debate }, token)));
  }

  /** The other seats that this browser holds here, as tokens with their names. */
  otherSeats(): [string, string][] {
    const held = knownTables()[this.id]?.seats ?? {};
    const here = partyOf(this.id, this.#own).map((token) => held[token]);
    return Object.entries(held).filter(([, name]) => name && !here.includes(name));
  }

  async send(move: Move, version: number): Promise<boolean> {
    return this.#token ? this.outbox.send(this.#token, move, version, this.connection) : false;
  }

  async download(path: string, file: string): Promise<void> {
    const text = await this.asPlayer<string>("GET", path);
    if (text !== undefined) saveFile(file, text, "text/markdown");
  }

  asHost<T = object>(method: string, path: string, body?: unknown): Promise<T | undefined> {
    return this.request(method, path, body, this.#hostToken);
  }

  asPlayer<T = object>(method: string, path: string, body?: unknown): Promise<T | undefined> {
    return this.request(method, path, body, this.#token);
  }

  async sit(name: string): Promise<void> {
    const seated = await this.asHost<{ token: string }>("POST", "/seats", { name });
    if (!seated) return;
    if (!this.otherSeats().length) prefer({ name });
    this.playAs(seated.token);
  }

  async leave(seat: number, token = this.#token): Promise<void> {
    this.#leaving = true;
    if (!(await this.request("DELETE", `/seats/${seat}`, undefined, token))) this.#leaving = false;
  }

  links(carried: { seat_token?: string; host_token?: string } = {}): Promise<Links | undefined> {
    return this.request("POST", "/links", carried);
  }

  /** What a link must carry for another device to take over from this one. */
  get ownKeys() {
    const isHostsSeat = this.frame?.seat == null || this.frame.seats[this.frame.seat]?.host;
    return { seat_token: this.#token, host_token: this.frame?.host && isHostsSeat ? this.#hostToken : undefined };
  }

  /** The same link at the address that this page uses, for a server that others cannot reach. */
  get ownLinkHere(): string {
    const { seat_token: seat, host_token: host } = this.ownKeys;
    return linkWith(this.id, { seat, host });
  }

  stopOfferingLink(): void {
    const token = this.#token;
    if (token && !this.linkOffered) updateTable(this.id, (table) => (table.linksOffered ??= []).push(token));
    this.linkOffered = true;
  }

  request<T = object>(method: string, path: string, body?: unknown, token?: string): Promise<T | undefined> {
    return attempt(() => api<T>(method, `tables/${this.id}${path}`, body, token));
  }

  /** A frame may have to wait for its game to load, and those behind it wait their turn. */
  #enqueue(task: () => Promise<unknown>): void {
    this.#inbox = this.#inbox.then(task).catch(reportError);
  }

  #actAs(token: string | undefined): void {
    this.#token = token;
    this.linkOffered = !token || (knownTables()[this.id]?.linksOffered?.includes(token) ?? false);
  }

  #newParty(): Party {
    const party: Party = new Party(this, this.games, {
      enqueue: (task) => this.#enqueue(task),
      actAs: (feed) => {
        this.#actAs(feed.token);
        this.talk = feed.talk;
        notice.text = ""; // a refusal may name a secret
      },
      // Only the public socket carries the host's token, and the host's powers are the device's.
      present: (frame, time) => this.#present({ ...frame, host: party.everyone.frame?.host ?? this.frame?.host ?? false }, time),
      seen: (frame, token) => this.#remember(frame, token),
    });
    this.#actAs(undefined);
    this.talk = party.everyone.talk;
    return party;
  }

  async #receive(frame: Frame, keys: Keys, time: number): Promise<void> {
    if (frame.type === "error" && !["store-unavailable", "bad-hello"].includes(frame.code)) {
      this.failure = frame.code === "server-error" ? { code: "table-unshown", args: {} } : frame;
      this.connection.close();
    } else if (this.party) {
      await this.party.take(this.party.everyone, frame, time);
      if (frame.type === "table") this.#checkHostToken(frame, keys.host);
    } else if (frame.type === "chat") {
      this.talk.take(frame.lines.filter((line) => line.to === undefined || keys.seat === this.#token));
    } else if (frame.type === "table") {
      await this.#present(frame, time);
      if (this.leftBehind || this.#screen) return;
      this.#checkHostToken(frame, keys.host);
      this.#remember(frame, keys.seat);
    }
  }

  async #present(frame: TableFrame, time: number): Promise<void> {
    const stillWatching = this.session && (this.session.beat || this.session.lingering) && !frame.host;
    if (stillWatching && frame.match !== this.frame?.match) this.leftBehind = true;
    if (this.leftBehind) return;
    if (frame.game !== this.frame?.game) {
      const [game] = await insist(() => Promise.all([loadGame(frame.game), loadWords(frame.game)]));
      this.game = game;
      speakOf(frame.game);
    }
    this.frame = frame;
    this.frameTime = time;
    if (this.session?.take(frame)) return;
    const former = this.session;
    former?.close();
    this.session = frame.started ? new Session(this, this.game!, frame) : null;
    if (former) this.session?.guard(); // its buttons may lie where the finger just was
    const undone = former && frame.events.at(-1)?.key === "move-taken-back" && former.log.length < frame.events.length;
    if (undone && !this.party) announce(this.session!.say(frame.events.at(-1)!));
  }

  #checkHostToken(frame: TableFrame, sent: string | undefined): void {
    if (!sent || sent !== this.#hostToken) return;
    if (frame.host) return updateTable(this.id, (table) => (table.host = sent));
    this.#hostToken = hostToken(this.id) === sent ? undefined : hostToken(this.id);
    if (this.#hostToken) this.connection.open();
  }

  #remember(frame: TableFrame, token: string | undefined): void {
    const here = partyOf(this.id, this.#own);
    if (token && here.includes(token) && frame.seat === null) {
      forgetSeat(this.id, token);
      if (this.party) this.playAs(here.find((other) => other !== token));
      else {
        this.#own = this.#token = undefined;
        this.talk.listenAs();
      }
      if (!this.#leaving) announce(t(frame.campaign ? "link-lost" : "seat-lost"));
      this.#leaving = false;
    }
    noteFrame(this.id, frame, token);
  }
}

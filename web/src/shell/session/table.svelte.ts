import { api, insist } from "../api";
import { type GameModule, loadGame } from "../games";
import { announce, attempt } from "../notices.svelte";
import { prefer } from "../preferences.svelte";
import { saveFile } from "../saveFile";
import type { Frame, Link, Move, TableFrame } from "../types";
import { loadWords, speakOf, t } from "../words.svelte";
import { Connection } from "./connection.svelte";
import { forgetSeat, holdSeat, hostToken, knownTables, readLink, seatToken, updateTable } from "./keys";
import { Outbox } from "./outbox.svelte";
import { Session } from "./session.svelte";
import { Talk } from "./talk.svelte";

type Keys = { seat?: string; host?: string };
export type Links = { links: Link[]; why_none: string | null };

/** A table as this tab knows it: its latest frame, its chat, and the requests that change it. */
export class Table {
  frame = $state.raw<TableFrame | null>(null);
  frameTime = $state(0);
  game = $state.raw<GameModule | null>(null);
  /** Null in the lobby. */
  session = $state.raw<Session | null>(null);
  /** Why the table cannot be shown at all. */
  failure = $state.raw<{ code: string; args: Record<string, string | number> } | null>(null);
  sheet = $state<"rules" | "log" | "chat" | "menu" | "add-seat" | "next-match" | "own-link" | null>(null);
  /** The host has moved on while this player was still watching how the match ended. */
  leftBehind = $state(false);
  /** Whether this seat has been shown its link, or has declined to see it. */
  linkOffered = $state(false);
  readonly connection: Connection;
  readonly outbox: Outbox;
  readonly talk: Talk;

  #token?: string;
  #hostToken?: string;
  #leaving = false;
  #inbox = Promise.resolve();

  constructor(readonly id: string) {
    this.outbox = new Outbox(id);
    this.talk = new Talk(id);
    this.connection = new Connection(
      id,
      () => ({ token: this.#token, host_token: this.#hostToken, debates: true }),
      (frame) => {
        // A frame may have to wait for its game to load, and those behind it wait their turn.
        const [keys, time] = [{ seat: this.#token, host: this.#hostToken }, performance.now()];
        this.#inbox = this.#inbox.then(() => this.#receive(frame, keys, time)).catch(reportError);
      },
    );
    this.followLink();
  }

  close(): void {
    this.connection.close();
    this.outbox.close();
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
    this.#token = token;
    this.talk.listenAs(token);
    this.linkOffered = !token || (knownTables()[this.id]?.linksOffered?.includes(token) ?? false);
    this.connection.open();
  }

  /** The other seats that this browser holds here, as tokens with their names. */
  otherSeats(): [string, string][] {
    const held = knownTables()[this.id]?.seats ?? {};
    const own = held[this.#token ?? ""];
    return Object.entries(held).filter(([token, name]) => name && name !== own && token !== this.#token);
  }

  async send(move: Move, version: number): Promise<boolean> {
    return this.#token ? this.outbox.send(this.#token, move, version) : false;
  }

  async download(path: string, file: string): Promise<void> {
    const text = await this.asPlayer<string>("GET", path);
    if (text !== undefined) saveFile(file, text, "text/markdown");
  }

  asHost<T = object>(method: string, path: string, body?: unknown): Promise<T | undefined> {
    return this.#request(method, path, body, this.#hostToken);
  }

  asPlayer<T = object>(method: string, path: string, body?: unknown): Promise<T | undefined> {
    return this.#request(method, path, body, this.#token);
  }

  async sit(name: string): Promise<void> {
    const seated = await this.asHost<{ token: string }>("POST", "/seats", { name });
    if (!seated) return;
    if (!this.otherSeats().length) prefer({ name });
    this.playAs(seated.token);
  }

  async leave(): Promise<void> {
    this.#leaving = true;
    if (!(await this.asPlayer("DELETE", `/seats/${this.frame?.seat}`))) this.#leaving = false;
  }

  links(carried: { seat_token?: string; host_token?: string } = {}): Promise<Links | undefined> {
    return this.#request("POST", "/links", carried);
  }

  /** What a link must carry for another device to take over from this one. */
  get ownKeys() {
    const isHostsSeat = this.frame?.seat == null || this.frame.seats[this.frame.seat]?.host;
    return { seat_token: this.#token, host_token: this.frame?.host && isHostsSeat ? this.#hostToken : undefined };
  }

  /** The same link at the address that this page uses, for a server that others cannot reach. */
  get ownLinkHere(): string {
    const { seat_token: seat, host_token: host } = this.ownKeys;
    const carried = new URLSearchParams({ ...(seat && { seat }), ...(host && { host }) });
    return new URL(`t/${this.id}#${carried}`, document.baseURI).href;
  }

  stopOfferingLink(): void {
    const token = this.#token;
    if (token && !this.linkOffered) updateTable(this.id, (table) => (table.linksOffered ??= []).push(token));
    this.linkOffered = true;
  }

  #request<T>(method: string, path: string, body: unknown, token?: string): Promise<T | undefined> {
    return attempt(() => api<T>(method, `tables/${this.id}${path}`, body, token));
  }

  async #receive(frame: Frame, keys: Keys, time: number): Promise<void> {
    if (frame.type === "chat") {
      this.talk.take(frame.lines.filter((line) => line.to === undefined || keys.seat === this.#token));
    } else if (frame.type === "error" && !["store-unavailable", "bad-hello"].includes(frame.code)) {
      this.failure = frame;
      this.connection.close();
    } else if (frame.type === "table") {
      const stillWatching = this.session && (this.session.beat || this.session.lingering) && !frame.host;
      if (stillWatching && frame.match !== this.frame?.match) this.leftBehind = true;
      if (this.leftBehind) return;
      if (frame.game !== this.frame?.game) {
        const [game] = await insist(() => Promise.all([loadGame(frame.game), loadWords(frame.game)]));
        this.game = game;
        speakOf(frame.game);
      }
      this.#show(frame, time);
      this.#checkHostToken(frame, keys.host);
      this.#remember(frame, keys.seat);
    }
  }

  #show(frame: TableFrame, time: number): void {
    this.frame = frame;
    this.frameTime = time;
    if (this.session?.take(frame)) return;
    this.session?.close();
    this.session = frame.started ? new Session(this, this.game!, frame) : null;
  }

  #checkHostToken(frame: TableFrame, sent: string | undefined): void {
    if (!sent || sent !== this.#hostToken) return;
    if (frame.host) return updateTable(this.id, (table) => (table.host = sent));
    this.#hostToken = hostToken(this.id) === sent ? undefined : hostToken(this.id);
    if (this.#hostToken) this.connection.open();
  }

  #remember(frame: TableFrame, token: string | undefined): void {
    if (token && token === this.#token && frame.seat === null) {
      forgetSeat(this.id, token);
      this.#token = undefined;
      this.talk.listenAs();
      if (!this.#leaving) announce(t(frame.campaign ? "link-lost" : "seat-lost"));
      this.#leaving = false;
    }
    updateTable(this.id, (table) => {
      table.game = frame.game;
      table.campaign = frame.campaign !== null;
      table.people = frame.seats.flatMap((seat) => (seat ? [seat.name] : []));
      if (!token || frame.seat === null) return;
      // A new tab takes the first token. One held under the same name has been replaced, so this one goes before it.
      const name = frame.seats[frame.seat]!.name;
      const [first, held] = Object.entries(table.seats)[0] ?? [];
      if (held === name && first !== token) table.seats = { [token]: name, ...table.seats };
      table.seats[token] = name;
    });
  }
}

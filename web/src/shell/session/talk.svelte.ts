import type { ChatLine } from "../types";
import { knownTables, updateTable } from "./keys";

const isWhisper = (line: ChatLine) => line.to !== undefined;

/** A table's chat and this seat's whispers, with what has been read of them. */
export class Talk {
  lines = $state.raw<ChatLine[]>([]);
  /** The seat that the next line goes to. Null is the whole table. */
  to = $state<number | null>(null);
  /** Set when a board asks for the chat, until the chat has taken the focus. */
  called = $state(false);
  #token = "";
  #read = $state(0);
  #whispersRead = $state.raw<Record<number, number>>({});

  constructor(private table: string) {
    this.#read = knownTables()[table]?.chatRead ?? 0;
  }

  /** Whispers belong to one seat, and must not stay on show for the next. */
  listenAs(token = ""): void {
    if (token === this.#token) return;
    this.#token = token;
    this.lines = this.lines.filter((line) => !isWhisper(line));
    this.to = null;
    this.#whispersRead = knownTables()[this.table]?.whispersRead?.[token] ?? {};
  }

  /** After a reconnection, the server sends again what is already here. */
  take(lines: ChatLine[]): void {
    const [said, whispered] = [this.#last((line) => !isWhisper(line)), this.#last(isWhisper)];
    this.lines = [...this.lines, ...lines.filter((line) => line.number > (isWhisper(line) ? whispered : said))];
  }

  address(seat: number | null): void {
    this.to = seat;
    this.called = true;
  }

  /** Whoever opens the chat on a new whisper is about to answer it, and not in front of everyone. */
  turnToLatestWhisper(me: number | null): void {
    this.to = this.lines.filter((line) => isWhisper(line) && line.seat !== me && this.#isNew(line)).at(-1)?.seat ?? this.to;
  }

  unread(me: number | null): number {
    return this.lines.filter((line) => this.#isNew(line) && !(isWhisper(line) && line.seat === me)).length;
  }

  unreadWhispers(from: number): number {
    return this.lines.filter((line) => isWhisper(line) && line.seat === from && this.#isNew(line)).length;
  }

  /** The table's lines are read, and the whispers of these seats. */
  markRead(from: number[]): void {
    const fresh = this.lines.filter((line) => this.#isNew(line) && (!isWhisper(line) || from.includes(line.seat!)));
    if (!fresh.length) return;
    for (const line of fresh) {
      if (isWhisper(line)) this.#whispersRead = { ...this.#whispersRead, [line.seat!]: line.number };
      else this.#read = line.number;
    }
    updateTable(this.table, (known) => {
      known.chatRead = this.#read;
      if (fresh.some(isWhisper)) known.whispersRead = { ...known.whispersRead, [this.#token]: this.#whispersRead };
    });
  }

  #isNew(line: ChatLine): boolean {
    return line.number > (isWhisper(line) ? (this.#whispersRead[line.seat!] ?? 0) : this.#read);
  }

  #last(among: (line: ChatLine) => boolean): number {
    return this.lines.filter(among).at(-1)?.number ?? 0;
  }
}

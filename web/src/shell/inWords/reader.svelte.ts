import { preferences } from "../preferences.svelte";
import type { Source } from "../session/session.svelte";
import { typeset } from "../words.svelte";
import type { Sentence, Words } from "./types";

/** Fetches one session's words, a request at a time. */
export class Reader {
  words = $state.raw<Words | null>(null);
  /** One for each event of the session's log, and perhaps for some that its story has yet to reach. */
  sentences = $state.raw<Sentence[]>([]);
  #language = preferences.language;
  #last = Promise.resolve();
  #queued = false;
  #closed = false;

  constructor(private source: Source) {}

  /** Resolves once the words are at least as new as this call. */
  refresh(): Promise<void> {
    if (!this.#queued) this.#last = this.#last.then(() => this.#fetch()).catch(reportError);
    this.#queued = true;
    return this.#last;
  }

  close(): void {
    this.#closed = true;
  }

  async #fetch(): Promise<void> {
    this.#queued = false;
    const [language, frame] = [preferences.language, this.source.frame];
    if (this.#closed || !frame?.started) return;
    const kept = language === this.#language ? this.sentences : [];
    const words = await this.source.asPlayer<Words>("GET", `/words?since=${kept.length}`);
    if (!words || words.match !== frame.match || words.seat !== frame.seat) return;
    this.#language = language;
    this.words = language === "fr" ? inFrenchType(words) : words;
    this.sentences = [...kept, ...this.words.events];
  }
}

const READ = new Set(["prompt", "title", "head", "text", "hint", "group", "label"]);

/** Moves and their values stay exactly as they came. */
function inFrenchType<T>(value: T, key = ""): T {
  if (typeof value === "string") return (READ.has(key) ? typeset(value) : value) as T;
  if (Array.isArray(value)) return value.map((item) => inFrenchType(item)) as T;
  if (!value || typeof value !== "object" || key === "move") return value;
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, inFrenchType(item, name)])) as T;
}

import { t } from "../words.svelte";
import type { Sentence } from "./types";

/** Bots move faster than anyone speaks, so what comes within this time is said as one. */
const GATHER_MS = 350;
const LONGEST_WAIT_MS = 1500;
/** Of the ordinary events that come together, only the last are said. */
const MOST_SAID = 12;
const KEPT = 4;

/** What the live region says. */
export class Announcer {
  spoken = $state.raw<{ id: number; text: string }[]>([]);
  #news: Sentence[] = [];
  #situation = "";
  #said = "";
  #since = 0;
  #timer?: ReturnType<typeof setTimeout>;

  /** `situation` is what stands after the news. It is said again only if it has changed, or with `again`. */
  tell(news: Sentence[], situation: string, again = false): void {
    this.#news.push(...news.filter(({ tone }) => tone !== "minor"));
    this.#situation = situation;
    if (again) this.#said = "";
    this.#since ||= performance.now();
    clearTimeout(this.#timer);
    const wait = Math.min(GATHER_MS, this.#since + LONGEST_WAIT_MS - performance.now());
    this.#timer = setTimeout(() => this.#flush(), wait);
  }

  say(text: string): void {
    if (text) this.spoken = [...this.spoken.slice(1 - KEPT), { id: (this.spoken.at(-1)?.id ?? 0) + 1, text }];
  }

  close(): void {
    clearTimeout(this.#timer);
  }

  #flush(): void {
    const cut = this.#news.filter(({ tone }) => tone === "plain").slice(0, -MOST_SAID);
    const news = this.#news.filter((sentence) => !cut.includes(sentence)).map(({ text }) => text);
    const left = cut.length ? t("words-earlier", { count: cut.length }) : "";
    this.say(asSpeech([left, ...news, this.#situation === this.#said ? "" : this.#situation]));
    [this.#news, this.#said, this.#since] = [[], this.#situation, 0];
  }
}

/** A full stop after a heading makes a voice pause. */
export const asSpeech = (parts: string[]) =>
  parts
    .filter(Boolean)
    .map((part) => (/[.!?…:»”]\u2069?$/.test(part) ? part : `${part}.`))
    .join(" ");

// All that a player reads comes from the server's Fluent files: the shared ones, and each game's.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { SvelteMap } from "svelte/reactivity";
import { type Language, prefer, preferences } from "./preferences.svelte";
import type { Args, Bilingual } from "./types";

const SHARED = "";
const bundles = new SvelteMap<string, FluentBundle>();
const wanted = new Set([SHARED]);
let gameInPlay = $state(SHARED);

/** French keeps its high punctuation on the same line as the word before it. */
export const typeset = (source: string) => source.replace(/ ([:;!?»])/g, "\u00a0$1").replace(/« /g, "«\u00a0");

/** A name from the code as words, for want of a message: `draw_pile` gives "Draw pile". */
export const humanised = (name: string) => name.replace(/(?<=.)[-_]+/g, " ").replace(/^./u, (first) => first.toUpperCase());

/** So that a game in the making has a box and a lobby. */
const defaultsOf = (game: string) => `game-title = ${humanised(game)}\ngame-pitch = {""}\ngame-credits = {""}`;

async function load(language: Language, game: string): Promise<void> {
  if (bundles.has(`${language}/${game}`)) return;
  const response = await fetch(`api/${game && `games/${game}/`}locales/${language}.ftl`);
  if (!response.ok) throw new Error(`No ${language} messages for "${game}"`);
  const source = await response.text();
  const bundle = new FluentBundle(language);
  bundle.addResource(new FluentResource(language === "fr" ? typeset(source) : source));
  if (game) bundle.addResource(new FluentResource(defaultsOf(game)));
  bundles.set(`${language}/${game}`, bundle);
}

export async function loadWords(game = SHARED): Promise<void> {
  wanted.add(game);
  await load(preferences.language, game);
}

export async function switchLanguage(language: Language): Promise<void> {
  await Promise.all([...wanted].map((game) => load(language, game)));
  prefer({ language });
}

/** From now on, `t` looks among this game's messages first. */
export function speakOf(game: string): void {
  gameInPlay = game;
}

export function maybe(key: string, args: Args = {}, game = gameInPlay): string | undefined {
  for (const scope of [game, SHARED]) {
    const bundle = bundles.get(`${preferences.language}/${scope}`);
    const pattern = bundle?.getMessage(key)?.value;
    if (!bundle || !pattern) continue;
    const errors: Error[] = [];
    const sentence = bundle.formatPattern(pattern, args, errors);
    if (errors.length) console.error(`The message ${key} is broken`, errors);
    return sentence;
  }
}

/** For a key made from a game's data, which must not meet a shared one by chance. */
export const gamesOwn = (key: string) => (bundles.get(`${preferences.language}/${gameInPlay}`)?.hasMessage(key) ? maybe(key) : undefined);

export function t(key: string, args: Args = {}, game = gameInPlay): string {
  const sentence = maybe(key, args, game);
  if (sentence === undefined) console.error(`The message ${key} is missing`);
  return sentence ?? key;
}

/** For a bar or a card. A game that this server no longer has goes by its id. */
export const titleOf = (game = gameInPlay) => maybe("game-short-title", {}, game) ?? maybe("game-title", {}, game) ?? game;

/** A sentence that the server worded, in the reader's language. */
export const typesetIfFrench = (text: string) => (preferences.language === "fr" ? typeset(text) : text);

export const local = (text: Bilingual) => text[preferences.language];

const [ISOLATE, END_ISOLATE] = [0x2068, 0x2069].map((code) => String.fromCharCode(code));

/** "A, B and C", each kept apart so that a right-to-left name reorders nothing around it. */
export const listed = (items: string[]) =>
  new Intl.ListFormat(preferences.language).format(items.map((item) => ISOLATE + item + END_ISOLATE));

export const signed = (amount: number) => (amount > 0 ? `+${amount}` : amount < 0 ? `−${-amount}` : "0");

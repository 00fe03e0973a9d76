// Nobody taps a television. What waits for a reader on a phone goes on here once there has been time to read it.

import type { Told } from "../types";

const LEAST_MS = 5000;
const MOST_MS = 45_000;
/** About 170 words a minute, as when someone reads aloud. */
const MS_A_LETTER = 60;
const GLANCE_MS = 500;

const readingTime = (letters: number) => Math.min(MOST_MS, LEAST_MS + letters * MS_A_LETTER);

/** An event may carry its text in both languages, and only one is read. */
export function timeToRead({ args }: Told): number {
  return readingTime(Math.max(0, ...Object.values(args).map((value) => String(value).length)));
}

/** What is too long even for the smallest letters goes by during the middle half of the time. */
function scrollThrough(sheet: HTMLElement, share: number): void {
  if (share < 0.25) return;
  for (const part of sheet.children) {
    part.scrollTo({ top: (part.scrollHeight - part.clientHeight) * (share - 0.25) * 2, behavior: "smooth" });
  }
}

/** Closes a board's sheet, and presses its `data-onward` button, once their words have stood still long enough. */
export function turnPages(stage: HTMLElement, busy: () => boolean): () => void {
  let [page, shownFor] = ["", 0];
  const timer = setInterval(() => {
    const sheet = stage.querySelector<HTMLDialogElement>("dialog[open]");
    const onward = stage.querySelector<HTMLElement>("[data-onward]");
    const words = sheet || onward ? (sheet ?? stage).innerText : "";
    shownFor = words === page ? shownFor + GLANCE_MS : 0;
    page = words;
    // A sheet over a story that goes on is in the way of it.
    const share = shownFor / readingTime(words.length / (busy() ? 8 : 1.5));
    if (sheet) scrollThrough(sheet, share);
    if (!words || share < 1) return;
    if (sheet) sheet.close();
    else onward?.click();
  }, GLANCE_MS);
  return () => clearInterval(timer);
}

/** Browsers allow this on https and on localhost, and drop it whenever the tab is hidden. */
export function stayAwake(): () => void {
  let lock: Promise<WakeLockSentinel | void> | undefined;
  const request = () => document.hidden || (lock = navigator.wakeLock?.request("screen").catch(() => {}));
  request();
  document.addEventListener("visibilitychange", request);
  return () => {
    document.removeEventListener("visibilitychange", request);
    void lock?.then((held) => held?.release());
  };
}

import { tick } from "svelte";

// Kept for the page, since a board may mount a new dock for each question.
let byKeyboard = false;
addEventListener("keydown", () => (byKeyboard = true), true);
addEventListener("pointerdown", () => (byKeyboard = false), true);

/** The button that had the focus is often gone with its question. A keyboard player starts again from `place`. */
export async function refocus(place: HTMLElement): Promise<void> {
  await tick();
  if (byKeyboard && document.activeElement === document.body) place.focus({ preventScroll: true });
}

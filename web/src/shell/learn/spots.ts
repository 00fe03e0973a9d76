// Finds the parts of a board that a lesson names, and where they can be seen.

export type Box = { left: number; top: number; right: number; bottom: number };

/** Room for the ring around a spot, and for the tab on the dock's edge. */
const MARGIN = 18;

/** A bare word names a `data-spot`. Anything else is a selector. */
const selectorOf = (spot: string) => (/^[\w-]+$/.test(spot) ? `[data-spot="${spot}"]` : spot);

export const openSheet = (board: Element) => board.querySelector<HTMLDialogElement>("dialog[open]");

/** Under an open sheet, nothing else is in reach. */
export function find(board: Element, spot: string): HTMLElement | undefined {
  const matches = (openSheet(board) ?? board).querySelectorAll<HTMLElement>(selectorOf(spot));
  return [...matches].find((element) => element.getClientRects().length);
}

/** The first of a move's controls that is there and not yet pressed. */
export const nextTap = (board: Element, taps: string[]) =>
  taps.map((tap) => find(board, tap)).find((control) => control && !control.matches("[aria-pressed=true], [aria-current=true]"));

/** In words, the choice that the lesson asks for stands out, and then the button of its blanks. */
export const askedInWords = () => [...document.querySelectorAll<HTMLElement>(".in-words :is(ol .primary, [data-go-on])")].at(-1);

function* outward(element: Element): Generator<Element> {
  for (let at: Element | null = element; at && at !== document.body; at = at.parentElement) yield at;
}

const stuck = (element: Element, edge: "top" | "bottom") =>
  [...outward(element)].find((at) => getComputedStyle(at).position === "sticky" && getComputedStyle(at)[edge] !== "auto");

/** Where the coach ends, if it is over the board. */
export const ceilingOf = (board: Element) => board.getBoundingClientRect().top + scrollY;

/** The heights between which the page shows an element: under the coach, and over a dock that it would slide beneath. */
function bandFor(board: Element, element: Element): { top: number; bottom: number } {
  const box = element.getBoundingClientRect();
  const dock = board.querySelector('[data-spot="dock"], [data-spot="hand"]');
  const foot = dock && !openSheet(board) && stuck(dock, "bottom");
  const cover = foot && !foot.contains(element) ? foot.getBoundingClientRect() : null;
  return { top: ceilingOf(board), bottom: cover && cover.left < box.right && box.left < cover.right ? cover.top : innerHeight };
}

/** What can be seen of an element, if anything. */
export function visibleBox(board: Element, element: Element): Box | undefined {
  let { left, top, right, bottom } = element.getBoundingClientRect();
  const clips: Box[] = [{ left: 0, right: innerWidth, ...bandFor(board, element) }];
  for (const at of outward(element)) {
    if (at !== element && getComputedStyle(at).overflowY !== "visible") clips.push(at.getBoundingClientRect());
    if (at.matches("dialog")) break;
  }
  for (const clip of clips) {
    [left, top] = [Math.max(left, clip.left), Math.max(top, clip.top)];
    [right, bottom] = [Math.min(right, clip.right), Math.min(bottom, clip.bottom)];
  }
  return left < right && top < bottom ? { left, top, right, bottom } : undefined;
}

/** Scrolls as little as shows them all. If they do not fit together, the first wins. */
export function bringIntoView(board: Element, elements: Element[]): void {
  const from = scrollY;
  for (const element of elements.toReversed()) {
    if (stuck(element, "bottom")) continue;
    element.scrollIntoView({ block: "nearest", behavior: "instant" });
    if (openSheet(board)) continue;
    const [box, { top, bottom }] = [element.getBoundingClientRect(), bandFor(board, element)];
    const [above, below] = [box.top - MARGIN - top, box.bottom + MARGIN - bottom];
    scrollBy({ top: above < 0 ? above : below > 0 ? Math.min(above, below) : 0, behavior: "instant" });
  }
  const to = scrollY;
  if (to === from || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  scrollTo({ top: from, behavior: "instant" });
  scrollTo({ top: to, behavior: "smooth" });
}

// Shows what a new view changed: a piece that is new slides in from where its like has just left, or from a seat.

import { prefersReducedMotion } from "svelte/motion";

type Place = { kind: string; box: DOMRect };
export type Census = Map<HTMLElement, Place>;

const MOST_MOVED = 24;

export function census(board: HTMLElement): Census {
  const pieces = [...board.querySelectorAll<HTMLElement>("[data-piece]")];
  return new Map(pieces.map((piece) => [piece, { kind: piece.dataset.piece!, box: piece.getBoundingClientRect() }]));
}

/** `actor` is the mat of whoever brought the change about. */
export function showArrivals(before: Census, now: Census, actor: Element | null, milliseconds: number): void {
  if (prefersReducedMotion.current || !milliseconds) return;
  const left = [...before].filter(([piece]) => !now.has(piece)).map(([, place]) => place);
  const arrived = [...now].filter(([piece]) => !before.has(piece));
  for (const [piece, { kind, box }] of arrived.slice(0, MOST_MOVED)) {
    const like = left.findIndex((place) => place.kind === kind);
    const from = like < 0 ? (kind.startsWith("pawn") ? undefined : actor?.getBoundingClientRect()) : left.splice(like, 1)[0].box;
    const start = from
      ? {
          translate: `${from.x + from.width / 2 - box.x - box.width / 2}px ${from.y + from.height / 2 - box.y - box.height / 2}px`,
          scale: like < 0 ? 0.3 : from.height / box.height,
        }
      : { translate: "0 0", scale: 0.2 };
    piece.animate([{ ...start, zIndex: 15 }, { translate: "0 0", scale: 1, zIndex: 15 }], { duration: milliseconds, easing: "cubic-bezier(0.3, 0, 0.2, 1)" });
  }
}

import { prefersReducedMotion } from "svelte/motion";

/** A phone shows only part of the board at a time. */
export const bringInSight = (spot: string) => document.querySelector(`[data-spot="${spot}"]`)?.scrollIntoView({ block: "nearest" });

/** On a phone an offer lands on the card's two sides, which are what it is about. They slide out from under it. */
export function uncoverSides(offer: HTMLElement): () => void {
  // A frame later, since a new card first takes the page back to its top.
  const frame = requestAnimationFrame(() => {
    const sides = document.querySelector('[data-spot="card"] [data-side]');
    if (!sides || !offer.offsetParent) return;
    const top = offer.offsetParent.getBoundingClientRect().top + offer.offsetTop; // where it rests, once it has risen
    const covered = sides.getBoundingClientRect().bottom - top;
    if (covered > 0) scrollBy({ top: covered + 12, behavior: prefersReducedMotion.current ? "instant" : "smooth" });
  });
  return () => cancelAnimationFrame(frame);
}

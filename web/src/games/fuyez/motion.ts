import { cubicIn } from "svelte/easing";
import { prefersReducedMotion } from "svelte/motion";
import type { TransitionConfig } from "svelte/transition";
import { preferences } from "../../shell/preferences.svelte";

export const isStill = () => prefersReducedMotion.current || preferences.pace === "none";

/** A card or a pawn tumbles into the abyss, each column in its own time and way. */
export function tumble(_: Element, { column }: { column: number }): TransitionConfig {
  const spin = (column % 2 ? 1 : -1) * (50 + 25 * column);
  return {
    duration: isStill() ? 0 : 900,
    delay: isStill() ? 0 : ((column * 3) % 5) * 70,
    css: (_, gone) => {
      const far = cubicIn(gone);
      return `transform: translateY(${far * 110}%) rotate(${far * spin}deg) scale(${1 - far * 0.85}); opacity: ${1 - far ** 3}`;
    },
  };
}

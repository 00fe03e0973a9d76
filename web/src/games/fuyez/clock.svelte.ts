import type { Game } from "./view";

const TICK_MS = 100;
const TREMBLING_MS = 15_000;

/** The sand and the count between two views. Make it while a component starts. */
export class Clock {
  #tick = $state(0);

  constructor(private game: Game) {
    $effect(() => {
      const poll = (now: number) => {
        this.#tick = Math.floor(now / TICK_MS);
        frame = requestAnimationFrame(poll);
      };
      let frame = requestAnimationFrame(poll);
      return () => cancelAnimationFrame(frame);
    });
  }

  #after(milliseconds: number): number {
    void this.#tick;
    return Math.max(0, milliseconds - this.game.elapsed());
  }

  get sand(): number {
    const { left, runs } = this.game.view.sand;
    return runs ? this.#after(left) : left;
  }

  /** The count's present number, or null if none runs. */
  get count(): number | null {
    const { count } = this.game.view;
    return count && Math.ceil(this.#after(count.left) / 1000);
  }

  /** Whether the floor is about to fall. */
  get urgent(): boolean {
    const { stage, sand } = this.game.view;
    if (this.game.paused || stage === "stand" || stage === "over") return false;
    return stage === "leap" || this.sand < Math.min(TREMBLING_MS, sand.full / 2);
  }
}

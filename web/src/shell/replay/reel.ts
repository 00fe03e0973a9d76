import { pause, Refused } from "../api";
import { announce } from "../notices.svelte";
import { t } from "../words.svelte";
import type { Moment } from "./types";

const PAGE = 40;
/** How far from the moment shown others are fetched ahead of need: first the nearest, then the rest. */
const REACHES = [20, 300];
const FORGOTTEN_BEYOND = 800;
const RETRY_MS = 2000;

/** One match's moments from one viewpoint. It fetches the one that is wanted, then those around it. */
export class Reel {
  #moments = new Map<number, Moment | Refused>();
  #wanted = 0;
  #fetching = false;
  #closed = false;

  constructor(
    private steps: number,
    private fetchPage: (step: number, count: number) => Promise<Moment[]>,
    private onPage: () => void,
  ) {}

  add(moments: Moment[]): void {
    for (const moment of moments) this.#moments.set(moment.step, moment);
  }

  /** The moment, or why the server refused it. If it is not here yet, `onPage` says when to ask again. */
  want(step: number): Moment | Refused | undefined {
    this.#wanted = step;
    if (!this.#fetching) void this.#fetch();
    return this.#moments.get(step);
  }

  close(): void {
    this.#closed = true;
  }

  #nextPage(): [number, number] | undefined {
    const wanted = this.#wanted;
    const lacks = (step: number) => step >= 0 && step < this.steps && !this.#moments.has(step);
    if (lacks(wanted)) return [wanted, 1];
    for (const reach of REACHES) {
      for (const way of [1, -1]) {
        let near = wanted;
        while (Math.abs(near - wanted) <= reach && !lacks(near)) near += way;
        if (Math.abs(near - wanted) > reach) continue;
        let count = 1;
        while (count < PAGE && lacks(near + way * count)) count++;
        return [way > 0 ? near : near - count + 1, count];
      }
    }
  }

  async #fetch(): Promise<void> {
    this.#fetching = true;
    for (let page; !this.#closed && (page = this.#nextPage()); ) {
      try {
        this.add(await this.fetchPage(...page));
      } catch (error) {
        if (error instanceof Refused) {
          this.#moments.set(page[0], error);
        } else {
          if (!this.#closed && !this.#moments.has(this.#wanted)) announce(t("server-unreachable"));
          await pause(RETRY_MS);
        }
      }
      for (const step of this.#moments.keys()) {
        if (Math.abs(step - this.#wanted) > FORGOTTEN_BEYOND) this.#moments.delete(step);
      }
      if (!this.#closed) this.onPage();
    }
    this.#fetching = false;
  }
}

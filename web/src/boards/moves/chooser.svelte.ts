import type { Session } from "../../shell/session/session.svelte";
import type { Move } from "../../shell/types";
import { after, nextSteps, type Path, pathsOf, type Step } from "./steps";
import type { Targets } from "./targets";

/** `spot` tells two like cards apart. */
type Pick = { key: string; spot?: string };
type Progress = { paths: Path[]; taken: Step[] };

/** A thing on the table is `open` to a tap, already `picked`, or would begin `another` move. */
export type Standing = "open" | "picked" | "another" | undefined;

const spelt = (move: Move) => JSON.stringify(Object.keys(move).sort().map((name) => [name, move[name]]));

/** Goes past the steps that leave no choice. A move's last argument is always shown before it is played. */
function settled({ paths, taken }: Progress): Progress {
  const [only, other] = nextSteps(paths);
  if (!only || other || only.target || only.confirms || paths.some(({ stages }) => !stages.length)) return { paths, taken };
  const obvious = paths.length > 1 || (only.role === "type" && taken.length > 0);
  return obvious ? settled({ paths: after(paths, only.key), taken: [...taken, only] }) : { paths, taken };
}

function follow(start: Progress, picks: Pick[]): Progress {
  return picks.reduce(({ paths, taken }, { key }) => {
    const step = nextSteps(paths).find((one) => one.key === key);
    return settled({ paths: after(paths, key), taken: step ? [...taken, step] : taken });
  }, start);
}

/** The move that a player is putting together. */
export class Chooser {
  #start: Progress;
  #tried: Pick[];
  #picks: Pick[];
  #progress: Progress;
  #open: Set<string>;
  #openers: Set<string>;
  readonly next: Step[];
  /** The keys of the steps of the move that a hint advises. */
  readonly advised: Set<string>;

  constructor(
    private session: Session,
    targets: () => Targets | undefined,
  ) {
    const question = $derived(session.question);
    this.#start = $derived(settled({ paths: pathsOf(session.legal, targets()), taken: [] }));
    this.#tried = $derived((void question, []));
    // The legal moves may change while a question stays open.
    this.#picks = $derived(follow(this.#start, this.#tried).paths.length ? this.#tried : []);
    this.#progress = $derived(follow(this.#start, this.#picks));
    this.next = $derived(nextSteps(this.#progress.paths));
    const advice = $derived(session.advised && this.#start.paths.find(({ move }) => spelt(move) === spelt(session.advised!)));
    this.advised = $derived(new Set(advice?.stages.flat().map(({ key }) => key)));
    this.#open = $derived(new Set(this.next.map(({ key }) => key)));
    this.#openers = $derived(new Set(nextSteps(this.#start.paths).map(({ key }) => key)));
  }

  get paths(): Path[] {
    return this.#progress.paths;
  }

  get taken(): Step[] {
    return this.#progress.taken;
  }

  get begun(): boolean {
    return this.#picks.length > 0;
  }

  get ready(): boolean {
    return this.session.ready;
  }

  /** A move that is whole already, though others go on from it. */
  get whole(): Move | undefined {
    return this.paths.find(({ stages }) => !stages.length)?.move;
  }

  standing(key: string, spot = key): Standing {
    if (this.#picks.some((pick) => pick.spot === spot)) return "picked";
    return this.#open.has(key) ? "open" : this.#openers.has(key) ? "another" : undefined;
  }

  /** A tap on the table. */
  tap(key: string, spot = key): void {
    if (!this.ready) return;
    const standing = this.standing(key, spot);
    // A piece may stay where it is, and a seat be named twice. Only a card is always put back by a second tap.
    if (standing === "picked" && (spot !== key || !this.#open.has(key))) this.#tried = this.#picks.filter((pick) => pick.spot !== spot);
    else if (standing) this.#go([...(standing === "another" ? [] : this.#picks), { key, spot }]);
  }

  /** A press in the dock, whose buttons then change under the finger. */
  press({ key }: Step): void {
    this.#go([...this.#picks, { key }]);
    this.session.guard();
  }

  back(): void {
    this.#tried = this.#picks.slice(0, -1);
  }

  play(move: Move): void {
    void this.session.play(move).then((played) => played && (this.#tried = []));
  }

  #go(picks: Pick[]): void {
    const { paths } = follow(this.#start, picks);
    if (paths.length && !nextSteps(paths).length) this.play(paths[0].move);
    else this.#tried = picks;
  }
}

import { getContext, setContext } from "svelte";
import type { Session } from "../../shell/session/session.svelte";
import { keep, recall } from "../../shell/storage";
import type { Move } from "../../shell/types";
import { t } from "../../shell/words.svelte";
import { type Effect, GM, type Pending, type Roll, type SavedTest, type Test, type View } from "./view";

/** Who rolls: the table, or the group, who then enter the faces or only the outcome. */
export type Throwing = "table" | "faces" | "outcome";

/** What a sheet is about. It holds a copy, so that nobody else's move can pull it from under its reader. */
export type Subject =
  | { is: "call"; seats: number[] }
  | { is: "reward" | "disaster" | "scene" | "correct" | "notes" | "more" | "evenings" | "end" | "new-effect" }
  | { is: "pool"; side: "common" | "gm" }
  | { is: "person" | "character"; seat: number }
  | { is: "new-test"; seat: number; saved?: SavedTest }
  | { is: "terms" | "modifier"; test: Pending }
  | { is: "effect"; effect: Effect; test?: Pending }
  | { is: "roll" | "correct-roll"; roll: Roll };

/** This device's own side of the table: what is open on it, and for whom it plays. */
export class Desk {
  subject = $state.raw<Subject | null>(null);
  /** The player whom the GM is playing for. */
  proxy = $state<number | null>(null);
  behindScreen = $state(false);
  /** The GM's notes as typed, until the server has them. */
  draft = $state<string | null>(null);
  #throwing = $state(recall<Throwing>("localStorage", "fursas.throwing") ?? "table");

  constructor(readonly session: Session<View>) {}

  get view(): View {
    return this.session.view;
  }

  get gm(): boolean {
    return this.session.seat === GM;
  }

  /** The seat whose hand is shown. Null for a spectator. */
  get seat(): number | null {
    return this.proxy ?? this.session.seat;
  }

  get players(): number[] {
    return this.view.people.flatMap((person, seat) => (seat !== GM && person.present ? [seat] : []));
  }

  get throwing(): Throwing {
    return this.#throwing;
  }

  set throwing(way: Throwing) {
    this.#throwing = way;
    keep("localStorage", "fursas.throwing", way);
  }

  pendingOf(seat: number | null): Pending | undefined {
    return this.view.pending.find((test) => test.seat === seat);
  }

  lastRollOf(seat: number): Roll | undefined {
    return this.view.rolls.findLast((roll) => roll.seat === seat);
  }

  side(seat: number): "gm" | "common" {
    return seat === GM ? "gm" : "common";
  }

  roller(test: Test): string {
    return test.figure || this.view.people[test.seat].character || this.session.name(test.seat);
  }

  title(test: Test): string {
    return test.what || t("a-test");
  }

  effectName(effect: Effect): string {
    return effect.name || t(`unnamed-${effect.kind}`);
  }

  /** A sheet rises under the finger, so the second half of a double tap must play nothing on it. */
  open(subject: Subject | null): void {
    this.subject = subject;
    if (subject) this.session.guard();
  }

  playFor(seat: number | null): void {
    this.proxy = seat;
    this.subject = null;
    this.session.guard();
  }

  /** Play a move, and close the sheet that it came from. A refused move leaves the sheet as it was filled in. */
  async play(move: Move): Promise<boolean> {
    const from = this.subject;
    const played = await this.session.play(move);
    if (played && this.subject === from) this.subject = null;
    return played;
  }

  declare(seat: number, test: Partial<SavedTest> & { save?: boolean }): Promise<boolean> {
    return this.play({ type: "declare", seat, ...test, private: seat === GM && this.behindScreen });
  }
}

export const setDesk = (desk: Desk) => setContext(Desk, desk);
export const getDesk = () => getContext<Desk>(Desk);

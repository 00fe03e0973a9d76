import { keep, recall } from "../../shell/storage";
import type { Game } from "./staging";
import type { Agenda, Side } from "./view";

export type Opened =
  | { sheet: "recap" | "recent" | "chronicle" | "screen" | "realm" | "stories" }
  | { sheet: "house"; seat: number };

/** What this player is weighing and looking at. None of it reaches the table. */
export class Desk {
  /** The side, house, agenda or choice that is marked, and not yet played. */
  picked = $state<string | null>(null);
  /** The power or the coins that would go with it. */
  amount = $state(0);
  pointed = $state<Side | null>(null);
  opened = $state.raw<Opened | null>(null);
  #veiled = $state(recall<boolean>("localStorage", "dilemme.veiled") === true);

  constructor(private game: Game) {}

  /** Whether the screen is folded shut against neighbours. */
  get veiled(): boolean {
    return this.#veiled;
  }

  set veiled(veiled: boolean) {
    this.#veiled = veiled;
    keep("localStorage", "dilemme.veiled", veiled);
  }

  get side(): Side | null {
    return this.pointed ?? (this.picked === "aye" || this.picked === "nay" ? this.picked : null);
  }

  /** The agenda whose zone lies on the tracks: the one being weighed in the draft, or else the player's own. */
  get agenda(): Agenda | undefined {
    const { agendas, you } = this.game.view;
    const own = this.#veiled ? null : you?.agenda;
    return agendas.find(({ id }) => id === this.picked) ?? agendas.find(({ id }) => id === own);
  }
}

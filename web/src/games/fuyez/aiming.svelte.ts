// Turns taps and keys into moves. It knows no rule: it only ever picks among the legal moves.

import type { Move } from "../../shell/types";
import { turned } from "./cards";
import { type Game, label, type Place, placeOf, same, type View } from "./view";

export const TOOLS = ["remove", "grab", "left", "right"] as const;
export type Tool = (typeof TOOLS)[number];

/** What a tap on a lit cell does: play `move`, or else first take that pawn or that way of turning the card. */
export type Target = Place & { kind: string; move?: Move; seat?: number; paths?: string };

/** Counted from the tap and not from the server's answer, so that lag does not add to it. */
const DOUBLE_TAP_MS = 350;

const toolOf = (move: Move) => (move.type === "rotate" ? move.way : move.type);

export class Aiming {
  /** An action that waits for its card. */
  tool = $state<Tool | null>(null);
  /** A card that waits for its action, or the keyboard's place. */
  cursor = $state.raw<Place | null>(null);
  /** A tap now would be the second half of a double tap. */
  justPlayed = $state(false);
  #timer?: ReturnType<typeof setTimeout>;
  #way = $state<string | null>(null);
  #roped = $state<number | null>(null);
  #last = $state.raw<{ move: Move; question: number | null } | null>(null);

  constructor(private game: Game) {}

  reset(): void {
    this.tool = this.cursor = this.#way = this.#roped = null;
  }

  /** The move on its way, until its question closes. */
  get #sent(): Move | null {
    return this.#last?.question === this.game.question ? this.#last.move : null;
  }

  offered(type: string): Move | undefined {
    return this.game.legal.find((move) => move.type === type);
  }

  movesOf(tool: Tool): Move[] {
    return this.game.legal.filter((move) => toolOf(move) === tool);
  }

  /** The ways in which the card in hand, or one's first card, may lie. */
  get ways(): string[] {
    return [...new Set(this.game.legal.flatMap((move) => (move.paths ? [move.paths as string] : [])))].sort();
  }

  /** Until one is chosen, a way that fits the highest cell, and leads on from it if any does. */
  get way(): string | undefined {
    const worth = ({ row, paths }: Move) => Number(row ?? 0) * 2 + Number(String(paths).includes("N"));
    const best = this.game.legal.filter((move) => move.paths).sort((one, other) => worth(other) - worth(one))[0];
    return this.#way ?? (best?.paths as string | undefined);
  }

  set way(paths: string) {
    this.#way = paths;
  }

  /** The pawn at the end of the rope, once it is chosen or if there is no choice. */
  get roped(): number | null {
    const seats = new Set(this.game.movesOf("pull").map((move) => move.seat as number));
    return seats.size === 1 ? [...seats][0] : this.#roped;
  }

  get targets(): Target[] {
    const { legal, view } = this.game;
    const { way, roped, tool } = this;
    const found = new Map<string, Target>();
    const light = ({ row, column }: Place, target: Omit<Target, keyof Place>) => {
      const name = label({ row, column });
      if (!found.get(name)?.move) found.set(name, { row, column, ...target });
    };
    for (const move of this.#sent ? [] : legal) {
      const place = placeOf(move, view);
      if (!place) continue;
      if (move.type === "lay") {
        light(place, { paths: move.paths as string, ...(move.paths === way ? { kind: "lay", move } : { kind: "turn" }) });
      } else if (move.type === "pull") {
        if (move.seat === roped) light(place, { kind: "pull", move });
        else light(view.pawns[move.seat as number], { kind: "rope", seat: move.seat as number });
      } else if (tool ? toolOf(move) === tool : move.type === "move" || move.type === "pick") {
        light(place, { kind: tool ?? (move.type === "pick" ? view.picking! : "move"), move });
      }
    }
    return [...found.values()];
  }

  /** The view as it will be once the move on its way has landed, so that lag is not felt. */
  get foreseen(): View {
    const { view, seat } = this.game;
    const move = this.#sent;
    const place = move && placeOf(move, view);
    const repaint = (at: Place, paint: (paths: string) => string) => ({
      ...view,
      cards: view.cards.map((card) => (same(card, at) ? { ...card, paths: paint(card.paths) } : card)),
    });
    if (view.stage === "stand" && seat !== null && this.way) return repaint(view.pawns[seat], () => this.way!);
    if (!move || !place) return view;
    const { row, column } = place;
    if (move.type === "rotate") return repaint(place, (paths) => turned(paths, move.way === "right" ? 1 : -1));
    if (move.type === "lay") return { ...view, cards: [...view.cards, { row, column, paths: move.paths as string }] };
    if (move.type === "move") return { ...view, pawns: view.pawns.with(seat!, { ...view.pawns[seat!], row, column }) };
    return view;
  }

  async play(move: Move | undefined): Promise<void> {
    if (!move || !this.game.ready) return;
    this.#last = { move, question: this.game.question };
    this.tool = this.cursor = null;
    this.justPlayed = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.justPlayed = false), DOUBLE_TAP_MS);
    if (!(await this.game.play(move)) && this.#sent === move) this.#last = null;
  }

  stand(): void {
    void this.play(this.game.legal.find((move) => move.type === "stand" && move.paths === this.way));
  }

  /** False if the tap meant nothing for the game. */
  tap(place: Place): boolean {
    const target = this.targets.find((one) => same(one, place));
    if (target?.move) void this.play(target.move);
    else if (target?.paths) this.#way = target.paths;
    else if (target) this.#roped = target.seat!;
    else if (this.#movesAt(place).length && this.game.view.stage === "act") {
      this.cursor = same(this.cursor, place) ? null : place;
      this.tool = null;
    } else return false;
    return true;
  }

  /** The card and the action may be chosen in either order. */
  use(tool: Tool, card = this.cursor): void {
    const move = card && this.#movesAt(card).find((one) => toolOf(one) === tool);
    if (move) return void this.play(move);
    this.tool = this.tool === tool || !this.movesOf(tool).length ? null : tool;
    this.cursor = null;
  }

  #movesAt(place: Place): Move[] {
    return this.game.legal.filter((move) => same(placeOf(move, this.game.view), place));
  }
}

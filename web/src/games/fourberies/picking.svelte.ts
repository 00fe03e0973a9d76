import type { Move } from "../../shell/types";
import type { Game } from "./view";

const citiesOf = (move: Move): number[] => (move.cities as number[] | undefined) ?? (move.city ? [move.city as number] : []);

/** A choice that is being made on the map or in the hand, and is not sent yet. */
export class Picking {
  /** The acrobat whose use is being prepared. */
  acrobat = $state<string | null>(null);
  #picked = $state<number[] | null>(null);

  constructor(private game: Game) {}

  reset(acrobat: string | null = null): void {
    this.acrobat = acrobat;
    this.#picked = null;
  }

  get #candidates(): Move[] {
    const types = this.acrobat ? [this.acrobat] : ["travel", "gallop"];
    return this.game.legal.filter((move) => types.includes(move.type) && citiesOf(move).length);
  }

  /** How many cities the open choice takes: none, one or two. */
  get needed(): number {
    return this.#candidates.length && citiesOf(this.#candidates[0]).length;
  }

  /** Those picked here or, until then, those that the server holds. */
  get cities(): number[] {
    return (this.needed ? this.#picked : null) ?? this.game.view.you?.route ?? [];
  }

  allows(city: number): boolean {
    return this.#candidates.some((move) => citiesOf(move).includes(city));
  }

  toggle(city: number): void {
    if (!this.allows(city)) return;
    const others = this.cities.filter((other) => other !== city);
    const drop = this.needed > 1 && others.length < this.cities.length;
    this.#picked = drop ? others : [...others, city].slice(-this.needed);
  }

  /** The move that the picked cities make, unless it is the one already sent. */
  get move(): Move | undefined {
    const sorted = (cities: number[]) => String([...cities].sort());
    if (!this.acrobat && sorted(this.cities) === sorted(this.game.view.you?.route ?? [])) return undefined;
    return this.#candidates.find((move) => sorted(citiesOf(move)) === sorted(this.cities));
  }
}

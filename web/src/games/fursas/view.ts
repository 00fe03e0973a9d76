// What the server shows a seat, as docs/rules/fursas.md describes it.

export const GM = 0;

export type Kind = "situation" | "range" | "ability" | "constant" | "material";
export type Effect = { id: number; name: string; kind: Kind; points: number; cancellable: boolean; cancelled: boolean };
export type SceneEffect = Effect & { on: number | null; figure: string; cancelled_for: number[] };
export type SavedTest = { figure: string; what: string; base: number; raises: number };
export type Tally = Record<"tests" | "successes" | "exploits" | "flaws" | "disasters", number>;
export type Person = { character: string; present: boolean; attended: boolean; personal: number; saved: SavedTest[]; tally: Tally };

export type Test = {
  id: number;
  seat: number;
  figure: string;
  what: string;
  private: boolean;
  called: boolean;
  imposed: boolean;
  hidden: boolean;
  base: number | null;
  difficulty: number | null;
  needed: number | null;
  exploits: number;
  personal: number;
  pool: number;
  boost: number;
  effects: Effect[];
};

export type Pending = Test & {
  waived: number[];
  raises: number;
  /** Percentages, by Exploits and then by Fursas. */
  odds: { success: number[][]; every_exploit: number[][] } | null;
};

export type Roll = Test & {
  faces: number[];
  entered: boolean;
  die: number | null;
  total: number | null;
  success: boolean;
  won: number;
  special_effects: number;
  converted: boolean;
  countered: number;
  convertible: boolean;
};

export type View = {
  evening: number;
  scene: { number: number; title: string; tests: number };
  pools: { common: number; gm: number };
  people: Person[];
  effects: SceneEffect[];
  pending: Pending[];
  rolls: Roll[];
  dice: { open_faces: number[]; step: number; each: boolean };
  ledger: Record<string, number>;
  past: { scenes: number; tests: number; seats: number[] }[];
  notes: string | null;
};

export const chanceOf = (test: Pending) => test.odds?.success[test.exploits][test.personal + test.pool];
export const isModifier = (kind: Kind) => kind === "situation" || kind === "range";

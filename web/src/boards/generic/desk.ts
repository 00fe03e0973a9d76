import { createContext } from "svelte";
import type { Chooser } from "../moves/chooser.svelte";
import type { Reading } from "./faces";
import type { PieceOf } from "./pieces";

/** What every piece may ask of the board that it lies on. A picture of pieces has only the `reading`. */
export type Desk = { readonly reading: Reading; chooser?: Chooser; look?(cards: PieceOf<"cards">): void };

export const [getDesk, setDesk] = createContext<Desk>();

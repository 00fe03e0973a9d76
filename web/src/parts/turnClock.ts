import { createContext } from "svelte";

export const HURRY_MS = 10_000;

/** When the player's own turn clock reaches zero, for whatever covers the dock. */
export const [getTurnClock, setTurnClock] = createContext<() => number | null>();

import { createContext } from "svelte";

/** What a tap asks about. */
export type Subject = { seat: number } | "pots" | "ladder" | "last-deal";

export const [getInspect, setInspect] = createContext<(subject: Subject) => void>();

import { createContext } from "svelte";

/** Something that a player tapped, to have it explained. */
export type Subject = { card: string } | { request: string } | { city: number } | { troupe: number } | { king: true };

export const [getInspect, setInspect] = createContext<(subject: Subject) => void>();

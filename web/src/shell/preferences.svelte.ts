import { keep, recall } from "./storage";

export type Language = "fr" | "en";

/** How long each step of an animation lasts, against its usual time. */
export const PACES = { slow: 1.6, normal: 1, fast: 0.45, none: 0 };

type Preferences = { language: Language; name: string; pace: keyof typeof PACES };

const spoken = navigator.languages.map((tag) => tag.slice(0, 2)).find((tag) => tag === "fr" || tag === "en");

export const preferences = $state<Preferences>({
  language: spoken ?? "en",
  name: "",
  pace: "normal",
  ...recall<Partial<Preferences>>("localStorage", "preferences"),
});

export function prefer(changes: Partial<Preferences>): void {
  Object.assign(preferences, changes);
  keep("localStorage", "preferences", { ...recall<object>("localStorage", "preferences"), ...changes });
}

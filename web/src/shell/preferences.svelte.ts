import { keep, recall } from "./storage";

export type Language = "fr" | "en";

/** How long each step of an animation lasts, against its usual time. */
export const PACES = { slow: 1.6, normal: 1, fast: 0.45, none: 0 };

export const THEMES = ["auto", "light", "dark"] as const;

type Preferences = {
  language: Language;
  name: string;
  pace: keyof typeof PACES;
  theme: (typeof THEMES)[number];
  notify: boolean;
  botLevel: string;
};

const spoken = navigator.languages.map((tag) => tag.slice(0, 2)).find((tag) => tag === "fr" || tag === "en");

export const preferences = $state<Preferences>({
  language: spoken ?? "en",
  name: "",
  pace: "normal",
  theme: "auto",
  notify: false,
  botLevel: "easy",
  ...recall<Partial<Preferences>>("localStorage", "preferences"),
});

/** What to multiply an animation's usual time by. */
export const tempo = () => PACES[preferences.pace];

export function prefer(changes: Partial<Preferences>): void {
  Object.assign(preferences, changes);
  keep("localStorage", "preferences", { ...recall<object>("localStorage", "preferences"), ...changes });
}

// These hold for the whole browser at once. Another language would first need its words loaded.
addEventListener("storage", () => {
  const { theme = preferences.theme, notify = preferences.notify } = recall<Partial<Preferences>>("localStorage", "preferences") ?? {};
  Object.assign(preferences, { theme, notify });
});

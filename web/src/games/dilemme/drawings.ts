import type { Resource, View } from "./view";

const files = import.meta.glob<string>("./art/**/*.svg", { eager: true, import: "default" });

export const art = (name: string): string => files[`./art/${name}.svg`];

/** Coins and chronicles are named as the rules name them. */
export const piece = (name: string): string => art(`pieces/${{ coins: "coin", pool: "power" }[name] ?? name}`);

export const RESOURCE_COLOURS: Record<Resource, string> = {
  influence: "#c8403f",
  wealth: "#e0a020",
  morale: "#9a62d0",
  welfare: "#4da35a",
  knowledge: "#3f8fd6",
};

export const CREST_COLOURS: Record<string, string> = {
  heron: "#2f7f9e",
  boar: "#a3302f",
  bee: "#d9a021",
  stag: "#2f7a47",
  otter: "#2b4f9e",
  owl: "#5d3f94",
  wyvern: "#2a2730",
  ram: "#c2652a",
};

export function crestOf(view: View, seat: number): string | undefined {
  const banner = view.houses[seat]?.banner;
  return banner ? art(`crests/${banner.crest}`) : undefined;
}

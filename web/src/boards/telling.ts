// How the events of a game with no folder here are told.

import type { GameModule } from "../shell/games";
import type { Args } from "../shell/types";
import { humanised, t } from "../shell/words.svelte";
import { ends } from "./data";
import type { Drawings } from "./drawings";
import { isId, Naming } from "./naming";

const [OWN_MS, HEADING_MS, OTHER_MS] = [550, 700, 1100];

const isHeading = (key: string) => key.endsWith("-begins");

function describe(args: Args, view: unknown): Args {
  const naming = new Naming(view, []);
  return Object.fromEntries(Object.entries(args).map(([name, value]) => [name, (typeof value === "string" && naming.given(value)) || value]));
}

function unworded(key: string, { seat, ...args }: Args): string {
  const details = Object.entries(args).map(([name, value]) =>
    typeof value === "number" && !ends(name, "card") ? `${humanised(name).toLowerCase()} ${value}` : isId(String(value)) && !ends(name, "seat") ? humanised(String(value)) : value,
  );
  const text = [humanised(key), details.join(", ")].filter(Boolean).join(" · ");
  return seat === undefined ? text : t("words-about", { what: seat, text });
}

export const telling = (drawings: Drawings): Omit<GameModule, "Board"> => ({
  unstaged: true,
  describe,
  unworded,
  beat: ({ key, args }, seat) => (isHeading(key) ? HEADING_MS : args.seat === seat ? OWN_MS : OTHER_MS),
  logStyle: ({ key }) => (isHeading(key) ? "heading" : undefined),
  picture: ({ args }) => Object.values(args).flatMap((value) => (typeof value === "string" && isId(value) ? drawings.of(value) : [])).find(({ abstract }) => !abstract)?.picture,
});

// The files that an installed game ships for the browser.

import { api, Refused } from "../shell/api";

/** Each file's address, by its path in the game's folder. */
export type Files = Map<string, string>;

const known = new Map<string, Files>();

export async function filesOf(game: string): Promise<Files> {
  if (!known.has(game)) {
    // An old link or a remembered table may name a game that is no longer installed.
    const paths = await api<string[]>("GET", `games/${encodeURIComponent(game)}/files`).catch((error) => {
      if (error instanceof Refused) return [];
      throw error;
    });
    const address = (path: string) => new URL(["games", game, ...path.split("/")].map(encodeURIComponent).join("/"), document.baseURI).href;
    known.set(game, new Map(paths.map((path) => [path, address(path)])));
  }
  return known.get(game)!;
}

export const pictureIn = (files: Files, id: string) =>
  ["svg", "webp", "png", "jpg", "jpeg"].map((suffix) => files.get(`art/${id}.${suffix}`)).find(Boolean);

import type { Files } from "../shipped";
import { type BoardModule, VERSION } from "./interface";

const PATIENCE_MS = 20_000;

export function inTime<T>(task: T | Promise<T>, what: string): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`${what} took over ${PATIENCE_MS / 1000} s`)), PATIENCE_MS);
    Promise.resolve(task).then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Made once, so that a replay's new boards never show unstyled. Such a sheet has no address, so its pictures get theirs in full. */
async function sheetAt(address: string): Promise<CSSStyleSheet> {
  const answer = await fetch(address);
  if (!answer.ok) throw new Error(`board.css was answered with ${answer.status}`);
  const relative = /url\(\s*(["']?)(?![a-z]+:|#|["'\s])(.+?)\1\s*\)/gi;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync((await answer.text()).replace(relative, (_, __, path) => `url("${new URL(path, address)}")`));
  return sheet;
}

/** The board that a game ships. Once it has failed, it stays out of use until the page is loaded again. */
export class OwnBoard {
  module?: BoardModule;
  sheets: CSSStyleSheet[] = [];
  failure = $state<string>();

  private constructor(private folder: string) {}

  static async load(files: Files): Promise<OwnBoard> {
    const [script, style] = [files.get("board/board.js")!, files.get("board/board.css")];
    const board = new OwnBoard(new URL(".", script).href);
    try {
      const [module, sheet] = await inTime(Promise.all([import(/* @vite-ignore */ script), style && sheetAt(style)]), "Loading board.js");
      if (module.version !== VERSION) throw new Error(`board.js exports version ${module.version}, and this Tablée knows version ${VERSION}`);
      if (typeof module.mount !== "function") throw new Error("board.js exports no function named mount");
      [board.module, board.sheets] = [module, sheet ? [sheet] : []];
    } catch (error) {
      board.fail(error);
    }
    return board;
  }

  fail(error: unknown): void {
    console.error("The game's own board failed:", error);
    this.failure ??= String(error);
  }

  /** For what nobody caught, as in a click's handler: it counts if it came from the board's files. */
  suspect(error: unknown, file = ""): void {
    if (`${file} ${error instanceof Error ? error.stack : ""}`.includes(this.folder)) this.fail(error);
  }
}

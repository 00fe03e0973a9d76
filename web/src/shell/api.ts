import { preferences } from "./preferences.svelte";
import type { OfferedGame } from "./types";

const PATIENCE_MS = 8000;

/** The server said no, and nothing changed. */
export class Refused extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** No answer came, or the store failed: the request may or may not have been carried out. */
export class Unreachable extends Error {}

export async function api<T>(method: string, path: string, body?: unknown, token?: string): Promise<T> {
  let response: Response;
  let answer;
  try {
    response = await fetch(`api/${path}`, {
      method,
      body: body === undefined ? undefined : JSON.stringify(body),
      headers: {
        "Content-Type": "application/json",
        "Accept-Language": preferences.language,
        ...(token ? { Authorization: `Bearer ${token}` } : {}),
      },
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const markdown = response.headers.get("Content-Type")?.startsWith("text/markdown");
    answer = await (markdown ? response.text() : response.json());
  } catch {
    throw new Unreachable();
  }
  if (response.status > 500) throw new Unreachable();
  if (!response.ok) throw new Refused(answer.code, answer.message);
  return answer;
}

export const offeredGames = () => api<OfferedGame[]>("GET", "games");

export const pause = (milliseconds: number) => new Promise((resume) => setTimeout(resume, milliseconds));

/** For what the page cannot do without: try until the server is back. */
export async function insist<T>(task: () => Promise<T>): Promise<T> {
  for (;;) {
    try {
      return await task();
    } catch {
      await pause(1500);
    }
  }
}

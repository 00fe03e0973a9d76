import { preferences } from "./preferences.svelte";
import type { OfferedGame } from "./types";

const PATIENCE_MS = 8000;
const [MOST_HOLDS, LONGEST_HOLD_SECONDS] = [8, 5];
const PASSING = ["too-many-requests", "too-many-connections", "server-busy"];

/** The server said no, and nothing changed. */
export class Refused extends Error {
  constructor(
    readonly code: string,
    message: string,
    /** How long to wait, when a limit was passed. */
    readonly seconds = 0,
  ) {
    super(message);
  }
}

/** No answer came, or the store failed: the request may or may not have been carried out. */
export class Unreachable extends Error {}

let onHold = () => {};

/** Called each time that a request is held back, so that the page can say so. */
export const whenHeld = (listener: () => void) => void (onHold = listener);

/** A request that comes too fast changes nothing, so it is held back and sent again. */
export async function api<T>(method: string, path: string, body?: unknown, token?: string): Promise<T> {
  for (let holds = 0; holds < MOST_HOLDS; holds++) {
    try {
      return await request<T>(method, path, body, token);
    } catch (error) {
      if (!(error instanceof Refused && PASSING.includes(error.code))) throw error;
      onHold();
      await pause(spread(Math.min(error.seconds, LONGEST_HOLD_SECONDS)));
    }
  }
  throw new Unreachable();
}

/** In milliseconds, and a little longer, so that a roomful does not come back all at once. */
export const spread = (seconds: number) => seconds * 1000 + Math.random() * 500;

async function request<T>(method: string, path: string, body?: unknown, token?: string): Promise<T> {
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
  if (response.status > 500 || response.status === 408) throw new Unreachable();
  if (!response.ok) throw new Refused(answer.code, answer.message, answer.args?.seconds);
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

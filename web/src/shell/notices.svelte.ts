import { Refused, Unreachable, whenHeld } from "./api";
import { maybe, t } from "./words.svelte";

const SHOWN_MS = 6000;

export const notice = $state({ text: "" });
let timer: ReturnType<typeof setTimeout> | undefined;

export function announce(text: string): void {
  notice.text = text;
  clearTimeout(timer);
  timer = setTimeout(() => (notice.text = ""), SHOWN_MS);
}

// The words themselves may be what is held back.
whenHeld(() => announce(maybe("request-held") ?? ""));

/** Run a request, and say why if it fails. Gives undefined then. */
export async function attempt<T>(request: () => Promise<T>): Promise<T | undefined> {
  try {
    return await request();
  } catch (error) {
    if (error instanceof Refused) announce(error.message);
    else if (error instanceof Unreachable || error instanceof TypeError) announce(t("server-unreachable"));
    else throw error;
  }
}

import { untrack } from "svelte";
import type { Session } from "../shell/session/session.svelte";
import type { Told } from "../shell/types";

/** More than one move can tell: the page has been asleep, and the log has the rest. */
const MOST_AT_ONCE = 24;

/** For a board whose events have no beat: calls `hear` with each batch of them. Call it while a component starts. */
export function onNews(session: Session<any>, hear: (events: Told[]) => void): void {
  let heard = untrack(() => session.log.length);
  $effect(() => {
    const fresh = session.log.slice(heard);
    heard += fresh.length;
    if (fresh.length && fresh.length <= MOST_AT_ONCE) untrack(() => hear(fresh));
  });
}

// The page's address, and the browser's history. Each open sheet has an entry there, so that Back closes it.

function inAddress() {
  const [, page, id] = location.href.slice(document.baseURI.length).match(/^(t|r|learn)\/([^/?#]+)/) ?? [];
  return { table: page === "t" ? id : null, replay: page === "r" ? id : null, lesson: page === "learn" ? id : null };
}

export const route = $state(inAddress());

/** How many sheets the present entry stands for. It is undefined on a page that never had one. */
const depth = (): number | undefined => history.state?.sheets;
const entry = () => ({ depth: depth() ?? 0, address: location.href });
let left = entry();
const closers: (() => void)[] = [];

/** `path` is relative to the home page. */
export function visit(path: string): void {
  history[depth() ? "replaceState" : "pushState"](null, "", path);
  left = entry();
  Object.assign(route, inAddress());
  scrollTo(0, 0);
}

export const goTo = (table: string | null) => visit(table ? `t/${table}` : "./");

/** A link's handler, which keeps the page loaded unless another tab or window is asked for. */
export const inPage = (follow: () => void) => (event: MouseEvent) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  follow();
};

/** Changes the address, and stays on the page. */
export function rewriteAddress(address: string): void {
  history.replaceState(history.state, "", address);
  left = entry();
}

/**
 * Gives the way to say that the sheet has gone. Its entry then stays, for the next sheet or to be passed over:
 * removing it would take a `history.back()`, which could land after the next `visit`.
 */
export function closeOnBack(close: () => void): () => void {
  const sheets = closers.push(close);
  if (!depth()) history.replaceState({ sheets: 0 }, "");
  if (depth()! < sheets) history.pushState({ sheets }, "");
  left = entry();
  return () => void closers.splice(closers.indexOf(close), 1);
}

addEventListener("popstate", () => {
  const sheets = depth();
  if (sheets !== undefined && sheets === left.depth - 1 && new URL(left.address).pathname === location.pathname) {
    rewriteAddress(left.address);
    if (closers.length > sheets) closers.at(-1)!();
    else history.back();
  } else {
    left = entry();
    Object.assign(route, inAddress());
  }
});

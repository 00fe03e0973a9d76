function inAddress() {
  const [, page, id] = location.href.slice(document.baseURI.length).match(/^(t|r|learn)\/([^/?#]+)/) ?? [];
  return { table: page === "t" ? id : null, replay: page === "r" ? id : null, lesson: page === "learn" ? id : null };
}

export const route = $state(inAddress());

addEventListener("popstate", () => Object.assign(route, inAddress()));

/** `path` is relative to the home page. */
export function visit(path: string): void {
  history.pushState(null, "", path);
  Object.assign(route, inAddress());
  scrollTo(0, 0);
}

export const goTo = (table: string | null) => visit(table ? `t/${table}` : "./");

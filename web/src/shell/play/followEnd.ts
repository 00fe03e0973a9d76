const NEAR_END_PX = 60;

/** Keeps a growing list scrolled to its end, unless the reader has gone back up. */
export function followEnd(list: HTMLElement): () => void {
  let following = true;
  let lastTop = 0;
  const follow = () => following && (list.scrollTop = list.scrollHeight);
  list.onscroll = () => {
    const nearEnd = list.scrollHeight - list.scrollTop - list.clientHeight < NEAR_END_PX;
    following = nearEnd || (following && list.scrollTop >= lastTop);
    lastTop = list.scrollTop;
  };
  const [additions, resizes] = [new MutationObserver(follow), new ResizeObserver(follow)];
  additions.observe(list, { childList: true, subtree: true });
  resizes.observe(list);
  return () => {
    additions.disconnect();
    resizes.disconnect();
  };
}

// Boards are drawn in rem, so the root's font size draws them as large as the screen allows.

/** The page is laid out for at least this many rem, which is what a board needs beside the log. */
const [WIDTH, HEIGHT] = [72, 40.5];
const STEP = 0.97;
const SMALLEST = 0.55;
const SLACK_PX = 3;

/** How many parts could be seen whole only by scrolling. One that keeps the action in sight sets `--scrolls-itself`. */
function spills(stage: HTMLElement): number {
  return [stage, ...stage.querySelectorAll("*")].filter((part) => {
    if (part.scrollHeight - part.clientHeight <= SLACK_PX && part.scrollWidth - part.clientWidth <= SLACK_PX) return false;
    const style = getComputedStyle(part);
    return part === stage || (/auto|scroll/.test(style.overflowY) && !style.getPropertyValue("--scrolls-itself"));
  }).length;
}

/** Keeps the stage whole on the screen. Gives the way to stop. */
export function fit(stage: HTMLElement): () => void {
  const root = document.documentElement.style;
  let scale = 1;
  const draw = (to: number) => (root.fontSize = `${(scale = to) * Math.min(innerWidth / WIDTH, innerHeight / HEIGHT)}px`);

  function adjust() {
    const former = scale;
    let [best, fewest] = [1, Infinity];
    for (let trial = 1; trial > SMALLEST && fewest; trial *= STEP) {
      draw(trial);
      const count = spills(stage);
      if (count < fewest) [best, fewest] = [trial, count];
    }
    // It grows back only by a clear margin, so that the picture does not breathe with each line of text.
    draw(best > former && best < former / STEP ** 3 ? former : best);
  }

  let timer: ReturnType<typeof setTimeout> | undefined;
  const soon = () => {
    timer ??= setTimeout(() => {
      timer = undefined;
      adjust();
    }, 400);
  };
  const changes = new MutationObserver(soon);
  changes.observe(stage, { childList: true, subtree: true });
  addEventListener("resize", adjust);
  void document.fonts.ready.then(soon);
  adjust();
  return () => {
    changes.disconnect();
    clearTimeout(timer);
    removeEventListener("resize", adjust);
    root.fontSize = "";
  };
}

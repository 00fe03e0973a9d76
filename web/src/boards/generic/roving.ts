const WAYS: Record<string, [number, number]> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** Straight ahead is preferred to nearer but aside. */
const ASIDE_COSTS = 4;

function centre(element: Element): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** The element that an arrow key leads to, from the one on which it was pressed. */
export function nearest({ key, target }: KeyboardEvent, among: HTMLElement[]): HTMLElement | undefined {
  if (!WAYS[key] || !among.includes(target as HTMLElement)) return;
  const [[wayX, wayY], [fromX, fromY]] = [WAYS[key], centre(target as HTMLElement)];
  const ahead = among.flatMap((element) => {
    const [x, y] = centre(element);
    const [forward, aside] = [(x - fromX) * wayX + (y - fromY) * wayY, Math.abs((x - fromX) * wayY + (y - fromY) * wayX)];
    return forward > 1 ? [{ element, cost: forward + aside * ASIDE_COSTS }] : [];
  });
  return ahead.toSorted((a, b) => a.cost - b.cost)[0]?.element;
}

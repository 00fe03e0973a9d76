import { upTo } from "../../../parts/numbers";

// What the sheets' fields share. The numbers listed are a tap away, six to a phone's row; any other can be typed.

export const BASES = upTo(16, 5);
export const DIFFICULTIES = [5, 10, 15, 20, 25, 30];
export const MODIFIERS = [-10, -5, -3, -1, 3, 5];
export const UP_TO_FIVE = upTo(5, 0);

export const toggled = (list: number[], item: number) => (list.includes(item) ? list.filter((other) => other !== item) : [...list, item]);

/** The fields of a form that are no longer as they were. */
export const changes = <Fields extends object>(before: Fields, after: Fields) =>
  Object.fromEntries(Object.entries(after).filter(([name, value]) => value !== before[name as keyof Fields]));

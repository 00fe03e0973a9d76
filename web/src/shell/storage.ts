// A browser may forbid storage, or hold rubbish in it. The page then works on, and only forgets.

type Place = "localStorage" | "sessionStorage";

const FORMAT = 1;
const unsaved = new Map<string, unknown>();

export function recall<T>(place: Place, key: string): T | undefined {
  if (unsaved.has(key)) return unsaved.get(key) as T;
  try {
    const stored = JSON.parse(window[place].getItem(`tablee.${key}`) ?? "{}");
    return stored.format === FORMAT ? stored.value : undefined;
  } catch {
    return undefined;
  }
}

export function keep(place: Place, key: string, value: unknown): void {
  try {
    window[place].setItem(`tablee.${key}`, JSON.stringify({ format: FORMAT, value }));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

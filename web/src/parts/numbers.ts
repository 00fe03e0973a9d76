export const upTo = (last: number, first = 1) => Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);

/** "1:05". */
export const minutesAndSeconds = (seconds: number) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** The seats, best score first. Equal scores share a place, counted from 1. */
export function ranked(scores: number[]): { seat: number; score: number; place: number }[] {
  const placeOf = (score: number) => 1 + scores.filter((other) => other > score).length;
  return scores.map((score, seat) => ({ seat, score, place: placeOf(score) })).sort((one, other) => one.place - other.place);
}

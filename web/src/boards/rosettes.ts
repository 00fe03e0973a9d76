// An ornament and a colour for any word, always the same ones. They mean nothing, so they never contradict a name.

/** White letters can be read on each. */
const COLOURS = ["#b3303c", "#b4530f", "#8a6a0a", "#2e7d3a", "#0f766e", "#1f63b5", "#4b46b8", "#83389f", "#b02f76", "#7a4f2e"];
const FELTS = ["#1d5c46", "#17565f", "#24497a", "#4d5a25"];

/** Each points up from the origin, within a radius of 46. */
const PETALS = [
  "M0 0C-20-14-16-36 0-46 16-36 20-14 0 0Z",
  "M0 0C-26-22-16-45 0-45S26-22 0 0Z",
  "M0 0-14-24 0-47 14-24Z",
  "M0 0C-24-26-18-50-5-43L0-38 5-43C18-50 24-26 0 0Z",
  "M0 0-6-18-16-41Q0-48 16-41L6-18Z",
  "M0 0C-22-12-18-38 10-45 4-34 20-20 0 0Z",
  "M-4 0V-22C-20-18-21-36-8-35-9-49 9-49 8-35 21-36 20-18 4-22V0Z",
];
const HEARTS = ["M0-11A11 11 0 1 0 .01-11Z", "M0-14 14 0 0 14-14 0Z", "M0-13 11-6.5V6.5L0 13-11 6.5V-6.5Z"];

/** FNV-1a, then stirred so that ids that differ by one letter share nothing. */
function hash(word: string): number {
  let sum = 0x811c9dc5;
  for (const letter of word) sum = Math.imul(sum ^ letter.codePointAt(0)!, 0x01000193);
  sum = Math.imul(sum ^ (sum >>> 16), 0x85ebca6b);
  return (sum ^ (sum >>> 13)) >>> 0;
}

const pick = <T>(among: T[], word: string, trait: string) => among[hash(`${trait} ${word}`) % among.length];

/** Numbers go round the rainbow, so that neighbours differ. */
export const colourOf = (value: string | number) =>
  typeof value === "number" ? COLOURS[(Math.abs(Math.trunc(value)) + 4) % COLOURS.length] : pick(COLOURS, value, "colour");

export const feltOf = (game: string) => pick(FELTS, game, "felt");

/** SVG around the origin, within a radius of 50. Nothing of the word itself is written in it. */
export function ornament(word: string, colour: string): string {
  const [count, petal] = [pick([4, 5, 6, 8], word, "count"), pick(PETALS, word, "petal")];
  const ring = (shape: string, turn: number, scale: number, paint: string) =>
    Array.from({ length: count }, (_, n) => `<path d="${shape}" transform="rotate(${((n + turn) * 360) / count}) scale(${scale})" ${paint}/>`).join("");
  return [
    ring(PETALS[2], 0.5, 0.86, `fill="${pick(["#f2b632", "#fffaf0"], word, "rays")}"`),
    ring(petal, 0, 1, `fill="${colour}"`),
    ring(petal, 0, 0.66, 'fill="#fff" fill-opacity=".38" stroke="none"'),
    `<path d="${pick(HEARTS, word, "heart")}" fill="#f2b632"/><circle r="4" fill="#fffaf0" stroke-width="1.6"/>`,
  ].join("");
}

/** The address of a drawing, outlined in ink. */
export function pictureOf(box: string, drawing: string): string {
  const ink = 'stroke="#2b1a2e" stroke-width="2.4" stroke-linejoin="round"';
  return `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}" ${ink}>${drawing}</svg>`)}`;
}

export const rosette = (word: string, colour: string) => pictureOf("-50 -50 100 100", ornament(word, colour));

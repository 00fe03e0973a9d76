import { colourOf, feltOf, ornament, pictureOf } from "./rosettes";
import { filesOf, pictureIn } from "./shipped";

/** From the outermost card to the one on top. */
const FAN = [-2, 2, -1, 1, 0];

function card(word: string, place: number): string {
  const colour = colourOf(word);
  return `<g transform="rotate(${place * 15} 160 250)">
    <rect x="127" y="30" width="72" height="100" rx="7" stroke="none" opacity=".25"/>
    <rect x="124" y="26" width="72" height="100" rx="7" fill="#fffaf0"/>
    <rect x="129" y="31" width="62" height="90" rx="4" fill="${colour}" fill-opacity=".22" stroke="${colour}"/>
    <g transform="translate(160 76) scale(.58)">${ornament(word, colour)}</g>
  </g>`;
}

function drawnCover(game: string): string {
  const rays = Array.from({ length: 12 }, (_, ray) => `<path d="M160 150 140-80H180Z" transform="rotate(${ray * 20 - 110} 160 150)"/>`);
  return pictureOf(
    "0 0 320 180",
    `<rect width="320" height="180" fill="${feltOf(game)}" stroke="none"/>
    <g fill="#fff" opacity=".07" stroke="none">${rays.join("")}</g>
    ${FAN.map((place) => card(`${game} ${place}`, place)).join("")}
    <path d="M-5 160Q160 142 325 160V185H-5Z" fill="#7b4a26"/>
    <path d="M-5 166Q160 148 325 166" fill="none" stroke="#a8703f"/>`,
  );
}

/** The cover that a game ships, or else a fan of cards drawn from its id. */
export async function installedCover(game: string): Promise<string> {
  return pictureIn(await filesOf(game).catch(() => new Map()), "cover") ?? drawnCover(game);
}

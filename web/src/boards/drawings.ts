// The picture for a word: the game's own, or else one of ours for a common word, or else a rosette.

import { colourOf, rosette } from "./rosettes";
import { type Files, pictureIn } from "./shipped";

/** An `abstract` picture says nothing of its word. */
export type Drawing = { picture: string; colour: string; abstract: boolean };

const STOCK = import.meta.glob<string>("./art/*.svg", { eager: true, import: "default" });
const SAME_AS = new Map(
  Object.entries({
    acorn: "nut",
    bee: "wasp",
    cards: "card trick deck hand",
    coin: "gold money chip bid pot price",
    crown: "king leader",
    die: "dice roll",
    drop: "water",
    flame: "fire",
    heart: "life live health",
    hourglass: "round turn time",
    leaf: "leave wood food",
    mushroom: "cep",
    paper: "scroll letter",
    paw: "track",
    rock: "stone",
    shield: "armour armor",
    star: "point score",
  }).flatMap(([drawing, words]) => words.split(" ").map((word) => [word, drawing])),
);
const TINTS = new Map(
  Object.entries({
    "#b3303c": "red heart diamond",
    "#b4530f": "orange flame fire",
    "#8a6a0a": "yellow gold coin sun star crown",
    "#2e7d3a": "green leaf",
    "#1f63b5": "blue drop water",
    "#83389f": "purple",
    "#b02f76": "pink",
    "#7a4f2e": "brown",
    "#38303f": "black spade club",
    "#6f6a78": "white grey gray",
  }).flatMap(([colour, words]) => words.split(" ").map((word) => [word, colour])),
);

/** A word as it is, then its parts and their singulars: `red-keys` finds both a colour and a drawing. */
const forms = (word: string) => [word, ...word.toLowerCase().split(/[-_ ]/)].flatMap((part) => [part, part.replace(/s$/, "")]);

export class Drawings {
  readonly back: string;

  constructor(private files: Files) {
    this.back = this.shipped("back") ?? STOCK["./art/back.svg"];
  }

  shipped(word: string): string | undefined {
    return pictureIn(this.files, word) ?? pictureIn(this.files, word.replaceAll("_", "-"));
  }

  of(word: string): Drawing {
    const colour = forms(word).map((form) => TINTS.get(form)).find(Boolean) ?? colourOf(word);
    const stock = forms(word).map((form) => form !== "back" && STOCK[`./art/${SAME_AS.get(form) ?? form}.svg`]);
    const picture = this.shipped(word) ?? stock.find(Boolean);
    return { colour, picture: picture || rosette(word, colour), abstract: !picture };
  }
}

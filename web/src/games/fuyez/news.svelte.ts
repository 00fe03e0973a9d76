import { onNews } from "../../parts/news.svelte";
import type { Told } from "../../shell/types";
import { local, t } from "../../shell/words.svelte";
import { art, figureOf } from "./cards";
import { SOUNDS } from "./sounds";
import type { Game } from "./view";

export type Note = { picture?: string; title: string; text?: string };

const SHOWN_MS = 4000;
const HEADLINES: Record<string, string> = {
  "fits-nowhere": "card-back",
  "counted-out": "stumble",
  "sand-out": "tremor",
  "deck-out": "card-back",
  "rows-fell": "crevasse",
  fell: "crevasse",
  escaped: "exit",
};

/** What has just happened, or what was tapped, in a note that covers no button. Make it while a component starts. */
export class News {
  note = $state.raw<Note | null>(null);
  /** Goes up at each collapse. */
  quakes = $state(0);
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private game: Game) {
    onNews(game, (events) => this.#hear(events));
    $effect(() => () => clearTimeout(this.#timer));
  }

  show(note: Note): void {
    this.note = note;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.note = null), SHOWN_MS);
  }

  explain(subject: string, picture: string, more = ""): void {
    this.show({ picture: art(picture), title: t(`about-${subject}-title`), text: `${t(`about-${subject}`)} ${more}` });
  }

  explainEffect(card: string): void {
    this.show(this.#about(card));
  }

  #about(card: string): Note & { text: string } {
    const { name, text } = this.game.view.effects[card];
    return { picture: figureOf(card, this.game.view), title: local(name), text: local(text) };
  }

  #hear(events: Told[]): void {
    for (const { key } of events) SOUNDS[key]?.();
    if (events.some(({ key }) => key === "rows-fell")) this.quakes++;
    const effect = events.find(({ key }) => key === "drew-effect");
    const [first, ...others] = events.filter(({ key }) => key in HEADLINES);
    if (first) {
      const text = [...(effect ? [effect] : []), ...others].map((event) => this.game.say(event)).join(" ");
      this.show({ picture: art(HEADLINES[first.key]), title: this.game.say(first), text });
    } else if (effect) {
      const { picture, text } = this.#about(String(effect.args.card));
      const drawer = Number(effect.args.seat);
      // A card says "you", which everyone else would take for themselves.
      const told = drawer === this.game.seat ? text : t("card-tells", { name: this.game.name(drawer), text });
      this.show({ picture, title: this.game.say(effect), text: told });
    }
  }
}

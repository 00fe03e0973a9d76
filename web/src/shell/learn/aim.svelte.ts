import type { Lesson } from "./lesson.svelte";
import { askedInWords, type Box, bringIntoView, ceilingOf, find, nextTap, openSheet, visibleBox } from "./spots";

/** Boards scroll by themselves as a question opens. The lesson has the last word. */
const SETTLE_MS = 250;

/** What the coach points at, followed from frame to frame. Make it while a component starts. */
export class Aim {
  sheet = $state.raw<HTMLDialogElement | null>(null);
  /** The control to use next. */
  control = $state.raw<HTMLElement>();
  lit = $state.raw<Box[]>([]);
  pointed = $state.raw<Box>();
  shaded = $state(false);
  ceiling = $state(0);
  /** Whether the coach's own button is the way on. */
  reading = $state(false);

  /** The step in which the focus follows the hand, since the learner asked to be shown. */
  guiding: number | null = null;

  #focused?: HTMLElement;
  #spots: HTMLElement[] = [];
  #drawn = "";
  /** A turn that asks to close a sheet is over once that sheet has gone, however it went. */
  #closing: { turn: object; sheet: Element } | null = null;

  constructor(
    private lesson: Lesson,
    private board: HTMLElement,
  ) {
    $effect(() => {
      const follow = () => {
        frame = requestAnimationFrame(follow);
        this.#look();
      };
      let frame = requestAnimationFrame(follow);
      const onclick = ({ target }: Event) => {
        const tapped = nextTap(board, lesson.turn.taps);
        if (tapped?.contains(target as Node) && !openSheet(board)) lesson.proceed();
      };
      board.addEventListener("click", onclick, true);
      return () => {
        cancelAnimationFrame(frame);
        board.removeEventListener("click", onclick, true);
      };
    });

    $effect(() => {
      void [lesson.session, lesson.turn, lesson.slips, this.sheet, this.control];
      if (lesson.showing) return;
      const timer = setTimeout(() => this.reveal(), SETTLE_MS);
      return () => clearTimeout(timer);
    });
  }

  reveal(): void {
    this.#look();
    bringIntoView(this.board, this.control ? [this.control, ...this.#spots] : this.#spots);
  }

  guide(): void {
    this.guiding = this.lesson.index;
    this.#focused = undefined;
    this.reveal();
  }

  #look(): void {
    const { lesson, board } = this;
    const { turn, step, showing } = lesson;
    if (this.#closing && !this.#closing.sheet.isConnected) {
      if (this.#closing.turn === turn) lesson.proceed();
      this.#closing = null;
      return;
    }
    const sheet = (this.sheet = openSheet(board));
    const asked = board.inert ? askedInWords() : showing ? find(board, "[data-proceed]") : nextTap(board, turn.taps);
    this.#spots = showing ? [] : step.spots.flatMap((spot) => find(board, spot) ?? []);
    if (sheet && asked && !showing && !turn.move) this.#closing = { turn, sheet };
    const astray = sheet && !showing && turn.taps.length && !this.#spots.length;
    this.control = asked ?? (astray ? find(board, "dialog > header button") : undefined);
    if (this.guiding === lesson.index && this.control !== this.#focused && this.control?.matches(":enabled")) {
      (this.#focused = this.control).focus({ preventScroll: true });
    }
    this.shaded = this.#spots.length > 0 && !lesson.last;
    this.ceiling = ceilingOf(board);
    this.reading = !turn.move && !this.control;

    const pointed = this.control && visibleBox(board, this.control);
    const lit = this.#spots.flatMap((spot) => (spot === this.control ? [] : (visibleBox(board, spot) ?? [])));
    const drawn = JSON.stringify([pointed, lit]);
    if (drawn !== this.#drawn) [this.#drawn, this.pointed, this.lit] = [drawn, pointed, lit];
  }
}

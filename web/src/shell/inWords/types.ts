// What `GET /api/tables/{id}/words` gives, as docs/api.md describes it.

import type { Snippet } from "svelte";
import type { Session, Source } from "../session/session.svelte";
import type { Talk } from "../session/talk.svelte";
import type { Move } from "../types";

export type Section = { title: string; lines: { head: string; text: string }[]; shown: "always" | "once" | "asked" };
export type Sentence = { text: string; tone: "plain" | "heading" | "strong" | "minor" | "story" };

export type Blank = {
  name: string;
  label: string;
  kind: "number" | "text" | "tick" | "one" | "several";
  default: unknown;
  least: number;
  most: number;
  options: { label: string; value: unknown }[];
  optional: boolean;
};

export type Choice = { text: string; move: Move; blanks: Blank[]; hint: string; group: string; pressing: boolean };

export type Words = {
  version: number;
  match: number;
  seat: number | null;
  question: number | null;
  prompt: string;
  /** The prompt only says who is waited for. */
  idle: boolean;
  position: Section[];
  choices: Choice[];
  outcome: Section | null;
  events: Sentence[];
};

export type WordsProps = {
  source: Source;
  session: Session;
  afterGame: Snippet;
  /** A tutorial has no chat. */
  talk?: Talk;
  /** The move that a tutorial asks for. */
  asked?: Move | null;
};

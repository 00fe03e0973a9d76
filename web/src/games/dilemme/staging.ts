// Moves the pieces as each event is told. The server's next view replaces all of it.

import type { Session } from "../../shell/session/session.svelte";
import type { Args, Bilingual, Told } from "../../shell/types";
import { total } from "./council";
import { EFFECTS } from "./telling";
import type { AgendaId, Deal, Ending, Front, Hint, Picture, Promised, Resource, Side, Sign, View } from "./view";

/** A piece of the story that lies on the lectern, with what it has done so far. */
export type Tale = Picture & {
  kind: "outcome" | "envelope" | "ending" | "event";
  arc: Bilingual | null;
  signer: number | null;
  side: Side | null;
  label: Bilingual | null;
  ability: Bilingual | null;
  effects: Told[];
};

/** `counted` keeps the vote's count in sight once the stakes have left the table. */
export type Staged = View & { tale?: Tale; won?: Side; counted?: Record<Side, number> };
export type Game = Session<Staged>;

const TALES: Record<string, Tale["kind"]> = {
  "outcome-told": "outcome",
  "envelope-opened": "envelope",
  "arc-ended": "ending",
  "event-drawn": "event",
  "event-told": "event",
};
const DEAL_STATUS: Record<string, Deal["status"]> = {
  "offer-accepted": "bound",
  "offer-declined": "declined",
  "offer-withdrawn": "withdrawn",
  "offer-fell-through": "fell-through",
};

const words = (args: Args, name: string): Bilingual => ({ fr: String(args[`${name}_fr`] ?? ""), en: String(args[`${name}_en`] ?? "") });
const optional = (args: Args, name: string) => (args[`${name}_en`] ? words(args, name) : null);

function pictureIn(args: Args): Picture {
  return { title: words(args, "title"), text: words(args, "text"), figure: String(args.figure), scene: String(args.scene) };
}

function front(args: Args, side: Side): Front {
  const hints = String(args[`${side}_hints`]).split(" ").filter(Boolean);
  return {
    label: words(args, side),
    hints: hints.map((hint) => ({ what: hint.slice(1), sign: hint[0] === "+" ? "positive" : "negative" }) as Hint),
  };
}

function stageStory(view: Staged, event: Told): void {
  const { key, args } = event;
  if (key in TALES) {
    view.tale = {
      ...pictureIn(args),
      kind: TALES[key],
      arc: optional(args, "arc"),
      signer: "seat" in args ? Number(args.seat) : null,
      side: (args.side as Side) ?? null,
      label: optional(args, "label"),
      ability: optional(args, "ability"),
      effects: [],
    };
  } else if (EFFECTS.has(key)) {
    view.tale?.effects.push(event);
  } else if (key === "dilemma-read") {
    const [speaker, question, arc] = [words(args, "speaker"), words(args, "question"), optional(args, "arc")];
    view.card = { ...pictureIn(args), kind: "dilemma", arc, speaker, question, aye: front(args, "aye"), nay: front(args, "nay") };
    view.phase = "vote";
    view.tale = view.won = view.counted = undefined;
    view.deals = [];
    view.gifts = [];
    view.extra = { aye: 0, nay: 0 };
    for (const house of view.houses) Object.assign(house, { stance: null, stake: 0 });
  } else if (key === "king-dies" || key === "reign-ended") {
    view.ending = (args.ending as Ending) ?? "died";
  }
}

function stageRealm(view: Staged, { key, args }: Told): void {
  const track = view.tracks.find(({ resource }) => resource === args.resource);
  if (key === "resource-moved") {
    Object.assign(track!, { row: args.row, up: Boolean(args.up), momentum: Boolean(args.momentum) });
    view.stability.row = Number(args.stability);
  } else if (key === "resource-shifted") {
    track!.row = Number(args.row);
  } else if (key === "stability-moved") {
    view.stability.row = Number(args.row);
  } else if (key === "chronicle-signed") {
    track!.chronicles[Number(args.slot)] = { sign: args.sign as Sign, seat: Number(args.seat), age: 0, title: words(args, "title") };
  } else if (key === "time-passes") {
    view.time.skulls.push(Boolean(args.skull));
  } else if ("pool" in args) {
    view.pool = Number(args.pool);
  }
}

function stageCouncil(view: Staged, { key, args }: Told, me: number | null): void {
  const [seat, other, power, coins] = [args.seat, args.to_seat, args.power, args.coins].map(Number);
  const house = view.houses[seat];
  const gain = (who: number, what: "power" | "coins", amount: number) => {
    if (view.you && who === me) view.you[what] = Math.max(0, view.you[what] + amount);
  };
  const deal = view.deals.find(({ id }) => id === args.offer);
  if (deal && key in DEAL_STATUS) deal.status = DEAL_STATUS[key];

  switch (key) {
    case "voted":
    case "raised":
      house.stance ??= args.side as Side;
      house.stake += power;
      return gain(seat, "power", -power);
    case "passed":
      house.stance = args.aim as "power" | "moderator";
      if (args.aim === "moderator") view.moderator = seat;
      return;
    case "leader-taken":
      return void (view.leader = seat);
    case "moderator-taken":
      return void (view.moderator = seat);
    case "vote-won":
      view.counted = { aye: total(view, "aye"), nay: total(view, "nay") };
      return void (view.won = args.side as Side);
    case "passer-paid":
      view.pool -= power;
      gain(seat, "power", power);
      return gain(seat, "coins", 1);
    case "stakes-settled":
      return view.houses.forEach((voter, number) => {
        if (voter.stance !== view.won) gain(number, "power", voter.stake);
        voter.stake = 0;
      });
    case "offer-made":
      return void view.deals.push({ id: Number(args.offer), seat, to_seat: other, coins, power, promise: args.promise as Promised, status: "open" });
    case "offer-accepted":
    case "coins-given":
      gain(seat, "coins", -coins);
      return gain(other, "coins", coins);
    case "bid-won":
      return gain(seat, "coins", -coins);
    case "house-gains":
      if (args.what === "prestige" || args.what === "crave") house[args.what] += Number(args.amount);
      else gain(seat, args.what as "power" | "coins", Number(args.amount));
      return;
    case "open-agenda-taken":
      return void house.open_agendas.push({ resource: args.resource as Resource, sign: args.sign as Sign });
    case "agenda-picked":
      return void (house.has_agenda = true);
    case "your-agenda":
      if (view.you) view.you.agenda = args.agenda as AgendaId;
  }
}

export function stage(view: Staged, event: Told, seat: number | null): void {
  stageStory(view, event);
  stageRealm(view, event);
  stageCouncil(view, event, seat);
}

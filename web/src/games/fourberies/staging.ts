// Moves the pieces as each event tells. It decides nothing: the server's next view replaces whatever it did.

import type { Told } from "../../shell/types";
import { parse } from "./cards";
import type { Mood, Troupe, View } from "./view";

type Facts = Record<"seat" | "other_seat" | "city" | "other_city" | "ecus" | "figure" | "needle", number> &
  Record<"season" | "round" | "deck" | "on_stage", number> &
  Record<"card" | "request", string> & { mood: Mood };
type Step = (view: View, facts: Facts, troupe: Troupe) => unknown;

function remove(items: string[], item: string): void {
  if (items.includes(item)) items.splice(items.indexOf(item), 1);
}

function changeCast(troupe: Troupe, card: string, joins: boolean): void {
  const { family, value } = parse(card);
  if (joins) troupe.actors.push(card);
  else remove(troupe.actors, card);
  troupe.leaning += (family === "comedian") === joins ? value : -value;
}

function perform(troupe: Troupe, acrobat: string): void {
  remove(troupe.ready, acrobat);
  troupe.used.push(acrobat);
}

function setSail(view: View): void {
  if (view.phase === "resolution") return;
  view.phase = "resolution";
  for (const troupe of view.troupes) Object.assign(troupe, { voyage: [], chosen: false });
  for (const friend of view.friends) friend.voyage = 0;
  if (view.you) Object.assign(view.you, { route: [], friend: 0 });
}

function leavePort(view: View, phase: string): void {
  Object.assign(view, { phase, resolving: 0, ox: null });
  for (const troupe of view.troupes) troupe.galloping = false;
}

const arrive: Step = (view, { city }) => (view.resolving = city);
const takeCard: Step = (view, { city }) => view.cities[city - 1].pop();
const placeNeedle: Step = (view, { needle }) => (view.needle = needle);
const recall: Step = (_view, _facts, troupe) => (troupe.spent = []);

const pay =
  (reason: string): Step =>
  (view, { seat, figure, ecus, request }, troupe) => {
    troupe.ecus += ecus;
    view.shows.at(-1)?.payments.push({ seat, reason, figure, ecus, request });
  };

const STEPS: Record<string, Step> = {
  "season-begins": (view, { season, deck }) => {
    Object.assign(view, { season, deck, round: 1, rounds: Math.ceil(deck / view.cities.length), cities: view.cities.map(() => []) });
    for (const troupe of view.troupes) {
      Object.assign(troupe, { actors: [], leaning: 0, ready: [...troupe.ready, ...troupe.used], used: [] });
    }
  },
  "round-begins": (view, { round }) => {
    leavePort(view, "acrobats");
    view.round = round;
  },
  "last-call": (view) => leavePort(view, "last-call"),
  "card-dealt": (view, { city, card }) => {
    view.cities[city - 1].push(card);
    view.deck--;
  },
  "friend-drawn": (view, { city }) => view.you && (view.you.friend = city),

  "ox-used": (view, { seat, city }, troupe) => {
    perform(troupe, "ox");
    view.ox = { seat, city };
  },
  "horse-used": (_view, _facts, troupe) => {
    perform(troupe, "horse");
    troupe.galloping = true;
  },
  "monkey-used": (_view, _facts, troupe) => perform(troupe, "monkey"),
  "fox-used": (_view, _facts, troupe) => perform(troupe, "fox"),
  "magpie-used": ({ cities }, { city, other_city }, troupe) => {
    perform(troupe, "magpie");
    [cities[city - 1], cities[other_city - 1]] = [cities[other_city - 1], cities[city - 1]];
  },
  "cat-used": (_view, { card }, troupe) => {
    perform(troupe, "cat");
    changeCast(troupe, card, false);
  },

  sailed: (view, { city }, troupe) => {
    setSail(view);
    troupe.voyage.push(city);
    troupe.spent.push(city);
  },
  "friend-sailed": ({ friends }, { seat, city }) => {
    friends[seat].voyage = city;
    friends[seat].spent.push(city);
  },
  "friend-reshuffled": ({ friends }, { seat }) => (friends[seat].spent = []),
  "caravels-recalled": recall,
  "hand-refilled": recall,

  alone: arrive,
  "city-empty": arrive,
  "friend-ignored": arrive,
  clash: (view, { city }) => (view.resolving = view.clash = city),
  "friend-alone": (view, { city }) => {
    view.resolving = city;
    view.cities[city - 1] = [];
  },
  "purse-taken": (view, facts, troupe) => {
    takeCard(view, facts, troupe);
    troupe.ecus += facts.ecus;
  },
  "acrobat-joins": (view, facts, troupe) => {
    takeCard(view, facts, troupe);
    troupe.ready.push(facts.card);
  },
  "actor-joins": (view, facts, troupe) => {
    takeCard(view, facts, troupe);
    changeCast(troupe, facts.card, true);
  },
  "actor-walks-out": takeCard,
  "ecu-stolen": (view, { other_seat }, troupe) => {
    troupe.ecus++;
    view.troupes[other_seat].ecus--;
  },
  "stage-pays": (_view, { on_stage, ecus }, troupe) => Object.assign(troupe, { on_stage, ecus: troupe.ecus + ecus }),
  "fee-paid": (_view, _facts, troupe) => troupe.ecus--,
  "sent-to-court": (_view, { card }, troupe) => changeCast(troupe, card, false),

  "coin-tossed": placeNeedle,
  "needle-moves": placeNeedle,
  "managers-go-home": (view) => view.troupes.forEach((troupe) => (troupe.on_stage = 0)),

  "request-drawn": (_view, _facts, troupe) => troupe.secret_requests++,
  "request-discarded": (_view, _facts, troupe) => troupe.secret_requests--,
  "your-request": (view, { request }) => view.you?.requests.push(request),
  "your-discard": (view, { request }) => view.you && remove(view.you.requests, request),

  "show-begins": (view, { mood }) => {
    view.phase = "show";
    view.shows.push({ mood, payments: [] });
    for (const troupe of view.troupes) troupe.chosen = false;
  },
  "request-revealed": (view, { request }, troupe) => {
    troupe.secret_requests--;
    troupe.revealed.push(request);
    if (view.you) remove(view.you.requests, request);
  },
  "paid-for-actors": pay("actors"),
  "paid-for-balance": pay("balance"),
  "paid-for-best": pay("best"),
  "paid-for-request": pay("request"),
};

export function stage(view: View, { key, args }: Told): void {
  const facts = args as Facts;
  // A clash's cards stay while it is told, to show what was lost.
  if (view.clash && key !== "clash-echoes") {
    view.cities[view.clash - 1] = [];
    delete view.clash;
  }
  STEPS[key]?.(view, facts, view.troupes[facts.seat]);
}

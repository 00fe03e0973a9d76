// Moves cards and chips as each event tells. It decides nothing: the server's next view replaces whatever it did.

import type { Told } from "../../shell/types";
import { cardOf } from "./cards";
import { type Player, TABLEAU, type View } from "./view";

type Facts = Record<"seat" | "other_seat" | "leader_seat" | "amount" | "total" | "left" | "cards", number> &
  Record<"deal" | "dealer_seat" | "stock" | "round" | "rank" | "strength", number> &
  Record<"kind" | "colour" | "main" | "ally" | "used" | "hand_fr" | "hand_en", string>;
type Step = (view: View, facts: Facts, player: Player) => unknown;

/** Where a sacrificed flower lay, until its replacement is drawn. */
export const GAP = "";

const LOWEST_RANK = 19;

function outdate(view: View, player: Player): void {
  player.hope = null;
  if (view.odds) view.odds.stale = true;
}

function gather(view: View): void {
  for (const player of view.seats) Object.assign(player, { paid: player.paid + player.bet, bet: 0 });
}

const pay: Step = (view, { amount, total, left }, player) => {
  Object.assign(player, { status: "in", chips: left, bet: total });
  view.pot += amount;
};

const collect: Step = (view, { seat, amount }, player) => {
  gather(view);
  Object.assign(view, { collecting: seat, odds: null });
  delete view.trial;
  player.chips += amount;
  view.pot -= amount;
};

const read: Step = (_view, { rank, strength, main, ally, used, hand_fr, hand_en }, player) => {
  player.hand = { rank, strength, main, ally, used: used.split(" "), name: { fr: hand_fr, en: hand_en }, eggs: {} };
};

const lead: Step = (view, { cards }) => (view.due += cards);

const STEPS: Record<string, Step> = {
  // A slow phone skips views, so the next deal may be told before its first view comes.
  "deal-begins": (view, { deal, dealer_seat, stock }) => {
    Object.assign(view, { deal, dealer: dealer_seat, stock, round: 0, due: 1, pots: [], discards: [], odds: null });
    delete view.collecting;
    for (const player of view.seats) {
      const status = player.chips ? "invited" : "broke";
      Object.assign(player, { status, cards: [], face_down: player.chips ? TABLEAU : 0, paid: 0, hope: null });
      Object.assign(player.hand, { rank: LOWEST_RANK, strength: 0, used: [], eggs: {} });
    }
  },
  rebought: (_view, { amount }, player) => Object.assign(player, { chips: amount, rebuys: player.rebuys + 1 }),
  opened: pay,
  matched: pay,
  "bet-made": pay,
  called: pay,
  raised: pay,
  "sat-out": (_view, _facts, player) => (player.status = "sat-out"),
  folded: (_view, _facts, player) => (player.status = "folded"),
  "chips-returned": (view, { amount }, player) => {
    player.bet -= amount;
    player.chips += amount;
    view.pot -= amount;
  },

  "round-begins": (view, { round, leader_seat }) => {
    gather(view);
    Object.assign(view, { round, leader: leader_seat });
  },
  led: lead,
  "lead-forced": lead,

  "card-turned": (view, facts, player) => {
    player.cards.push(cardOf(facts));
    player.face_down = TABLEAU - player.cards.length;
    outdate(view, player);
  },
  "flower-sacrificed": (_view, facts, { cards }) => (cards[cards.indexOf(cardOf(facts))] = GAP),
  "card-drawn": (view, facts, player) => {
    player.cards[player.cards.indexOf(GAP)] = cardOf(facts);
    view.stock--;
    outdate(view, player);
  },
  "tableau-reads": read,
  "tableau-rearranged": read,

  showdown: (view) => {
    gather(view);
    view.odds = null;
  },
  accused: (view, { seat, other_seat }) => (view.trial = { seat, accused: [...(view.trial?.accused ?? []), other_seat] }),
  "fee-paid": (view, { amount }, player) => {
    player.chips -= amount;
    view.pot += amount;
  },
  "witness-turned": ({ trial }, facts) => trial && (trial.card = cardOf(facts)),
  "accusation-upheld": ({ trial }) => trial && (trial.upheld = true),
  "accusation-fails": ({ trial }) => trial && (trial.upheld = false),
  "pot-taken": collect,
  "pot-won": collect,
  "pot-shared": collect,
};

export function stage(view: View, { key, args }: Told): void {
  const facts = args as Facts;
  STEPS[key]?.(view, facts, view.seats[facts.seat]);
}

"""The position as JSON. Saved games depend on these names: `load` must go on reading every form it ever saved."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tablee.engine.values import Json, copy_json
from tablee.games.dilemme.rules import facts, inheritance, reports
from tablee.games.dilemme.rules.content import Card
from tablee.games.dilemme.rules.pieces import Deal, Entry, House, in_order
from tablee.games.dilemme.rules.stand_ins import STAND_IN_BY_ID

if TYPE_CHECKING:
    from tablee.games.dilemme.rules.state import Dilemme


def _of_this_reign(game: Dilemme) -> list[Entry]:
    return [entry for entry in in_order(game.tale) if entry.reign == game.reign]


def save(game: Dilemme) -> Json:
    return {
        "format": 1,
        "memory": inheritance.remember(game),
        "entries": [{"guessed": one.guessed, "effects": reports.as_json(one.effects)} for one in _of_this_reign(game)],
        "tops": [entry.page.id for entry in game.tops.values()],
        "houses": [_save_house(house) for house in game.houses],
        "phase": game.phase,
        "moment": game.moment,
        "blind": game.blind,
        "rows": game.rows.copy(),
        "rising": game.rising.copy(),
        "momentum": game.momentum.copy(),
        "stability": game.stability,
        "pool": game.pool,
        "leader": game.leader,
        "moderator": game.moderator,
        "legacy": reports.as_json(game.legacy),
        "draft": game.draft.copy(),
        "hand": game.hand.copy(),
        "aside": game.aside,
        "deck": [card.id for card in game.deck],
        "immediates": [card.id for card in game.immediates],
        "skulls": game.skulls.copy(),
        "time_due": game.time_due,
        "card": None if game.card is None else game.card.id,
        "steady": game.steady.copy(),
        "extra": game.extra.copy(),
        "verdict": game.verdict,
        "deals": [
            [one.id, one.payer, one.promiser, one.coins, one.promise, one.power, one.status] for one in game.deals
        ],
        "gifts": [[giver, receiver, coins] for giver, receiver, coins in game.gifts],
        "offers_made": game.offers_made,
        "ending": game.ending,
        "scores": copy_json(game.scores),
        "feats": reports.as_json(game.feats),
        "next_king": game.next_king,
        "finale_next": game.finale_next,
        "crown": game.crown,
    }


def load(game: Dilemme, data: Json) -> None:
    inheritance.recall(game, data["memory"])
    for entry, kept in zip(_of_this_reign(game), data["entries"], strict=True):
        entry.guessed, entry.effects = kept["guessed"], reports.from_json(kept["effects"])
    for envelope_id in data["tops"]:
        top = facts.latest(game.tale, envelope_id)
        assert top is not None
        game.tops[top.page.arc] = top
    for seat, kept in enumerate(data["houses"]):
        _load_house(game.houses[seat], kept, bool(data["aside"]) and not data["scores"])
    game.sitting = [seat for seat, house in enumerate(game.houses) if house.present]
    game.phase = data["phase"]
    game.moment = data["moment"]
    game.blind = data["blind"]
    game.rows = list(data["rows"])
    game.rising = list(data["rising"])
    game.momentum = list(data["momentum"])
    game.stability = data["stability"]
    game.pool = data["pool"]
    game.leader = data["leader"]
    game.moderator = data["moderator"]
    game.legacy = reports.from_json(data["legacy"])
    game.draft = list(data["draft"])
    game.hand = list(data["hand"])
    game.aside = data["aside"]
    game.deck = [_card(game, card_id) for card_id in data["deck"]]
    game.immediates = [_card(game, card_id) for card_id in data["immediates"]]
    game.skulls = list(data["skulls"])
    game.time_due = data["time_due"]
    game.card = None if data["card"] is None else _card(game, data["card"])
    game.steady = list(data["steady"])
    game.extra = list(data["extra"])
    game.verdict = data["verdict"]
    game.deals = [Deal(*deal) for deal in data["deals"]]
    game.gifts = [(giver, receiver, coins) for giver, receiver, coins in data["gifts"]]
    game.offers_made = data["offers_made"]
    game.ending = data["ending"]
    game.scores = copy_json(data["scores"])
    game.feats = reports.from_json(data["feats"])
    game.next_king = data["next_king"]
    game.finale_next = data["finale_next"]
    game.crown = data["crown"]


def _card(game: Dilemme, card_id: str) -> Card:
    return game.content.cards.get(card_id) or STAND_IN_BY_ID[card_id]


def _save_house(house: House) -> Json:
    return {
        "veiled": house.veiled,
        "present": house.present,
        "power": house.power,
        "coins": house.coins,
        "unseen": [house.unseen_power, house.unseen_coins],
        "agenda": house.agenda,
        "open_agendas": [[resource, sign] for resource, sign in house.open_agendas],
        "tally": house.tally.copy(),
        "stance": house.stance,
        "stake": house.stake,
        "turns": house.turns,
        "dealings": house.dealings,
        "bid": house.bid,
        "sworn_stance": house.sworn_stance,
        "sworn_stake": house.sworn_stake,
        "sworn_to_hold": house.sworn_to_hold,
        "sworn_tie": house.sworn_tie,
        "sworn_favourite": house.sworn_favourite,
    }


def _load_house(house: House, data: Json, mid_reign: bool) -> None:
    house.veiled = data["veiled"]
    house.present = data["present"]
    house.power = data["power"]
    house.coins = data["coins"]
    if "unseen" in data:
        house.unseen_power, house.unseen_coins = data["unseen"]
    elif mid_reign and house.present:  # saved before the table kept count
        house.unseen_power = sum([goal.power for goal in house.bonuses()])
        house.unseen_coins = sum([goal.coins for goal in house.bonuses()])
    house.agenda = data["agenda"]
    house.open_agendas = [(resource, sign) for resource, sign in data["open_agendas"]]
    house.tally = list(data["tally"])
    house.stance = data["stance"]
    house.stake = data["stake"]
    house.turns = data["turns"]
    house.dealings = data["dealings"]
    house.bid = data["bid"]
    house.sworn_stance = data["sworn_stance"]
    house.sworn_stake = data["sworn_stake"]
    house.sworn_to_hold = data["sworn_to_hold"]
    house.sworn_tie = data["sworn_tie"]
    house.sworn_favourite = data["sworn_favourite"]

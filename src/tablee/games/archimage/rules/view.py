"""What is on the table. It is the same for everyone, and is built without touching a face-down card."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from tablee.engine.values import Json, copy_json
from tablee.games.archimage.rules import answers, betting, flow, privilege, questions, settling, tableaux
from tablee.games.archimage.rules.cards import IDS, card_ids, card_numbers, card_set, cards_in
from tablee.games.archimage.rules.odds import TABLE_EFFORT, odds_of
from tablee.games.archimage.rules.player import IN, INVITED
from tablee.games.archimage.rules.pots import pots
from tablee.games.archimage.rules.ranking import strength_of
from tablee.games.archimage.rules.reading import Reading

if TYPE_CHECKING:
    from tablee.games.archimage.rules.state import Archimage


_WITH_ODDS: Final = [questions.MATCHING, questions.LEADING, questions.BETTING, questions.LAST_CARD]


def build(game: Archimage) -> Json:
    unseen = tableaux.unseen(game)
    return {
        "deal": game.deal,
        "deals": game.setup.options["deals"],
        "round": game.round,
        "asking": game.asking,
        "dealer": game.dealer,
        "leader": game.leader,
        "due": game.due,
        "stake": game.stake,
        "stock": len(game.stock),
        "discards": card_ids(game.discards),
        "pot": game.pot(),
        "pots": [{"amount": pot.amount, "seats": pot.seats} for pot in pots(game)],
        "seats": [_seat(game, seat, unseen) for seat in range(game.players)],
        "odds": _odds(game, unseen),
        "wager": _wager(game),
        "accusation": _accusation(game) if game.asking == questions.ACCUSING else None,
        "last_deal": _last_deal(game),
        "names": {key: {"fr": noun.fr, "en": noun.en} for key, noun in game.names.nouns.items()},
    }


def _seat(game: Archimage, seat: int, unseen: int) -> Json:
    player = game.seats[seat]
    held = card_set(player.up)
    return {
        "status": player.status,
        "chips": player.chips,
        "bet": player.bet,
        "paid": player.paid,
        "rebuys": player.rebuys,
        "score": game.score(seat),
        "cards": card_ids(player.up),
        "face_down": len(player.down),
        "hand": _hand(game, held),
        "hope": _hope(game, held, unseen) if player.status == IN and player.down else None,
    }


def _hand(game: Archimage, held: int) -> Json:
    reading = Reading(held)
    main, ally = reading.words()
    return {
        "rank": reading.rank,
        "strength": reading.strength,
        "name": game.names.say(reading),
        "main": main,
        "ally": ally,
        "used": card_ids(reading.used()),
        "eggs": {IDS[egg]: _described(card) for egg, card in reading.stand_ins.items()},
    }


def _described(card: int) -> Json:
    """A card that may be lying face down anywhere. Ids are kept for those that have been seen."""
    kind, _, colour = IDS[card].partition("-")
    return {"kind": kind, "colour": colour}


def _hope(game: Archimage, held: int, unseen: int) -> Json | None:
    """The unseen cards that would each make a tableau stronger, and the best that one of them makes."""
    now = strength_of(held)
    outs = [card for card in cards_in(unseen) if strength_of(held | 1 << card) > now]
    if not outs:
        return None
    best = max(outs, key=lambda card: strength_of(held | 1 << card))
    return {"cards": [_described(card) for card in outs], "name": game.names.say(Reading(held | 1 << best))}


def _odds(game: Archimage, unseen: int) -> Json | None:
    seats = [seat for seat, player in enumerate(game.seats) if player.status in (IN, INVITED)]
    if not game.setup.options["odds"] or game.asking not in _WITH_ODDS:
        return None
    odds = odds_of(tuple([card_set(game.seats[seat].up) for seat in seats]), unseen, TABLE_EFFORT)
    chances = [round(odds.chances[seats.index(seat)], 6) if seat in seats else None for seat in range(game.players)]
    return {"chances": chances, "exact": odds.exact, "error": round(odds.error, 6), "endings": odds.endings}


def _wager(game: Archimage) -> Json | None:
    """What the seat whose turn it is must pay to stay, and the amounts that it may name."""
    seat = game.turn
    if game.asking == questions.OPENING:
        return _offer(0, flow.opening_bounds(game), answers.opening_presets(game))
    if game.asking == questions.MATCHING:
        return _offer(min(game.stake, game.seats[seat].chips), (0, 0), {})
    if game.asking != questions.BETTING:
        return None
    owed = betting.to_call(game, seat)
    if betting.raise_barred(game, seat):
        return _offer(owed, (0, 0), {})
    return _offer(owed, betting.bounds(game, seat), betting.presets(game, seat))


def _offer(owed: int, bounds: tuple[int, int], presets: dict[int, str]) -> Json:
    named = [{"name": name, "amount": amount} for amount, name in presets.items()]
    return {"call": owed, "least": bounds[0], "most": bounds[1], "presets": named}


def _accusation(game: Archimage) -> Json:
    seat = game.turn
    return {
        "seat": seat,
        "accused": privilege.accused_by(game, seat),
        "fee": privilege.fee(game, seat),
        "chance": privilege.chance(game),
        "prize": settling.prize(game, seat),
    }


def _last_deal(game: Archimage) -> Json | None:
    if game.last_deal is None:
        return None
    account: Json = copy_json(game.last_deal)
    account["hands"] = [_hand(game, card_set(card_numbers(ids))) for ids in account["cards"]]
    return account

"""What happens in each city, from 1 to 8, once the travel cards are revealed."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from tablee.engine.values import Move
from tablee.games.fourberies.rules import king, moves
from tablee.games.fourberies.rules.cards import ACROBAT, CITIES, COMEDY, PURSE, TRAGEDY, Card, place_of, take_out
from tablee.games.fourberies.rules.city_sets import only
from tablee.games.fourberies.rules.seat_sets import just, lowest, several
from tablee.games.fourberies.rules.steps import COURT, NOBODY, STEAL
from tablee.games.fourberies.rules.troupe import MANAGERS

if TYPE_CHECKING:
    from tablee.games.fourberies.rules.state import Fourberies

# The actors who do something as they are hired, by level. A level 4 only acts.
RECALLER: Final = 1
THIEF: Final = 2
MANAGER: Final = 3
STAR: Final = 5


def reach_next_city(game: Fourberies) -> bool:
    """Begin on the next city that has a visitor. False if there is none."""
    visited: i64 = 0
    for troupe in game.troupes:
        visited |= troupe.route
    for friend in game.friends:
        visited |= only(friend.voyage)
    city = game.city + 1
    while city <= CITIES and not visited & only(city):
        city += 1
    if city > CITIES:
        game.city = 0
        return False
    game.city = city
    _arrive(game, city)
    return True


def _arrive(game: Fourberies, city: i64) -> None:
    players: i64 = 0
    friends: i64 = 0
    for seat, troupe in enumerate(game.troupes):
        if troupe.route & only(city):
            players |= just(seat)
    for seat, friend in enumerate(game.friends):
        if friend.voyage == city:
            friends |= just(seat)
    if friends and game.ox_seat != NOBODY and players & just(game.ox_seat):
        friends = 0
        if game.heard:
            game.tell("friend-ignored", seat=game.ox_seat, city=city)
    game.courtiers = players
    cards = game.cities[city - 1]
    if not cards:
        game.drawers = players
        if game.heard:
            game.tell("city-empty", city=city)
    elif several(players) or several(friends) or (players != 0 and friends != 0):
        game.drawers = players
        _clash(game, city, cards)
    elif players:
        game.taker = lowest(players)
        if game.heard:
            game.tell("alone", seat=game.taker, city=city)
    else:
        _discard_all(game, cards)
        if game.heard:
            game.tell("friend-alone", seat=lowest(friends), city=city)


def _clash(game: Fourberies, city: i64, cards: list[Card]) -> None:
    comedy, tragedy = _levels(cards, COMEDY), _levels(cards, TRAGEDY)
    _discard_all(game, cards)
    if game.heard:
        game.tell("clash", city=city)
    if comedy or tragedy:
        if game.heard:
            game.tell("clash-echoes", city=city, comedy=comedy, tragedy=tragedy)
        king.sway(game, comedy - tragedy)


def _levels(cards: list[Card], side: i64) -> i64:
    total: i64 = 0
    for card in cards:
        if card.side == side:
            total += card.value
    return total


def _discard_all(game: Fourberies, cards: list[Card]) -> None:
    game.discards.extend(cards)
    cards.clear()


def finish_city(game: Fourberies) -> bool:
    """The lone visitor takes the cards, last laid first. Then the court is offered."""
    if game.taker != NOBODY:
        cards = game.cities[game.city - 1]
        while cards:
            if _take(game, game.taker, cards.pop()):
                return True
        game.taker = NOBODY
    while game.courtiers:
        seat: i64 = lowest(game.courtiers)
        game.courtiers ^= just(seat)
        troupe = game.troupes[seat]
        if troupe.hired and not troupe.courted:
            game.put(COURT, just(seat))
            return True
    return False


def _take(game: Fourberies, seat: i64, card: Card) -> bool:
    """True if the card raised a question, which the rest of the city's cards wait for."""
    troupe = game.troupes[seat]
    if card.family == PURSE:
        troupe.ecus += card.value
        troupe.from_purses += card.value
        game.discards.append(card)
        if game.heard:
            game.tell("purse-taken", seat=seat, city=game.city, card=card.id, ecus=card.value)
    elif card.family == ACROBAT:
        troupe.ready.append(card)
        if game.heard:
            game.tell("acrobat-joins", seat=seat, city=game.city, card=card.id)
    elif card.value == STAR and troupe.ecus == 0:
        game.discards.append(card)
        if game.heard:
            game.tell("actor-walks-out", seat=seat, city=game.city, card=card.id)
    else:
        troupe.actors.append(card)
        troupe.hired.append(card)
        if game.heard:
            game.tell("actor-joins", seat=seat, city=game.city, card=card.id)
        return _actor_effect(game, seat, card)
    return False


def _actor_effect(game: Fourberies, seat: i64, actor: Card) -> bool:
    troupe = game.troupes[seat]
    if actor.value == RECALLER:
        troupe.spent = 0
        if game.heard:
            game.tell("caravels-recalled", seat=seat, card=actor.id)
    elif actor.value == THIEF:
        return _offer_theft(game, seat)
    elif actor.value == MANAGER:
        troupe.on_stage = min(MANAGERS, troupe.on_stage + 1)
        takings = king.managers_on_stage(game)
        troupe.ecus += takings
        troupe.from_stage += takings
        if game.heard:
            game.tell("stage-pays", seat=seat, card=actor.id, on_stage=troupe.on_stage, ecus=takings)
    elif actor.value == STAR:
        troupe.ecus -= 1
        troupe.fees += 1
        if game.heard:
            game.tell("fee-paid", seat=seat, card=actor.id)
    return False


def _offer_theft(game: Fourberies, seat: i64) -> bool:
    victims = _victims(game, seat)
    if several(victims):
        game.put(STEAL, just(seat))
        return True
    if victims:
        steal(game, seat, lowest(victims))
    elif game.heard:
        game.tell("nothing-to-steal", seat=seat)
    return False


def _victims(game: Fourberies, thief: i64) -> i64:
    victims: i64 = 0
    for seat, troupe in enumerate(game.troupes):
        if seat != thief and troupe.ecus > 0:
            victims |= just(seat)
    return victims


def steal_choices(game: Fourberies, seat: i64) -> list[Move]:
    return moves.THEFTS[_victims(game, seat)].copy()


def steal(game: Fourberies, seat: i64, victim: i64) -> None:
    game.troupes[victim].ecus -= 1
    game.troupes[victim].robbed += 1
    game.troupes[seat].ecus += 1
    game.troupes[seat].stolen += 1
    if game.heard:
        game.tell("ecu-stolen", seat=seat, other_seat=victim)


def court_choices(game: Fourberies, seat: i64) -> list[Move]:
    listed = [moves.PASS]
    hired = game.troupes[seat].hired
    for place, actor in enumerate(hired):
        if place_of(hired, actor) == place:
            listed.append(actor.court_move)
    return listed


def answer_court(game: Fourberies, seat: i64, move: Move) -> None:
    if move.type == "pass":
        if game.heard:
            game.tell("court-declined", seat=seat)
        return
    troupe = game.troupes[seat]
    actor = game.content.card_by_id[move.args["card"]]
    troupe.courted = True
    take_out(troupe.hired, actor)
    take_out(troupe.actors, actor)
    game.discards.append(actor)
    if game.heard:
        game.tell("sent-to-court", seat=seat, card=actor.id)
    king.sway(game, actor.side * actor.value)

"""What happens in each city, from 1 to 8, once the travel cards are revealed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tablee.engine.values import Move
from tablee.games.fourberies.rules import king, moves
from tablee.games.fourberies.rules.cards import ACROBAT, CITIES, COMEDY, PURSE, TRAGEDY, Card, distinct
from tablee.games.fourberies.rules.city_sets import only
from tablee.games.fourberies.rules.steps import COURT, NOBODY, STEAL
from tablee.games.fourberies.rules.troupe import MANAGERS

if TYPE_CHECKING:
    from tablee.games.fourberies.rules.state import Fourberies


def reach_next_city(game: Fourberies) -> bool:
    """Begin on the next city that has a visitor. False if there is none."""
    visited = 0
    for troupe in game.troupes:
        visited |= troupe.route
    for friend in game.friends:
        visited |= only(friend.voyage)
    for city in range(game.city + 1, CITIES + 1):
        if visited & only(city):
            game.city = city
            _arrive(game, city)
            return True
    game.city = 0
    return False


def _arrive(game: Fourberies, city: int) -> None:
    players = [seat for seat, troupe in enumerate(game.troupes) if troupe.route & only(city)]
    friends = [seat for seat, friend in enumerate(game.friends) if friend.voyage == city]
    if friends and game.ox_seat in players:
        friends = []
        if game.heard:
            game.tell("friend-ignored", seat=game.ox_seat, city=city)
    game.courtiers = players
    cards = game.cities[city - 1]
    if not cards:
        game.drawers = players.copy()
        if game.heard:
            game.tell("city-empty", city=city)
    elif len(players) + len(friends) > 1:
        game.drawers = players.copy()
        _clash(game, city, cards)
    elif players:
        game.taker = players[0]
        if game.heard:
            game.tell("alone", seat=game.taker, city=city)
    else:
        _discard_all(game, cards)
        if game.heard:
            game.tell("friend-alone", seat=friends[0], city=city)


def _clash(game: Fourberies, city: int, cards: list[Card]) -> None:
    comedy, tragedy = _levels(cards, COMEDY), _levels(cards, TRAGEDY)
    _discard_all(game, cards)
    if game.heard:
        game.tell("clash", city=city)
    if comedy or tragedy:
        if game.heard:
            game.tell("clash-echoes", city=city, comedy=comedy, tragedy=tragedy)
        king.sway(game, comedy - tragedy)


def _levels(cards: list[Card], side: int) -> int:
    return sum(card.value for card in cards if card.side == side)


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
        seat = game.courtiers.pop(0)
        troupe = game.troupes[seat]
        if troupe.hired and not troupe.courted:
            game.put(COURT, [seat])
            return True
    return False


def _take(game: Fourberies, seat: int, card: Card) -> bool:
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
    elif card.value == 5 and troupe.ecus == 0:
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


def _actor_effect(game: Fourberies, seat: int, actor: Card) -> bool:
    troupe = game.troupes[seat]
    if actor.value == 1:
        troupe.spent = 0
        if game.heard:
            game.tell("caravels-recalled", seat=seat, card=actor.id)
    elif actor.value == 2:
        return _offer_theft(game, seat)
    elif actor.value == 3:
        troupe.on_stage = min(MANAGERS, troupe.on_stage + 1)
        takings = king.managers_on_stage(game)
        troupe.ecus += takings
        troupe.from_stage += takings
        if game.heard:
            game.tell("stage-pays", seat=seat, card=actor.id, on_stage=troupe.on_stage, ecus=takings)
    elif actor.value == 5:
        troupe.ecus -= 1
        troupe.fees += 1
        if game.heard:
            game.tell("fee-paid", seat=seat, card=actor.id)
    return False


def _offer_theft(game: Fourberies, seat: int) -> bool:
    victims = _victims(game, seat)
    if len(victims) > 1:
        game.put(STEAL, [seat])
        return True
    if victims:
        steal(game, seat, victims[0])
    elif game.heard:
        game.tell("nothing-to-steal", seat=seat)
    return False


def _victims(game: Fourberies, thief: int) -> list[int]:
    return [seat for seat, troupe in enumerate(game.troupes) if seat != thief and troupe.ecus > 0]


def steal_choices(game: Fourberies, seat: int) -> list[Move]:
    return [moves.STEAL_FROM[victim] for victim in _victims(game, seat)]


def steal(game: Fourberies, seat: int, victim: int) -> None:
    game.troupes[victim].ecus -= 1
    game.troupes[victim].robbed += 1
    game.troupes[seat].ecus += 1
    game.troupes[seat].stolen += 1
    if game.heard:
        game.tell("ecu-stolen", seat=seat, other_seat=victim)


def court_choices(game: Fourberies, seat: int) -> list[Move]:
    listed = [moves.PASS]
    for actor in distinct(game.troupes[seat].hired):
        listed.append(actor.court_move)
    return listed


def answer_court(game: Fourberies, seat: int, move: Move) -> None:
    if move.type == "pass":
        if game.heard:
            game.tell("court-declined", seat=seat)
        return
    troupe = game.troupes[seat]
    actor = game.content.card_by_id[move.args["card"]]
    troupe.courted = True
    troupe.hired.remove(actor)
    troupe.actors.remove(actor)
    game.discards.append(actor)
    if game.heard:
        game.tell("sent-to-court", seat=seat, card=actor.id)
    king.sway(game, king.pull(game, move))

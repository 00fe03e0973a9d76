"""The window in which seats use their acrobats, one seat after another."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tablee.engine.values import Move
from tablee.games.fourberies.rules import king, moves
from tablee.games.fourberies.rules.cards import distinct
from tablee.games.fourberies.rules.city_sets import ALL_CITIES
from tablee.games.fourberies.rules.steps import ACROBATS, LAST_CALL, NOBODY

if TYPE_CHECKING:
    from tablee.games.fourberies.rules.state import Fourberies


def open_window(game: Fourberies, phase: str) -> None:
    game.phase = phase
    players = len(game.troupes)
    game.window = [(game.first_seat + turn) % players for turn in range(players)]


def ask_next(game: Fourberies) -> bool:
    """Ask the next seat that has an acrobat it can use. It is asked again after each one that it uses."""
    while game.window:
        seat = game.window[0]
        for card in game.troupes[seat].ready:
            if _uses(game, seat, card.id):
                game.put(ACROBATS, [seat])
                return True
        game.window.pop(0)
    return False


def choices(game: Fourberies, seat: int) -> list[Move]:
    listed = [moves.PASS]
    for card in distinct(game.troupes[seat].ready):
        listed.extend(_uses(game, seat, card.id))
    return listed


def _uses(game: Fourberies, seat: int, power: str) -> list[Move]:
    troupe = game.troupes[seat]
    if power == "monkey":
        return moves.MONKEY
    if power == "fox":
        return [moves.FOX]
    if power == "cat":
        return [actor.cat_move for actor in distinct(troupe.actors)]
    if game.phase == LAST_CALL:
        return []
    if power == "magpie":
        return moves.MAGPIE
    if power == "horse" and game.ox_seat == NOBODY and not troupe.galloping:
        return [moves.HORSE]
    if power == "ox" and game.ox_seat == NOBODY and not any(other.galloping for other in game.troupes):
        return moves.OXEN[ALL_CITIES & ~troupe.spent]
    return []


def use(game: Fourberies, seat: int, move: Move) -> None:
    power = move.type
    if power == "pass":
        game.window.pop(0)
        if game.heard:
            game.tell("acrobats-rest", seat=seat)
        return
    troupe = game.troupes[seat]
    acrobat = game.content.card_by_id[power]
    troupe.ready.remove(acrobat)
    troupe.used.append(acrobat)
    if power == "ox":
        _ox(game, seat, move)
    elif power == "horse":
        _horse(game, seat)
    elif power == "monkey":
        _monkey(game, seat, move)
    elif power == "fox":
        _fox(game, seat)
    elif power == "magpie":
        _magpie(game, seat, move.args["cities"][0], move.args["cities"][1])
    else:
        _cat(game, seat, move.args["card"])


def _ox(game: Fourberies, seat: int, move: Move) -> None:
    game.ox_seat = seat
    game.troupes[seat].route = moves.route_of(move)
    if game.heard:
        game.tell("ox-used", seat=seat, city=move.args["city"])


def _horse(game: Fourberies, seat: int) -> None:
    game.troupes[seat].galloping = True
    if game.heard:
        game.tell("horse-used", seat=seat)


def _monkey(game: Fourberies, seat: int, move: Move) -> None:
    if game.heard:
        game.tell("monkey-used", seat=seat, mood=move.args["toward"], steps=move.args["steps"])
    king.sway(game, king.pull(game, move))


def _fox(game: Fourberies, seat: int) -> None:
    game.drawers.append(seat)
    if game.heard:
        game.tell("fox-used", seat=seat)


def _magpie(game: Fourberies, seat: int, city: int, other: int) -> None:
    cities = game.cities
    cities[city - 1], cities[other - 1] = cities[other - 1], cities[city - 1]
    if game.heard:
        game.tell("magpie-used", seat=seat, city=city, other_city=other)


def _cat(game: Fourberies, seat: int, card_id: str) -> None:
    actor = game.content.card_by_id[card_id]
    game.troupes[seat].actors.remove(actor)
    game.discards.append(actor)
    if game.heard:
        game.tell("cat-used", seat=seat, card=card_id)

"""The window in which seats use their acrobats, one seat after another."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from tablee.engine.values import Move
from tablee.games.fourberies.rules import king, moves
from tablee.games.fourberies.rules.cards import CHAMELEON, distinct, take_out
from tablee.games.fourberies.rules.city_sets import ALL_CITIES
from tablee.games.fourberies.rules.seat_sets import just
from tablee.games.fourberies.rules.steps import ACROBATS, LAST_CALL, NOBODY
from tablee.games.fourberies.rules.troupe import Troupe

if TYPE_CHECKING:
    from tablee.games.fourberies.rules.state import Fourberies


def open_window(game: Fourberies, phase: str) -> None:
    game.phase = phase
    game.window = len(game.troupes)


def seat_in_window(game: Fourberies, left: i64) -> i64:
    """Whose turn it is when that many seats have not passed."""
    seat = game.first_seat - left
    return seat if seat >= 0 else seat + len(game.troupes)


def ask_next(game: Fourberies) -> bool:
    """Ask the next seat that has an acrobat it can use. It is asked again after each one that it uses."""
    while game.window:
        seat = seat_in_window(game, game.window)
        troupe = game.troupes[seat]
        for card in troupe.ready:
            if can_use(game, troupe, card.id):
                game.put(ACROBATS, just(seat))
                return True
        game.window -= 1
    return False


def can_use(game: Fourberies, troupe: Troupe, power: str) -> bool:
    if power == CHAMELEON:
        return False
    if power == "monkey" or power == "fox":
        return True
    if power == "cat":
        return len(troupe.actors) > 0
    if game.phase == LAST_CALL:
        return False
    if power == "magpie":
        return True
    if power == "horse":
        return game.ox_seat == NOBODY and not troupe.galloping
    return game.ox_seat == NOBODY and not any(other.galloping for other in game.troupes)


def choices(game: Fourberies, seat: i64) -> list[Move]:
    troupe = game.troupes[seat]
    listed = [moves.PASS]
    for card in distinct(troupe.ready):
        if can_use(game, troupe, card.id):
            listed.extend(_uses(troupe, card.id))
    return listed


def _uses(troupe: Troupe, power: str) -> list[Move]:
    if power == "monkey":
        return moves.MONKEY
    if power == "fox":
        return [moves.FOX]
    if power == "cat":
        return [actor.cat_move for actor in distinct(troupe.actors)]
    if power == "magpie":
        return moves.MAGPIE
    if power == "horse":
        return [moves.HORSE]
    return moves.OXEN[ALL_CITIES & ~troupe.spent]


def use(game: Fourberies, seat: i64, move: Move) -> None:
    power = move.type
    if power == "pass":
        game.window -= 1
        if game.heard:
            game.tell("acrobats-rest", seat=seat)
        return
    troupe = game.troupes[seat]
    acrobat = game.content.card_by_id[power]
    take_out(troupe.ready, acrobat)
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


def _ox(game: Fourberies, seat: i64, move: Move) -> None:
    game.ox_seat = seat
    game.troupes[seat].route = moves.route_of(move)
    if game.heard:
        game.tell("ox-used", seat=seat, city=move.args["city"])


def _horse(game: Fourberies, seat: i64) -> None:
    game.troupes[seat].galloping = True
    if game.heard:
        game.tell("horse-used", seat=seat)


def _monkey(game: Fourberies, seat: i64, move: Move) -> None:
    if game.heard:
        game.tell("monkey-used", seat=seat, mood=move.args["toward"], steps=move.args["steps"])
    king.sway(game, king.pull(game, move))


def _fox(game: Fourberies, seat: i64) -> None:
    game.drawers |= just(seat)
    if game.heard:
        game.tell("fox-used", seat=seat)


def _magpie(game: Fourberies, seat: i64, city: i64, other: i64) -> None:
    cities = game.cities
    cities[city - 1], cities[other - 1] = cities[other - 1], cities[city - 1]
    if game.heard:
        game.tell("magpie-used", seat=seat, city=city, other_city=other)


def _cat(game: Fourberies, seat: i64, card_id: str) -> None:
    actor = game.content.card_by_id[card_id]
    take_out(game.troupes[seat].actors, actor)
    game.discards.append(actor)
    if game.heard:
        game.tell("cat-used", seat=seat, card=card_id)

"""The actions of a turn."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from tablee.engine.values import Move
from tablee.games.fuyez.rules import laying, moves
from tablee.games.fuyez.rules.cards import FIRST_EFFECT, shape_of, turned
from tablee.games.fuyez.rules.maze import EMPTY, beside, cell_at, label
from tablee.games.fuyez.rules.pawn import ESCAPED
from tablee.games.fuyez.rules.stages import NOBODY

if TYPE_CHECKING:
    from tablee.games.fuyez.rules.state import Fuyez

DOUBLE: Final = 2  # what a grab or a removal costs


def legal(game: Fuyez, seat: int) -> list[Move]:
    found = [moves.DRAW, *of_the_pawn(game, seat)]
    double = game.actions >= DOUBLE
    for cell in game.maze.terrain():
        here = moves.at(cell)
        found.append(here.left)
        found.append(here.right)
        if double and game.standing_on(cell) == NOBODY:
            found.append(here.remove)
    found.append(moves.PASS)
    return found


def of_the_pawn(game: Fuyez, seat: int) -> list[Move]:
    """Its steps and grabs."""
    found: list[Move] = []
    for cell in _joined_to(game, seat):
        other = game.standing_on(cell)
        if other == NOBODY:
            found.append(moves.at(cell).move)
        elif game.actions >= DOUBLE:
            found.append(moves.GRAB[other])
    return found


def _joined_to(game: Fuyez, seat: int) -> list[int]:
    cell = game.pawns[seat].cell
    return [beside(cell, side) for side in range(4) if game.maze.joined(cell, side)]


def destinations(game: Fuyez, seat: int) -> list[int]:
    return [cell for cell in _joined_to(game, seat) if game.standing_on(cell) == NOBODY]


def apply(game: Fuyez, seat: int, move: Move) -> None:
    kind = move.type
    game.actions -= DOUBLE if kind == "grab" or kind == "remove" else 1
    if kind == "draw":
        _draw(game, seat)
    elif kind == "move":
        walk(game, seat, cell_at(move.args), "moved")
    elif kind == "rotate":
        cell = cell_at(move.args)
        spin(game, cell, 1 if move.args["way"] == "right" else -1)
        if game.heard:
            game.tell("rotated", seat=seat, cell=label(cell), way=move.args["way"])
    elif kind == "grab":
        other: int = move.args["seat"]
        game.pawns[seat].cell, game.pawns[other].cell = game.pawns[other].cell, game.pawns[seat].cell
        if game.heard:
            game.tell("grabbed", seat=seat, other_seat=other)
    elif kind == "remove":
        sink(game, cell_at(move.args))
        if game.heard:
            game.tell("removed", seat=seat, cell=label(cell_at(move.args)))
    else:
        game.actions = 0
        if game.heard:
            game.tell("stopped" if game.acted else "passed", seat=seat)
    game.acted = True


def _draw(game: Fuyez, seat: int) -> None:
    card = game.deck.draw()
    if game.heard:
        key = "drew-terrain" if card < FIRST_EFFECT else "drew-effect"
        game.tell(key, reveals=True, seat=seat, card=game.content.id_of(card))
    if card < FIRST_EFFECT:
        laying.take(game, [card])
    else:
        game.played.append(card)
        game.effect = card
        game.step = 0


def walk(game: Fuyez, seat: int, cell: int, told_as: str) -> None:
    game.pawns[seat].cell = cell
    if cell == game.maze.exit:
        game.pawns[seat].fate = ESCAPED
        game.tell("escaped", seat=seat)
    elif game.heard:
        game.tell(told_as, seat=seat, cell=label(cell))


def spin(game: Fuyez, cell: int, quarters: int) -> None:
    game.maze.put(cell, turned(game.maze.at(cell), quarters))


def sink(game: Fuyez, cell: int) -> None:
    game.deck.shuffle_in([shape_of(game.maze.at(cell))], game.rng)
    game.maze.put(cell, EMPTY)

"""Says why a move that is not legal is not."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from tablee.engine.values import Move, Refusal
from tablee.games.fuyez.rules import actions, clock
from tablee.games.fuyez.rules.cards import PATHS_NAMED, shape_of
from tablee.games.fuyez.rules.maze import EMPTY, beside, cell_at, is_terrain
from tablee.games.fuyez.rules.stages import ACT, LAY, LEAP, NOBODY, PICK, PULL, STAND

if TYPE_CHECKING:
    from tablee.games.fuyez.rules.state import Fuyez

_ANSWERS: Final = {
    STAND: ["stand"],
    ACT: ["draw", "move", "rotate", "grab", "remove", "pass"],
    LAY: ["lay"],
    PICK: ["pick"],
    PULL: ["pull"],
    LEAP: ["move"],
}


def explain(game: Fuyez, seat: int, move: Move) -> Refusal:
    if move.type == "count":
        return Refusal(_count(game, seat))
    if not game.waits_for(seat):
        return Refusal("not-your-turn")
    if move.type not in _ANSWERS[game.stage]:
        return Refusal("other-question", stage=game.stage)
    if game.stage == ACT:
        return Refusal(_action(game, seat, move))
    if game.stage == LAY:
        return Refusal(_lay(game, cell_at(move.args), PATHS_NAMED[move.args["paths"]]))
    return Refusal("not-your-card" if game.stage == STAND else "no-refuge" if game.stage == LEAP else "not-offered")


def _count(game: Fuyez, seat: int) -> str:
    if game.count > 0:
        return "count-runs"
    if not clock.is_playing(game):
        return "count-before-start"
    return "count-on-yourself" if seat == game.turn else "count-too-soon"


def _action(game: Fuyez, seat: int, move: Move) -> str:
    if move.type in ("grab", "remove") and game.actions < actions.DOUBLE:
        return "needs-two-actions"
    if move.type == "grab":
        return "out-of-reach"
    cell = cell_at(move.args)
    if move.type == "move":
        if all(beside(game.pawns[seat].cell, side) != cell for side in range(4)):
            return "one-card-at-a-time"
        return "no-path" if game.standing_on(cell) == NOBODY else "card-occupied"
    return "card-occupied" if is_terrain(game.maze.at(cell)) else "not-terrain"


def _lay(game: Fuyez, cell: int, paths: int) -> str:
    if shape_of(paths) not in game.hand:
        return "not-your-card"
    if not game.maze.is_ground(cell):
        return "no-ground"
    if game.maze.at(cell) != EMPTY:
        return "cell-taken"
    return "paths-disagree" if paths & game.maze.sides_invited(cell) else "continues-nothing"

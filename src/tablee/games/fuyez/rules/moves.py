"""Moves, built once: building them at each call would cost more than the rules do."""

from typing import Final, final

from tablee.engine.values import Move
from tablee.games.fuyez.rules.cards import PATH_NAMES
from tablee.games.fuyez.rules.maze import place_of

DRAW: Final = Move("draw")
PASS: Final = Move("pass")
COUNT: Final = Move("count")
GRAB: Final = [Move("grab", seat=seat) for seat in range(5)]
STAND_ON: Final = [Move("stand", paths=name) for name in PATH_NAMES]


@final
class CellMoves:
    def __init__(self, cell: int) -> None:
        place = place_of(cell)
        self.move = Move("move", **place)
        self.left = Move("rotate", **place, way="left")
        self.right = Move("rotate", **place, way="right")
        self.remove = Move("remove", **place)
        self.pick = Move("pick", **place)
        self.lay = [Move("lay", **place, paths=name) for name in PATH_NAMES]
        self.pull = [Move("pull", seat=seat, **place) for seat in range(5)]


_BY_CELL: Final[dict[int, CellMoves]] = {}


def at(cell: int) -> CellMoves:
    moves = _BY_CELL.get(cell)
    if moves is None:
        moves = _BY_CELL[cell] = CellMoves(cell)
    return moves

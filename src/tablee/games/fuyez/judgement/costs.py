"""What it costs to cross a card, and a row of them.

The search spends most of its time here, hence the machine integers and the five cells of a row written out.
"""

from typing import Final, final

from mypy_extensions import i64

from tablee.games.fuyez.rules.cards import ALL_SIDES, EAST, NORTH, SOUTH, WEST, turned
from tablee.games.fuyez.rules.maze import EMPTY, EXIT, WALL

#: Costs are in tenths of an action.
ACTION: Final = 10
NO_WAY: Final = 100_000
LAYING: Final = 25  # a draw, the time to lay, and the chance of a card that is no use
_EACH_NEIGHBOUR: Final = 3  # which a new card must agree with
_WALL: Final = 120  # the wait for the phase's end
UNBUILT: Final = LAYING + ACTION  # a cell to lay and to cross


def _quarters(count: int) -> int:
    return min(count % 4, -count % 4)


def _fewest_turns(paths: int, entry: int, way_out: int) -> int:
    """To come in by one side and leave by another. A card also turns under a pawn."""
    counts = [
        _quarters(first) + _quarters(second - first)
        for first in range(4)
        for second in range(4)
        if turned(paths, first) >> entry & 1 and turned(paths, second) >> way_out & 1
    ]
    return min(counts) if counts else 0


#: By a card's paths, three bits for each entry and way out.
_TURNS: Final = [
    sum(_fewest_turns(paths, way // 4, way % 4) << 3 * way for way in range(16)) for paths in range(ALL_SIDES + 1)
]


def _turning(turns: i64, entry: i64, way_out: i64) -> i64:
    return ACTION * (turns >> 12 * entry + 3 * way_out & 7)


def turning(paths: int, entry: int, way_out: int) -> int:
    """The cost of turning a card so as to cross it."""
    return _turning(_TURNS[paths], entry, way_out)


def opening(paths: int, side: int) -> int:
    """The cost of turning a card until that side is open."""
    return turning(paths, side, side)


@final
class Spot:
    """A cell, and by side the cost from stepping out of it."""

    def __init__(self, laying: i64) -> None:
        self.laying = laying
        self.held: i64 = EMPTY
        self.turns: i64 = 0
        self.terrain: i64 = 0
        self.toll: i64 = 0
        self.north: i64 = NO_WAY
        self.east: i64 = NO_WAY
        self.south: i64 = NO_WAY
        self.west: i64 = NO_WAY

    def hold(self, held: i64) -> None:
        if held != self.held:
            self.held = held
            self.turns = _TURNS[held & ALL_SIDES]
            self.terrain = 1 if EMPTY < held <= ALL_SIDES else 0

    def onward(self, side: i64) -> i64:
        return (
            self.north if side == NORTH else self.east if side == EAST else self.south if side == SOUTH else self.west
        )

    def turning(self, entry: i64, way_out: i64) -> i64:
        return _turning(self.turns, entry, way_out)

    def look_north(self, above: "Spot", others: i64) -> None:
        """`others` counts the terrain cards on its three other sides."""
        if self.held == EMPTY:
            touched = above.terrain + others
            self.toll = self.laying + _EACH_NEIGHBOUR * (touched - 1) if touched else self.laying
        else:
            self.toll = _WALL if self.held == WALL else 0
        self.north = above.entered(SOUTH)
        self.south = NO_WAY

    def entered(self, entry: i64) -> i64:
        """The cost from stepping in by that side."""
        if self.held == EXIT:
            return ACTION
        turns = self.turns >> 12 * entry
        best: i64 = NO_WAY
        if entry != NORTH:
            best = min(best, ACTION * (turns & 7) + self.north)
        if entry != EAST:
            best = min(best, ACTION * (turns >> 3 & 7) + self.east)
        if entry != SOUTH:
            best = min(best, ACTION * (turns >> 6 & 7) + self.south)
        if entry != WEST:
            best = min(best, ACTION * (turns >> 9 & 7) + self.west)
        return ACTION + self.toll + best


@final
class Row:
    def __init__(self, laying: i64) -> None:
        self.a, self.b, self.c, self.d, self.e = Spot(laying), Spot(laying), Spot(laying), Spot(laying), Spot(laying)

    def look_north(self, above: "Row", below: "Row") -> None:
        self.a.look_north(above.a, below.a.terrain + self.b.terrain)
        self.b.look_north(above.b, below.b.terrain + self.a.terrain + self.c.terrain)
        self.c.look_north(above.c, below.c.terrain + self.b.terrain + self.d.terrain)
        self.d.look_north(above.d, below.d.terrain + self.c.terrain + self.e.terrain)
        self.e.look_north(above.e, below.e.terrain + self.d.terrain)

    def look_south(self, below: "Row") -> None:
        self.a.south = below.a.entered(NORTH)
        self.b.south = below.b.entered(NORTH)
        self.c.south = below.c.entered(NORTH)
        self.d.south = below.d.entered(NORTH)
        self.e.south = below.e.entered(NORTH)

    def look_across(self) -> None:
        self.b.west = self.a.entered(EAST)
        self.d.east = self.e.entered(WEST)
        self.c.west = self.b.entered(EAST)
        self.c.east = self.d.entered(WEST)
        self.d.west = self.c.entered(EAST)
        self.b.east = self.c.entered(WEST)
        self.e.west = self.d.entered(EAST)
        self.a.east = self.b.entered(WEST)

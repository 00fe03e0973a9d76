"""For the bot: the cost of reaching the exit from each cell, counting the cards to turn and to lay on the way."""

from typing import Final, final

from tablee.games.fuyez.rules.cards import EAST, NORTH, SOUTH, WEST, opposite, turned
from tablee.games.fuyez.rules.maze import EMPTY, EXIT, NOWHERE, WALL, WIDTH, Maze, beside, is_terrain

#: Costs are in tenths of an action.
ACTION: Final = 10
NO_WAY: Final = 100_000
_LAYING: Final = 25  # a draw, the time to lay, and the chance of a card that is no use
_EACH_NEIGHBOUR: Final = 3  # which a new card must agree with
_WALL: Final = 120  # the wait for the phase's end


def _quarters(count: int) -> int:
    return min(count % 4, -count % 4)


def _turning(paths: int, entry: int, way_out: int) -> int:
    """The fewest quarter turns to come in by one side and leave by another. A card also turns under a pawn."""
    costs = [
        ACTION * (_quarters(first) + _quarters(second - first))
        for first in range(4)
        for second in range(4)
        if turned(paths, first) >> entry & 1 and turned(paths, second) >> way_out & 1
    ]
    return min(costs) if costs else 0


_TURNING: Final = [_turning(paths, entry, out) for paths in range(16) for entry in range(4) for out in range(4)]


def opening(paths: int, side: int) -> int:
    """The cost of turning a card until that side is open."""
    return _TURNING[paths * 16 + side * 4 + side]


@final
class Routes:
    """Covers the rows from `low` to just past the last card. A route may back away first, and then only goes on."""

    def __init__(self, maze: Maze, low: int) -> None:
        self.maze = maze
        self._low = max(low, maze.floor)
        self._high = maze.top + 1 if maze.exit == NOWHERE else min(maze.top + 1, maze.exit // WIDTH)
        self._first = self._low * WIDTH
        #: By cell and side: the cost from stepping out by that side.
        self._onward = [NO_WAY] * (max(0, self._high + 1 - self._low) * WIDTH * 4)
        self._tolls = [self._toll(cell) for cell in range(self._first, (self._high + 1) * WIDTH)]
        for row in range(self._high, self._low - 1, -1):
            self._sweep(row, NORTH)
        for row in range(self._low + 1, self._high + 1):
            self._sweep(row, SOUTH)

    def onward(self, cell: int, side: int) -> int:
        return self._onward[(cell - self._first) * 4 + side]

    def leaving(self, cell: int, side: int) -> int:
        """For a pawn that stands on the cell."""
        return opening(self.maze.cells[cell], side) + self.onward(cell, side)

    def cost(self, cell: int) -> int:
        if cell == self.maze.exit:
            return 0
        best = NO_WAY
        for side in range(4):
            best = min(best, self.leaving(cell, side))
        return best

    def _toll(self, cell: int) -> int:
        held = self.maze.cells[cell]
        if held != EMPTY:
            return _WALL if held == WALL else 0
        toll = _LAYING - _EACH_NEIGHBOUR
        for side in range(4):
            if is_terrain(self.maze.at(beside(cell, side))):
                toll += _EACH_NEIGHBOUR
        return max(toll, _LAYING)

    def _sweep(self, row: int, side: int) -> None:
        first = row * WIDTH
        for cell in range(first, first + WIDTH):
            self._step(cell, side, cell + WIDTH if side == NORTH else cell - WIDTH)
        for column in range(1, WIDTH):
            self._step(first + column, WEST, first + column - 1)
            self._step(first + WIDTH - 1 - column, EAST, first + WIDTH - column)

    def _step(self, cell: int, side: int, into: int) -> None:
        self._onward[(cell - self._first) * 4 + side] = ACTION + self._entering(into, opposite(side))

    def _entering(self, cell: int, entry: int) -> int:
        maze = self.maze
        held = maze.cells[cell]
        if held == EXIT:
            return 0
        if cell >= (self._high + 1) * WIDTH:
            if maze.exit == NOWHERE:
                return _LAYING + ACTION * abs(cell % WIDTH - WIDTH // 2) // 2  # the middle leaves more room
            return (_LAYING + ACTION) * maze.steps_to_exit(cell) if maze.is_ground(cell) else NO_WAY
        index = cell - self._first
        turning = (held & 15) * 16 + entry * 4
        best = NO_WAY
        for way_out in range(4):
            if way_out != entry:
                best = min(best, _TURNING[turning + way_out] + self._onward[index * 4 + way_out])
        return best + self._tolls[index]

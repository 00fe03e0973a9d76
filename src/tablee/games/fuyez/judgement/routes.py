"""The cost of reaching the exit from each cell, counting the cards to turn and to lay on the way."""

from typing import final

from mypy_extensions import i64

from tablee.games.fuyez.judgement.costs import ACTION, LAYING, NO_WAY, Row, Spot
from tablee.games.fuyez.rules.cards import EAST, NORTH, SOUTH, WEST
from tablee.games.fuyez.rules.maze import EMPTY, NOWHERE, WIDTH, Maze, beside


@final
class Routes:
    """Covers the rows from `low` to just past the last card. A route may back away first, and then only goes on."""

    def __init__(self, maze: Maze, low: int, laying: i64 = LAYING) -> None:
        self.maze = maze
        self._laying = laying
        #: From the row under the lowest, whose cards a new one must agree with.
        self._spots: list[Spot] = []
        self._rows: list[Row] = []
        self._first: i64 = 0
        self._high: i64 = 0
        self._supposed: i64 = NOWHERE
        self.survey(maze, low)

    def survey(self, maze: Maze, low: int) -> None:
        """Start again, on this maze."""
        self.maze = maze
        self._supposed = NOWHERE
        first: i64 = (max(low, maze.floor) - 1) * WIDTH
        self._first = first
        count: i64 = (maze.top + 4) * WIDTH - first
        spots, cells = self._spots, maze.cells
        while len(spots) < count:
            row = Row(self._laying)
            self._rows.append(row)
            spots += [row.a, row.b, row.c, row.d, row.e]
        size: i64 = len(cells)
        cell = first
        for spot in spots:
            spot.hold(cells[cell] if 0 <= cell < size else EMPTY)
            cell += 1
        self._solve(maze.top)

    def suppose(self, cell: i64, held: i64) -> None:
        """Answer as if this one cell of the maze held that. With NOWHERE, suppose nothing."""
        if self._supposed != NOWHERE:
            self._spots[self._supposed - self._first].hold(self.maze.at(self._supposed))
        elif cell == NOWHERE:
            return
        self._supposed = cell if cell >= self._first else NOWHERE
        if self._supposed != NOWHERE:
            self._spots[cell - self._first].hold(held)
        top: i64 = self.maze.top
        self._solve(max(top, cell // WIDTH))

    def onward(self, cell: i64, side: i64) -> i64:
        return self._spots[cell - self._first].onward(side)

    def leaving(self, cell: i64, side: i64) -> i64:
        """For a pawn that stands on the cell."""
        spot = self._spots[cell - self._first]
        return spot.turning(side, side) + spot.onward(side)

    def cost(self, cell: i64) -> i64:
        return self.cost_with(cell, 0, 0, 0, 0)

    def cost_with(self, cell: i64, north: i64, east: i64, south: i64, west: i64) -> i64:
        """With that much more for leaving by each side."""
        exit: i64 = self.maze.exit
        if cell == exit:
            return 0
        spot = self._spots[cell - self._first]
        north += spot.turning(NORTH, NORTH) + spot.north
        east += spot.turning(EAST, EAST) + spot.east
        south += spot.turning(SOUTH, SOUTH) + spot.south
        west += spot.turning(WEST, WEST) + spot.west
        return min(min(north, east), min(south, west))

    def head_start(self) -> i64:
        """An endless maze's costs stop past its last card. Less this, they compare from one maze to another."""
        return (self._laying + ACTION) * self._high if self.maze.exit == NOWHERE else 0

    def cheapest(self, cell: int, most: int) -> list[int]:
        """The cards of the best route from this one, `most` at most, and then the cell that it comes to."""
        route = [cell]
        entry: i64 = NOWHERE
        while len(route) <= most and self._spots[cell - self._first].terrain:
            spot = self._spots[cell - self._first]
            least: i64 = 2 * NO_WAY
            best: i64 = NORTH
            for side in range(i64(4)):
                cost = spot.turning(side if entry == NOWHERE else entry, side) + spot.onward(side)
                if side != entry and cost < least:
                    least, best = cost, side
            if least >= NO_WAY:
                break
            cell, entry = beside(cell, best), best ^ 2
            route.append(cell)
        return route

    def _solve(self, top: i64) -> None:
        exit: i64 = self.maze.exit
        self._high = top + 1 if exit == NOWHERE else min(top + 1, exit // WIDTH)
        rows, last = self._rows, self._high - self._first // WIDTH
        row, above = rows[last], rows[last + 1]
        for index in range(last - 1, -1, -1):
            below = rows[index]
            row.look_north(above, below)
            if index == last - 1:
                for column in range(i64(WIDTH)):
                    self._spots[last * WIDTH + column].north = ACTION + self._beyond(column, exit)
            row.look_across()
            row, above = below, row
        below = above
        for index in range(2, last + 1):
            row = rows[index]
            row.look_south(below)
            row.look_across()
            below = row

    def _beyond(self, column: i64, exit: i64) -> i64:
        """From the row past those covered."""
        aside = column - WIDTH // 2 if column > WIDTH // 2 else WIDTH // 2 - column
        if exit == NOWHERE:
            return self._laying + ACTION // 2 * aside  # the middle leaves more room
        rows = exit // WIDTH - self._high - 1
        return (self._laying + ACTION) * (rows + aside) if rows >= 0 else NO_WAY

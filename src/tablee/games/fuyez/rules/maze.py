"""The grid. A cell is `row * WIDTH + column`; row 0 is the start."""

from typing import Final, final

from mypy_extensions import i64

from tablee.engine.values import Json
from tablee.games.fuyez.rules.cards import ALL_SIDES, EAST, NORTH, SOUTH, WAYS, WEST, opposite

WIDTH: Final = 5
NOWHERE: Final = -1

# What a cell holds, if not a terrain card. The low bits are always its open sides.
EMPTY: Final = 0
WALL: Final = 16
EXIT: Final = 47

_HIGHEST_ROW: Final = 100_000
_SPARE_ROWS: Final = 3


def _check_row(row: int) -> None:
    """Only a damaged file names such a row, and room would be made for it."""
    if row > _HIGHEST_ROW:
        raise ValueError(f"no maze has a row {row}")


def cell_at(place: Json) -> int:
    row: int = place["row"]
    column: int = place["column"]
    return row * WIDTH + column


def place_of(cell: int) -> Json:
    return {"row": cell // WIDTH, "column": cell % WIDTH}


def label(cell: int) -> str:
    """As the board's margins name it: column 2 of row 7 is C7."""
    return f"{'ABCDE'[cell % WIDTH]}{cell // WIDTH}"


def beside(cell: int, side: int) -> int:
    if side == NORTH:
        return cell + WIDTH
    if side == SOUTH:
        return cell - WIDTH if cell >= WIDTH else NOWHERE
    if side == EAST:
        return cell + 1 if cell % WIDTH < WIDTH - 1 else NOWHERE
    return cell - 1 if cell % WIDTH > 0 else NOWHERE


def is_terrain(held: int) -> bool:
    return EMPTY < held <= ALL_SIDES


@final
class Maze:
    def __init__(self, exit: int, cells: list[int], floor: int, top: int) -> None:
        #: NOWHERE in an endless maze.
        self.exit = exit
        self.cells = cells
        #: The lowest row that has not fallen.
        self.floor = floor
        #: The highest row that has ever held a card.
        self.top = top

    @staticmethod
    def toward(distance: int | None) -> "Maze":
        if distance is None:
            return Maze(NOWHERE, [EMPTY] * (_SPARE_ROWS * WIDTH), 0, 0)
        _check_row(distance)
        maze = Maze(distance * WIDTH + WIDTH // 2, [EMPTY] * ((distance + _SPARE_ROWS) * WIDTH), 0, 0)
        maze.cells[maze.exit] = EXIT
        return maze

    def clone(self) -> "Maze":
        return Maze(self.exit, self.cells.copy(), self.floor, self.top)

    def at(self, cell: int) -> int:
        return self.cells[cell] if 0 <= cell < len(self.cells) else EMPTY

    def put(self, cell: int, held: int) -> None:
        row = cell // WIDTH
        _check_row(row)
        while len(self.cells) < (row + _SPARE_ROWS) * WIDTH:
            self.cells.append(EMPTY)
        self.top = max(self.top, row)
        self.cells[cell] = held

    def terrain(self) -> list[int]:
        """The cells that hold terrain, the farthest from the exit first."""
        cells = self.cells
        return [cell for cell in range(self.floor * WIDTH, (self.top + 1) * WIDTH) if is_terrain(cells[cell])]

    def is_ground(self, cell: int) -> bool:
        """Neither fallen nor beyond the exit."""
        return cell >= self.floor * WIDTH and (self.exit == NOWHERE or cell // WIDTH <= self.exit // WIDTH)

    def joined(self, cell: int, side: int) -> bool:
        """Whether a path leads from the cell to the one on that side, and is open on both."""
        return self.at(cell) >> side & self.at(beside(cell, side)) >> opposite(side) & 1 == 1

    def steps_to_exit(self, cell: int) -> int:
        """Only for comparing: an endless maze has its exit infinitely far to the north."""
        if self.exit == NOWHERE:
            return -(cell // WIDTH)
        return abs(self.exit // WIDTH - cell // WIDTH) + abs(self.exit % WIDTH - cell % WIDTH)

    def sides_touched(self, cell: int) -> int:
        """The sides of a cell on which lies a terrain card."""
        return self._around(cell) >> 4

    def sides_invited(self, cell: int) -> int:
        """The sides of a cell on which a terrain card's path is open toward it."""
        return self._around(cell) & ALL_SIDES

    def _around(self, cell: i64) -> i64:
        """The sides invited and, four bits higher, those touched."""
        column = cell % WIDTH
        sides = self._facing(cell + WIDTH, NORTH) | self._facing(cell - WIDTH, SOUTH)
        if column < WIDTH - 1:
            sides |= self._facing(cell + 1, EAST)
        return sides | self._facing(cell - 1, WEST) if column > 0 else sides

    def _facing(self, neighbour: i64, side: i64) -> i64:
        held: i64 = self.cells[neighbour] if 0 <= neighbour < len(self.cells) else EMPTY
        return (16 | held >> (side ^ 2) & 1) << side if EMPTY < held <= ALL_SIDES else 0

    def empty_ground(self) -> list[int]:
        """The empty cells that are near enough to touch a card."""
        cells, rows = self.cells, self.top + 2 if self.exit == NOWHERE else min(self.top + 2, self.exit // WIDTH + 1)
        return [cell for cell in range(self.floor * WIDTH, rows * WIDTH) if cells[cell] == EMPTY]

    def border(self) -> list[int]:
        """The empty cells beside a terrain card."""
        return [cell for cell in self.empty_ground() if self.sides_touched(cell)]

    def invitations(self) -> list[int]:
        """The empty cells toward which a path is open."""
        return [cell for cell in self.empty_ground() if self.sides_invited(cell)]

    def ways_to_lay(self, cell: int, shape: int, strict: bool) -> list[int]:
        """How a card may lie on an empty cell."""
        around: int = self._around(cell)
        invited, touched = around & ALL_SIDES, around >> 4 if strict else 0
        return [paths for paths in WAYS[shape] if paths & invited and paths & touched == invited & touched]

    def edge_after(self, rows: int) -> int:
        """The lowest row that stays, if that many rows holding terrain fall."""
        edge = self.floor
        cell, end = edge * WIDTH, (self.top + 1) * WIDTH
        while rows > 0 and cell < end:
            if is_terrain(self.cells[cell]):
                edge, rows = cell // WIDTH + 1, rows - 1
                cell = edge * WIDTH
            else:
                cell += 1
        return edge

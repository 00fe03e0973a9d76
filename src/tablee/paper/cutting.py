"""Lays pieces out edge to edge, so that one cut serves two, with marks for the blade."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from tablee.paper.canvas import Box, Canvas
from tablee.paper.kit import Piece, Pieces

#: Home printers leave up to a quarter of an inch blank.
UNPRINTABLE: Final = 6.35
_MARK_GAP: Final = 1.0
_MARK: Final = 3.0
MARKS: Final = _MARK_GAP + _MARK


@dataclass(frozen=True)
class Grid:
    """As many cells as fit a page. `sideways` pieces lie with their tops to the left."""

    width: float
    height: float
    columns: int
    rows: int
    sideways: bool

    @staticmethod
    def best(pieces: Pieces, page: Box) -> "Grid":
        room = page.inset(UNPRINTABLE + MARKS)
        ways = [(pieces.width, pieces.height, False), (pieces.height, pieces.width, True)]
        grids = [Grid(w, h, int(room.width // w), int(room.height // h), sideways) for w, h, sideways in ways]
        if not any(grid.capacity for grid in grids):
            raise ValueError(
                f"{pieces.title}: a piece of {pieces.width:g} by {pieces.height:g} mm does not fit the paper."
            )
        return max(grids, key=lambda grid: min(grid.capacity, len(pieces.pieces)))

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    def height_for(self, count: int) -> float:
        return -(-count // self.columns) * self.height

    def cells(self, count: int, page: Box, top: float | None = None) -> list[Box]:
        """The grid is in the middle of the page, unless it is given a `top`."""
        whole = page.centred(self.columns * self.width, self.rows * self.height)
        y = whole.y if top is None else top
        places = (divmod(place, self.columns) for place in range(count))
        return [
            Box(whole.x + column * self.width, y + row * self.height, self.width, self.height) for row, column in places
        ]


def draw_faces(canvas: Canvas, pieces: Sequence[Piece], grid: Grid, cells: list[Box]) -> None:
    for piece, cell in zip(pieces, cells, strict=True):
        with canvas.turned(cell, -grid.sideways) as box:
            piece.face(canvas, box)
    # A blade follows the marks; scissors need a line.
    for cell in cells:
        canvas.rectangle(cell, stroke="#b9b0bb", weight=0.1)
    xs = sorted({round(x, 3) for cell in cells for x in (cell.x, cell.right)})
    ys = sorted({round(y, 3) for cell in cells for y in (cell.y, cell.bottom)})
    for outward, end in ((-1, 0), (1, -1)):
        for x in xs:
            canvas.line((x, ys[end] + outward * _MARK_GAP), (x, ys[end] + outward * MARKS), "#000000")
        for y in ys:
            canvas.line((xs[end] + outward * _MARK_GAP, y), (xs[end] + outward * MARKS, y), "#000000")


def draw_backs(canvas: Canvas, pieces: Sequence[Piece], grid: Grid, cells: list[Box], page: Box) -> None:
    """For a sheet that is turned over on its long edge, which swaps left and right."""
    for piece, cell in zip(pieces, cells, strict=True):
        if piece.back:
            with canvas.turned(cell._replace(x=page.width - cell.right), grid.sideways) as box:
                piece.back(canvas, box)

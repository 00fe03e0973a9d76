"""Games on paper. A game prints if its package has a module `paper`, whose `kit(Materials)` gives a `Kit`."""

from tablee.paper.canvas import GOLD, INK, PAPER, RED, SOFT_INK, WHITE, Box, Canvas
from tablee.paper.kit import Kit, Materials, Piece, Pieces
from tablee.paper.lettering import BODY, BOLD, TITLE
from tablee.paper.passages import Passage, heading, write_columns

__all__ = [
    "BODY",
    "BOLD",
    "GOLD",
    "INK",
    "PAPER",
    "RED",
    "SOFT_INK",
    "TITLE",
    "WHITE",
    "Box",
    "Canvas",
    "Kit",
    "Materials",
    "Passage",
    "Piece",
    "Pieces",
    "heading",
    "write_columns",
]

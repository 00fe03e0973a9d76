"""Rules as short illustrated passages, set in two columns."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from tablee.paper.canvas import GOLD, RED, Box, Canvas, Words
from tablee.paper.kit import Paint
from tablee.paper.lettering import BODY, BOLD, TITLE

_HEADING: Final = 8.0
_PICTURE: Final = 11.0
_INDENT: Final = _PICTURE + 2.5
_GAP: Final = 2.6


@dataclass(frozen=True)
class Passage:
    title: str
    text: str
    picture: Paint | None = None
    #: The heading of the chapter that it opens, if it opens one.
    chapter: str = ""

    @property
    def words(self) -> Words:
        return [(BOLD, f"{self.title} "), (BODY, self.text)]


def heading(canvas: Canvas, title: str, box: Box) -> Box:
    """Gives what is left of the box."""
    canvas.write(title, box.band(0, 6), 13, TITLE, RED)
    canvas.line((box.x, box.y + 6.2), (box.right, box.y + 6.2), GOLD)
    return box.below(box.y + _HEADING)


def write_columns(canvas: Canvas, passages: Sequence[Passage], box: Box) -> Box:
    """In the largest letters that fit, and with no chapter cut in two. Gives what is left of the box."""
    columns = box.columns(2, gap=7)
    breaks = [place for place, passage in enumerate(passages) if passage.chapter] or list(range(len(passages)))
    for size in (quarters / 4 for quarters in range(42, 24, -1)):
        heights = [_height(canvas, passage, columns[0].width, size) for passage in passages]
        tallest, split = min((max(sum(heights[:at]), sum(heights[at:])), at) for at in breaks)
        if tallest - _GAP <= box.height:
            break
    else:
        raise ValueError("The rules are too long for their page.")
    for column, places in zip(columns, (range(split), range(split, len(passages))), strict=True):
        for place in places:
            _write(canvas, passages[place], column.band(sum(heights[places[0] : place]), heights[place]), size)
    return box.below(box.y + tallest)


def _height(canvas: Canvas, passage: Passage, width: float, size: float) -> float:
    text = canvas.height_of(passage.words, width - _INDENT * bool(passage.picture), size)
    return _HEADING * bool(passage.chapter) + max(text, _PICTURE * bool(passage.picture)) + _GAP


def _write(canvas: Canvas, passage: Passage, box: Box, size: float) -> None:
    if passage.chapter:
        box = heading(canvas, passage.chapter, box)
    if passage.picture:
        passage.picture(canvas, Box(box.x, box.y, _PICTURE, _PICTURE))
        box = Box(box.x + _INDENT, box.y, box.width - _INDENT, box.height)
    canvas.write(passage.words, box, size)

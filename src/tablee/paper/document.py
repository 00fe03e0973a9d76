"""Puts a kit's pages in order: the guide, the cards with their backs if wanted, then the small pieces."""

from pathlib import Path
from textwrap import shorten
from typing import Final

from fpdf import FPDF, ViewerPreferences
from fpdf.enums import Duplex

from tablee.paper.canvas import SOFT_INK, Box, Canvas
from tablee.paper.cutting import MARKS, UNPRINTABLE, Grid, draw_backs, draw_faces
from tablee.paper.first_page import draw_opening
from tablee.paper.kit import Kit, Materials, Pieces
from tablee.paper.passages import heading

_MARGIN: Final = 13.0
_NOTE_SIZE: Final = 8.5


class Document:
    def __init__(self, materials: Materials, size: tuple[float, float], backs: bool, spare_font: Path | None) -> None:
        self._materials = materials
        self._backs = backs
        self._page = Box(0, 0, *size)
        self._pdf = FPDF(unit="mm", format=size)
        self._pdf.set_auto_page_break(False)
        self._pdf.set_title(materials.say("game-title"))
        self._pdf.set_creator("Tablée")
        self._pdf.set_lang(materials.language)
        self._pdf.viewer_preferences = ViewerPreferences(
            display_doc_title=True, print_scaling="None", duplex=Duplex.DUPLEX_FLIP_LONG_EDGE if backs else None
        )
        self._canvas = Canvas(self._pdf, spare_font)

    @property
    def pages(self) -> int:
        return self._pdf.pages_count

    def render(self, kit: Kit) -> bytes:
        first, second = kit.guide
        rules = self._materials.say("paper-rules")
        first(self._canvas, draw_opening(self._canvas, self._new_page(rules), self._materials, kit, self._backs))
        second(self._canvas, self._new_page(rules))
        room = None
        for pieces in kit.to_cut:
            if pieces.note:
                room = self._add_small(pieces, room)
            else:
                self._add_cards(pieces)
                room = None
        return bytes(self._pdf.output())

    def _new_page(self, subject: str) -> Box:
        self._pdf.add_page()
        say, pack = self._materials.say, self._materials.pack
        foot = Box(_MARGIN, self._page.height - UNPRINTABLE - 3.4, self._page.width - 2 * _MARGIN, 3)
        # A pack's title may be of any length.
        title = shorten(pack.title[self._materials.language], 60, placeholder="…") if pack else ""
        self._canvas.write(" · ".join(filter(None, (say("game-title"), title, subject))), foot, 6.5, colour=SOFT_INK)
        self._canvas.write(f"Tablée · {self.pages}", foot, 6.5, colour=SOFT_INK, align="right")
        return self._page.inset(_MARGIN)

    def _new_sheet(self, subject: str) -> Box:
        if self._backs and self.pages % 2:
            self._pdf.add_page()
        return self._new_page(subject)

    def _add_cards(self, cards: Pieces) -> None:
        grid = Grid.best(cards, self._page)
        for start in range(0, len(cards.pieces), grid.capacity):
            some = cards.pieces[start : start + grid.capacity]
            cells = grid.cells(len(some), self._page)
            self._new_sheet(cards.title)
            draw_faces(self._canvas, some, grid, cells)
            if self._backs:
                self._pdf.add_page()
                draw_backs(self._canvas, some, grid, cells, self._page)

    def _add_small(self, small: Pieces, room: Box | None) -> Box:
        """In the room left on this sheet, or else on a new one. Gives the room that is then left."""
        grid = Grid.best(small, self._page)
        height = grid.height_for(len(small.pieces))
        if room is None or room.height < height + 30:
            room = self._new_sheet(self._materials.say("paper-pieces"))
        top = self._canvas.write(small.note, heading(self._canvas, small.title, room), _NOTE_SIZE) + MARKS + 1.5
        if top + height > room.bottom:
            raise ValueError(f"{small.title}: these do not fit one sheet.")
        draw_faces(self._canvas, small.pieces, grid, grid.cells(len(small.pieces), self._page, top))
        return room.below(top + height + MARKS + 6)

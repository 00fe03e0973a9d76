"""Draws on a PDF's pages. Lengths are in millimetres from the top left, and sizes of text in points."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Final, Literal, NamedTuple

from fpdf import FPDF
from fpdf.drawing_primitives import Transform
from fpdf.svg import SVGObject

from tablee.paper.drawings import placed, read_drawing
from tablee.paper.lettering import BODY, POINT, Face, Lettering, Line, width_of

INK: Final = "#2b1a2e"
SOFT_INK: Final = "#66536a"
RED: Final = "#a62639"
GOLD: Final = "#f2b632"
PAPER: Final = "#f8eed7"
WHITE: Final = "#ffffff"

_LEADING: Final = 1.24 * POINT
_SMALLEST: Final = 5.0

#: Plain text, or parts that each have their face.
Words = str | Sequence[tuple[Face, str]]
Align = Literal["left", "centre", "right"]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def inset(self, margin: float) -> "Box":
        return Box(self.x + margin, self.y + margin, self.width - 2 * margin, self.height - 2 * margin)

    def centred(self, width: float, height: float) -> "Box":
        return Box(self.x + (self.width - width) / 2, self.y + (self.height - height) / 2, width, height)

    def band(self, top: float, height: float) -> "Box":
        return Box(self.x, self.y + top, self.width, height)

    def below(self, y: float) -> "Box":
        return Box(self.x, y, self.width, self.bottom - y)

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        width = (self.width - gap * (count - 1)) / count
        return [Box(self.x + place * (width + gap), self.y, width, self.height) for place in range(count)]


class Canvas:
    def __init__(self, pdf: FPDF, spare_font: Path | None = None) -> None:
        self._pdf = pdf
        self._lettering = Lettering(pdf, spare_font)
        self._drawings: dict[str, SVGObject] = {}
        # Turns are kept here and not in the PDF's own state, which its gradients would not follow.
        self._to_page = Transform.identity()
        self._degrees = 0

    @contextmanager
    def turned(self, box: Box, quarters: int) -> Iterator[Box]:
        """Gives a box to draw in upright. What is drawn there fills `box`, turned clockwise."""
        before = self._to_page, self._degrees
        x, y = box.x + box.width / 2, box.y + box.height / 2
        self._to_page = Transform.rotation_d(90 * quarters).about(x, y) @ self._to_page
        self._degrees += 90 * quarters
        try:
            yield box.centred(box.height, box.width) if quarters % 2 else box
        finally:
            self._to_page, self._degrees = before

    def _point(self, x: float, y: float) -> tuple[float, float]:
        to = self._to_page
        return to.a * x + to.c * y + to.e, to.b * x + to.d * y + to.f

    def _on_page(self, box: Box) -> Box:
        (x, y), (far_x, far_y) = self._point(box.x, box.y), self._point(box.right, box.bottom)
        return Box(min(x, far_x), min(y, far_y), abs(far_x - x), abs(far_y - y))

    def rectangle(self, box: Box, fill: str = "", stroke: str = "", weight: float = 0.3, radius: float = 0) -> None:
        with self._pdf.local_context(fill_color=fill or INK, draw_color=stroke or INK, line_width=weight):
            style = "D" * bool(stroke) + "F" * bool(fill)
            self._pdf.rect(*self._on_page(box), style, round_corners=bool(radius), corner_radius=radius)

    def line(self, start: tuple[float, float], end: tuple[float, float], colour: str = INK, dash: float = 0) -> None:
        with self._pdf.local_context(draw_color=colour, line_width=0.2):
            self._pdf.set_dash_pattern(dash, dash)
            self._pdf.line(*self._point(*start), *self._point(*end))

    def draw(self, svg: str, box: Box, part: Box | None = None) -> None:
        """Fits a drawing into the middle of a box. `part`, in the drawing's own units, crops it."""
        if svg not in self._drawings:
            self._drawings[svg] = read_drawing(svg)
        drawing = self._drawings[svg]
        part = part or Box(*drawing.viewbox or ())
        scale = min(box.width / part.width, box.height / part.height)
        box = box.centred(part.width * scale, part.height * scale)
        to_box = Transform.translation(-part.x, -part.y).scale(scale).translate(box.x, box.y)
        with self._pdf.rect_clip(*self._on_page(box)):
            self._pdf.draw_path(placed(drawing, to_box @ self._to_page), copy=False)

    def _lines(self, words: Words, face: Face, size: float, width: float) -> list[Line]:
        return self._lettering.lines([(face, words)] if isinstance(words, str) else words, width / size)

    def height_of(self, words: Words, width: float, size: float, face: Face = BODY) -> float:
        return len(self._lines(words, face, size, width)) * size * _LEADING

    def write(
        self, words: Words, box: Box, size: float, face: Face = BODY, colour: str = INK, align: Align = "left"
    ) -> float:
        """Writes from the top of a box, in smaller letters if it must. Gives the `y` at which the text ends."""
        while self.height_of(words, box.width, size, face) > box.height + 0.01:
            size -= 0.25
            if size < _SMALLEST:
                whole = words if isinstance(words, str) else "".join(text for _, text in words)
                raise ValueError(f'"{whole[:60]}…" is too long to be read in its place. Shorten it in the pack.')
        y = box.y
        self._pdf.set_text_color(colour)
        for line in self._lines(words, face, size, box.width):
            x = box.x + (box.width - width_of(line) * size) * {"left": 0, "centre": 0.5, "right": 1}[align]
            for run in line:
                self._pdf.set_font(run.font, size=size)
                start = self._point(x, y + 0.78 * size * _LEADING)
                with self._pdf.rotation(-self._degrees, *start):
                    self._pdf.text(*start, run.text)
                x += run.width * size
            y += size * _LEADING
        return y

    def label(self, words: Words, box: Box, size: float, face: Face = BODY, colour: str = INK) -> None:
        """Writes in the very middle of a box."""
        while size > _SMALLEST and self.height_of(words, box.width, size, face) > box.height:
            size -= 0.25
        height = min(box.height, self.height_of(words, box.width, size, face))
        self.write(words, box.centred(box.width, height), size, face, colour, "centre")

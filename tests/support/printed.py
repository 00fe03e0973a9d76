"""Reads a PDF as someone with a ruler would. Lengths are in millimetres from the top left."""

from functools import cached_property
from itertools import pairwise

import pypdfium2 as pdfium
from pypdfium2 import raw

POINTS = 72 / 25.4
PIXELS = 3


def pages_of(pdf):
    return [Page(page) for page in pdfium.PdfDocument(pdf)]


class Page:
    def __init__(self, page):
        self._page = page
        self.width, self.height = (length / POINTS for length in page.get_size())
        self._text = page.get_textpage()

    @cached_property
    def picture(self):
        return self._page.render(scale=PIXELS / POINTS).to_pil().convert("RGB")

    def colour(self, x, y):
        return self.picture.getpixel((int(x * PIXELS), int(y * PIXELS)))

    def crop(self, box):
        return self.picture.crop([round(length * PIXELS) for length in box])

    def text(self, box=None):
        left, top, right, bottom = box or (0, 0, self.width, self.height)
        edges = (left, self.height - bottom, right, self.height - top)
        return " ".join(self._text.get_text_bounded(*(edge * POINTS for edge in edges)).split())

    @property
    def has_bitmaps(self):
        return any(self._page.get_objects(filter=[raw.FPDF_PAGEOBJ_IMAGE]))

    @cached_property
    def lines(self):
        """The straight strokes: the middle of each, and its length across and down."""
        found = []
        for path in self._page.get_objects(filter=[raw.FPDF_PAGEOBJ_PATH]):
            if raw.FPDFPath_CountSegments(path) == 2:
                left, bottom, right, top = (edge / POINTS for edge in path.get_bounds())
                found.append(((left + right) / 2, self.height - (top + bottom) / 2, right - left, top - bottom))
        return found

    @cached_property
    def cuts(self):
        """Where a blade goes, down and across: from a mark in one margin to its twin in the opposite one."""
        down = [(x, y) for x, y, wide, tall in self.lines if wide < 0.5 and 2.9 < tall < 3.5]
        across = [(y, x) for x, y, wide, tall in self.lines if tall < 0.5 and 2.9 < wide < 3.5]
        cuts = []
        for marks in (down, across):
            ends = [pick(along for _, along in marks) for pick in (min, max)]
            first, second = (sorted(round(at, 2) for at, along in marks if abs(along - end) < 0.01) for end in ends)
            assert first == second
            cuts.append(first)
        return cuts

    @cached_property
    def cards(self):
        """The boxes between the cuts that hold something."""
        xs, ys = self.cuts
        boxes = [(left, top, right, bottom) for top, bottom in pairwise(ys) for left, right in pairwise(xs)]
        return [box for box in boxes if not self.is_blank(box)]

    def is_blank(self, box):
        left, top, right, bottom = box
        return self.crop((left + 1, top + 1, right - 1, bottom - 1)).convert("L").getextrema()[0] == 255

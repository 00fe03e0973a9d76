"""The page's fonts, and lines of text in them. A character that no font has is refused, never left as an empty box."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Final, NamedTuple

from fontTools.ttLib import TTFont
from fpdf import FPDF

#: The build copies them from the page's own packages, with all their alphabets.
FONTS: Final = Path(__file__).parent / "fonts"
POINT: Final = 25.4 / 72


class Face(NamedTuple):
    family: str
    weight: int


BODY: Final = Face("nunito", 500)
BOLD: Final = Face("nunito", 800)
TITLE: Final = Face("alegreya", 800)


class Run(NamedTuple):
    """Text in one font. `width` is in millimetres, at a size of one point."""

    font: str
    text: str
    width: float


Line = list[Run]


def width_of(line: Line) -> float:
    return sum(run.width for run in line)


@cache
def _characters_in(file: Path) -> frozenset[str]:
    with TTFont(file, fontNumber=0) as font:
        return frozenset(map(chr, font.getBestCmap() or ()))


def _tidied(text: str) -> str:
    """Accents are joined to their letters, spaces are plain or unbreakable, and what is invisible goes."""
    text = re.sub("[\u2007\u202f]", "\xa0", unicodedata.normalize("NFC", text)).replace("\u2011", "-")
    text = re.sub(r"[^\S\n\xa0]+", " ", text)
    return "".join(one for one in text if unicodedata.category(one) != "Cf" and one not in "\ufe0e\ufe0f")


class Lettering:
    def __init__(self, pdf: FPDF, spare_font: Path | None) -> None:
        self._pdf = pdf
        self._files = sorted(FONTS.glob("*.woff2"), key=lambda file: ("latin" not in file.name, "ext" in file.name))
        if not self._files:
            raise ValueError(f"The fonts are missing from {FONTS}. Install Tablée again.")
        if spare_font:
            try:
                _characters_in(spare_font)
            except Exception as error:  # a damaged font fails in many ways
                raise ValueError(f"Cannot read the font {spare_font}: {getattr(error, 'strerror', error)}.") from None
        self._spare = [spare_font] if spare_font else []
        self._chosen: dict[tuple[Face, str], Run] = {}

    def lines(self, parts: Sequence[tuple[Face, str]], width: float) -> list[Line]:
        """Wrapped to a width, measured as a run's is. A word that is too long for a line is cut."""
        letters = [self._letter(face, one, text) for face, text in parts for one in _tidied(text)]
        lines: list[Line] = [[]]
        used = 0.0
        for letter in letters:
            line = lines[-1]
            if letter.text == "\n" or (letter.text == " " and used + letter.width > width):
                lines.append([])
                used = 0
            elif line and used + letter.width > width:
                space = max((place for place, one in enumerate(line) if one.text == " "), default=len(line))
                lines[-1:] = [line[:space], [*line[space + 1 :], letter]]
                used = width_of(lines[-1])
            elif line or letter.text != " ":
                line.append(letter)
                used += letter.width
        return [_joined(line) for line in lines]

    def _letter(self, face: Face, character: str, within: str) -> Run:
        if character == "\n":
            return Run("", character, 0)
        if (face, character) not in self._chosen:
            font = self._loaded(self._file_for(face, character, within), face.weight)
            self._pdf.set_font(font, size=1)
            self._chosen[face, character] = Run(font, character, self._pdf.get_string_width(character))
        return self._chosen[face, character]

    def _file_for(self, face: Face, character: str, within: str) -> Path:
        cause = f'Cannot print U+{ord(character):04X} ({unicodedata.name(character, "unnamed")}) in "{within[:60]}"'
        # Letters are set one by one, from the left.
        if unicodedata.bidirectional(character) in ("R", "AL") or unicodedata.category(character)[0] in "MC":
            raise ValueError(f"{cause}: control characters, loose marks and right-to-left text are not supported.")
        for file in [*sorted(self._files, key=lambda file: not file.name.startswith(face.family)), *self._spare]:
            if character in _characters_in(file):
                return file
        raise ValueError(f"{cause}: no font has it. Change the pack's text, or name a font that has it with --font.")

    def _loaded(self, file: Path, weight: int) -> str:
        name = "spare" if file in self._spare else f"{file.stem}-{weight}"
        if name not in self._pdf.fonts:
            variable = file not in self._spare and "wght" in file.name
            self._pdf.add_font(name, fname=file, variations={"wght": float(weight)} if variable else None)
            # A family's files and weights all bear one name, and a printer may take one for another.
            self._pdf.fonts[name].name = name
        return name


def _joined(letters: Line) -> Line:
    groups = [list(group) for _, group in groupby(letters, key=lambda letter: letter.font)]
    return [Run(group[0].font, "".join(letter.text for letter in group), width_of(group)) for group in groups]

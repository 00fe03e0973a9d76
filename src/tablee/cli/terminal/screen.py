"""Draws words. Every string becomes a `Text` as it is, so that none is ever read as markup."""

import re
import sys
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Final

from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.rule import Rule
from rich.segment import Segments
from rich.table import Table
from rich.text import Text

from tablee.engine.wording import Line, Section, Sentence

_SEAT_COLOURS: Final = ("cyan", "magenta", "green", "yellow", "blue", "red")
_TONES: Final = {"strong": "bold", "minor": "dim", "story": "italic"}
#: Longer lines are hard to read.
_WIDEST: Final = 100
#: Below this, a line's head goes before it, and not in a column of its own.
_NARROW: Final = 60
#: French punctuation stays with its word. Rich would break a line even at a no-break space, so this stands in for one.
_GLUE: Final = "\ue000"
_UNBROKEN: Final = re.compile("\u00a0| (?=[:;!?»%](\\s|$|[.,]))|(?<=«) ")


def _harmless(words: str) -> str:
    """A pack's text must not steer the terminal."""
    return "".join(c if c == "\n" or unicodedata.category(c) not in ("Cc", "Cs") else " " for c in words)


class Screen:
    def __init__(self, names: Sequence[str], more: str) -> None:
        """`more` asks for Enter, before a story would scroll away unread."""
        self._more = more
        self._lines_unread = 0
        self._story_unread = False
        self._at_gap = False
        self._console = Console(markup=False, emoji=False, highlight=False)
        self._names = {name: f"bold {_SEAT_COLOURS[seat % len(_SEAT_COLOURS)]}" for seat, name in enumerate(names)}
        self._tints: dict[str, str] = {}
        self._tinted = re.compile("$^")
        self.tint({})

    def tint(self, tints: dict[str, str]) -> None:
        self._tints = tints | self._names
        words = "|".join(map(re.escape, sorted(self._tints, key=len, reverse=True)))
        self._tinted = re.compile(rf"(?<!\w)(?:{words})(?!\w)")

    def say(self, words: str, style: str = "") -> None:
        self._print(self._text(words, style))

    def gap(self) -> None:
        if not self._at_gap:
            self._console.print()
            self._lines_unread += 1
        self._at_gap = True

    def banner(self, title: str, style: str = "yellow") -> None:
        self.gap()
        heading = self._text(title, "bold")
        # A rule would cut a long title short.
        self._print(
            Rule(heading, style=style, characters="-" if self._plain else "─")
            if heading.cell_len + 6 <= self._width
            else heading
        )

    def news(self, sentences: Iterable[Sentence]) -> None:
        for sentence in sentences:
            story = sentence.tone == "story"
            if sentence.tone == "heading":
                self.banner(sentence.text)
                continue
            if story:
                self.gap()
            self._print(self._indented(self._text(sentence.text, _TONES.get(sentence.tone, "")), 2))
            if story:
                self._story_unread = True
                self.gap()

    def board(self, sections: Iterable[Section]) -> None:
        shown = [section for section in sections if section.lines]
        if shown:
            self.gap()
        for section in shown:
            self._print(self._text(f" {section.title} ", "bold reverse", tinted=False), 2 * len(section.lines))
            self.lines(section.lines)

    def lines(self, lines: list[Line]) -> None:
        """A line with no head goes on from the one before it, if that has one."""
        while lines and (self._width < _NARROW or not lines[0].head):
            line, *lines = lines
            head = self._text(line.head and f"{line.head}{self._dash}", "bold")
            self._print(self._indented(Text.assemble(head, self._text(line.text))))
        if not lines:
            return
        gauged = any(line.gauge for line in lines)
        grid = Table.grid(padding=(0, 2))
        grid.add_column(max_width=self._width // 3, overflow="fold")
        if gauged:
            grid.add_column(no_wrap=True)
        grid.add_column(overflow="fold")
        for line in lines:
            gauge = [self._gauge(line)] if gauged else []
            grid.add_row(self._text(line.head, "bold"), *gauge, self._text(line.text))
        self._print(self._indented(grid))

    def menu(self, items: Iterable[tuple[str, str, str]]) -> None:
        """Each item is what to type, what that does, and a hint."""
        grid = Table.grid(padding=(0, 2))
        grid.add_column(justify="right", style="bold yellow", no_wrap=True)
        grid.add_column(overflow="fold")
        for key, words, hint in items:
            grid.add_row(Text(key), Text.assemble(self._text(words, "bold"), self._text(hint and self._dash + hint)))
        self._print(self._indented(grid))

    def read(self, prompt: str = "") -> str:
        """Raises EOFError at the end of input."""
        self._console.print(Text(_harmless(f"{prompt} > ".lstrip()), "bold yellow"), end="")
        self._lines_unread, self._story_unread, self._at_gap = 0, False, False
        typed = input()
        if not sys.stdin.isatty():
            self._console.print()  # nothing echoed the line's end
        return typed.strip()

    @property
    def _width(self) -> int:
        return min(self._console.width, _WIDEST)

    @property
    def _plain(self) -> bool:
        return self._console.is_dumb_terminal or self._console.options.ascii_only

    @property
    def _dash(self) -> str:
        return " - " if self._plain else " · "

    def _gauge(self, line: Line) -> Text:
        if line.gauge is None:
            return Text()
        place, length = line.gauge
        behind, marker, ahead = "=O." if self._plain else "━●┄"
        filled = behind * (place - 1) + marker * (place > 0)
        return Text.assemble((filled, self._tints.get(line.head, "cyan")), (ahead * (length - place), "dim"))

    def _indented(self, drawing: RenderableType, by: int = 1) -> Padding:
        return Padding(drawing, (0, 0, 0, by), expand=False)

    def _print(self, drawing: RenderableType, following: int = 0) -> None:
        """`following` is about how many lines must come on the same page."""
        console = self._console
        lines = console.render_lines(drawing, console.options.update_width(self._width), pad=False, new_lines=True)
        overflows = self._lines_unread + len(lines) + following > console.height - 2
        if self._story_unread and overflows and console.is_terminal and sys.stdin.isatty():
            self.read(self._more)
        console.print(
            Segments(one._replace(text=one.text.replace(_GLUE, " ")) for line in lines for one in line), end=""
        )
        self._lines_unread += len(lines)
        self._at_gap = False

    def _text(self, words: str, style: str = "", tinted: bool = True) -> Text:
        text = Text(_UNBROKEN.sub(_GLUE, _harmless(words)), style)
        for found in self._tinted.finditer(text.plain) if tinted else []:
            text.stylize(self._tints[found[0]], *found.span())
        return text

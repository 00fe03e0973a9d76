"""What a game is given to print from, and what it gives back. Lengths are in millimetres."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Final

from tablee import text
from tablee.engine import Game
from tablee.engine.pack import Pack
from tablee.paper.canvas import Box, Canvas

_BOARDS_IN_A_CHECKOUT: Final = Path(__file__).parents[3] / "web" / "src" / "games"

#: Draws within a box.
Paint = Callable[[Canvas, Box], None]


@dataclass(frozen=True)
class Piece:
    face: Paint
    back: Paint | None = None


@dataclass(frozen=True)
class Pieces:
    """Things of one size, to cut out. With a `note`, they share a sheet with other such, and have no backs."""

    title: str
    width: float
    height: float
    pieces: Sequence[Piece]
    note: str = ""


@dataclass(frozen=True)
class Kit:
    #: What the sheets hold, and what else the players must find.
    contents: str
    needs: str
    #: The rest of the first page, and the whole of the second.
    guide: tuple[Paint, Paint]
    to_cut: Sequence[Pieces]


@dataclass(frozen=True)
class Materials:
    game: Game
    pack: Pack | None
    language: str

    @property
    def content(self) -> Any:
        return self.pack.content if self.pack else None

    def say(self, key: str, **args: str | float) -> str:
        if not text.bundle(self.language, self.game.locales).has_message(key):
            raise LookupError(f"{self.game.id} has no message {key}")
        return text.say(key, args, self.language, self.game.locales)

    def art(self, name: str) -> str:
        """One of the board's drawings, as SVG."""
        return self._read(f"art/{name}.svg")

    def data(self, path: str) -> Any:
        """One of the board's JSON files."""
        return json.loads(self._read(path))

    def _read(self, path: str) -> str:
        # The build copies our own boards' files into a wheel's `board`. An editable install reads them in place.
        folder = self.game.folder
        for home in (folder, folder / "board", _BOARDS_IN_A_CHECKOUT / self.game.id):
            if (home / path).is_file():
                return (home / path).read_text("utf-8")
        raise ValueError(f"{self.game.id} cannot be printed without {folder / path}.")

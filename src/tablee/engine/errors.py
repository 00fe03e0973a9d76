"""Errors that a person may read, so that each carries a message key instead of a sentence."""

import reprlib
import traceback
from pathlib import Path
from typing import Any, Self

from tablee import text


class BadInput(ValueError):
    """Input that cannot be used. `code` and `details` name the cause; `str()` says it in English."""

    def __init__(self, code: str, /, **details: str | float) -> None:
        super().__init__(code)
        self.code = code
        self.details = details
        self._locales: Path | None = None

    def worded_in(self, locales: Path) -> Self:
        """Look the code up among a game's messages too."""
        self._locales = locales
        return self

    def message(self, language: str) -> str:
        return text.say(self.code, self.details, language, self._locales)

    def __str__(self) -> str:
        return self.message("en")


class IllegalMove(BadInput):
    """A move was refused, and nothing changed."""


class PackError(ValueError):
    """A pack cannot be used. Each of `problems` names its file and entry."""

    def __init__(self, problems: list[str]) -> None:
        super().__init__(problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(self.problems)


def quoted(value: Any) -> str:
    """A user's value, short and printable enough to stand in a message."""
    try:
        return reprlib.repr(value)
    except ValueError:  # an integer too long for Python to print
        return "…"


def place_outside(error: BaseException) -> str:
    """The last line of someone else's code on the way from Tablée to an error, or nothing."""
    own, library = Path(text.__file__).parents[1], Path(traceback.__file__).parent
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        file = Path(frame.filename)
        standard = file.is_relative_to(library) and "site-packages" not in file.parts
        if file.is_absolute() and not file.is_relative_to(own) and not standard:
            return f"{file}, line {frame.lineno}"
    return ""


def described(error: BaseException) -> str:
    """An error in a game's own code, with its place, for the game's author."""
    if isinstance(error, SyntaxError):
        return f"{type(error).__name__}: {error.msg} ({error.filename}, line {error.lineno})"
    place = place_outside(error)
    return f"{type(error).__name__}: {error}" + (f" ({place})" if place else "")

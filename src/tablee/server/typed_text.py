"""Names and chat lines, as people type them."""

import unicodedata
from collections.abc import Iterable
from itertools import count
from typing import Final

from tablee.engine.errors import BadInput

LONGEST_NAME: Final = 24
LONGEST_CHAT_LINE: Final = 500

# These would turn the text around them backwards. Right-to-left scripts read well without them.
_DIRECTION_OVERRIDES: Final = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])
# Unicode calls them letters or symbols, and they draw nothing.
_BLANKS: Final = "\u115f\u1160\u2800\u3164\uffa0"


def _tidy(text: str) -> str:
    tidied = " ".join(unicodedata.normalize("NFC", text).translate(_DIRECTION_OVERRIDES).split())
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in tidied):
        raise BadInput("text-unprintable")
    return tidied


def _appearance(text: str) -> str:
    """What is left of a text to the eye: empty if it is invisible, and equal for two that look alike."""
    letters = unicodedata.normalize("NFKC", text).casefold()
    return "".join(c for c in letters if c not in _BLANKS and unicodedata.category(c) not in ("Cf", "Mn", "Me", "Zs"))


def clean_name(typed: str, taken: Iterable[str] = ()) -> str:
    """The name to show. One that is already at the table gets a number."""
    name = _tidy(typed)
    if not _appearance(name):
        raise BadInput("name-empty")
    if len(name) > LONGEST_NAME:
        raise BadInput("name-too-long", most=LONGEST_NAME)
    seen = {_appearance(other) for other in taken}
    suffixes = (f" {number}" if number > 1 else "" for number in count(1))
    candidates = (name[: LONGEST_NAME - len(suffix)].rstrip() + suffix for suffix in suffixes)
    return next(candidate for candidate in candidates if _appearance(candidate) not in seen)


def clean_chat_line(typed: str) -> str:
    line = _tidy(typed)
    if not _appearance(line):
        raise BadInput("chat-empty")
    if len(line) > LONGEST_CHAT_LINE:
        raise BadInput("chat-too-long", most=LONGEST_CHAT_LINE)
    return line

"""One line of text, as people type it."""

import unicodedata
from typing import Final

# These would turn the text around them backwards. Right-to-left scripts read well without them.
_DIRECTION_OVERRIDES: Final = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])
# Unicode calls them letters or symbols, and they draw nothing.
_BLANKS: Final = "\u115f\u1160\u2800\u3164\uffa0"


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).translate(_DIRECTION_OVERRIDES).split())


def is_printable(line: str) -> bool:
    return not any(unicodedata.category(letter) in ("Cc", "Cs") for letter in line)


def appearance(text: str) -> str:
    """What is left of a text to the eye: empty if it is invisible, and equal for two that look alike."""
    letters = unicodedata.normalize("NFKC", text).casefold()
    return "".join(c for c in letters if c not in _BLANKS and unicodedata.category(c) not in ("Cf", "Mn", "Me", "Zs"))

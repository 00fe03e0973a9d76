"""From a name as someone types it, to the names that a game goes by."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Final

from tablee.engine.errors import quoted
from tablee.text import capital
from tablee.text.typed import tidy

_LONGEST: Final = 40
#: None of these means anything in a TOML string, a Fluent message or a heading.
_PUNCTUATION: Final = " -_'’.,!?&+()"
#: Letters that Unicode does not split into a plain one and an accent.
_SPELT_OUT: Final = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d"})


@dataclass(frozen=True)
class Names:
    title: str
    id: str

    @staticmethod
    def of(typed: str) -> "Names":
        name = tidy(typed)
        for sign in name:
            if not sign.isalnum() and sign not in _PUNCTUATION:
                raise ValueError(
                    f"A game's name cannot hold {quoted(sign)}. Use letters, digits, spaces and hyphens; "
                    "the title that players see can be changed afterwards."
                )
        letters = unicodedata.normalize("NFKD", name.casefold().translate(_SPELT_OUT))
        plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
        game_id = re.sub(r"[^a-z0-9_]+", "-", plain).strip("-_")
        if not game_id:
            raise ValueError(f"{quoted(name)} has no letter from a to z and no digit, so it gives the game no id.")
        if len(game_id) > _LONGEST:
            raise ValueError(f"A game's name has at most {_LONGEST} characters, and this one has {len(game_id)}.")
        return Names(capital(re.sub("[-_]+", " ", name).strip()) if name == game_id else name, game_id)

    @property
    def package(self) -> str:
        """With its prefix, no name is a keyword, begins with a digit, or hides a module such as `random`."""
        return "tablee_" + re.sub("[-_]+", "_", self.id)

    @property
    def distribution(self) -> str:
        """Likewise, installing a game called "rich" must not replace that library."""
        return self.package.replace("_", "-")

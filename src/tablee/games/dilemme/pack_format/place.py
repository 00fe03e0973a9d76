"""Where something stands in a pack, so that a problem can name it, and what it refers to."""

import re
from dataclasses import dataclass, field, replace
from typing import Final

from tablee.engine import Json, PackReader, Text
from tablee.engine.pack import as_keyword
from tablee.games.dilemme.rules.content import Condition
from tablee.games.dilemme.rules.telling import NAMES

LONGEST_TEXT: Final = 1000
#: A shorter text may well be the same in both languages, as a name is.
_SHORTEST_UNTRANSLATED: Final = 40


@dataclass(frozen=True)
class Reference:
    place: "Place"
    #: What the id must be: dilemma, event, card, envelope, arc, succession, house, or page for any card or envelope.
    kind: str
    id: str
    option: int = 0


@dataclass
class Index:
    """What is gathered while the files are read, and checked once they all are."""

    references: list[Reference] = field(default_factory=list)
    #: The recalls and epilogues, each of which is told only if what it is `given` holds.
    conditional: list["Place"] = field(default_factory=list)
    #: Where each id is defined, by its kind: page, arc, succession or house.
    defined: dict[tuple[str, str], "Place"] = field(default_factory=dict)


@dataclass(frozen=True)
class Place:
    reader: PackReader
    index: Index
    file: str
    entry: str = ""
    #: The card or envelope that this is part of, if any.
    page: str = ""
    #: What else must hold for this part to be read.
    given: tuple[Condition, ...] = ()

    def at(self, part: str, given: list[Condition] | None = None) -> "Place":
        return replace(self, entry=": ".join(filter(None, (self.entry, part))), given=(*self.given, *(given or ())))

    def told_when(self, when: list[Condition]) -> "Place":
        self.index.conditional.append(self.at("", when))
        return self.index.conditional[-1]

    def problem(self, cause: str) -> None:
        self.reader.problem(self.file, self.entry, cause)

    def define(self, kind: str, written: str) -> str:
        new_id = as_keyword(written)
        if not re.fullmatch(r"\w[\w-]{0,59}", new_id):
            self.problem("id: use up to 60 letters, digits and hyphens")
        first = self.index.defined.setdefault((kind, new_id), self)
        if first is not self:
            self.problem(f"id: {new_id} is already {first.entry} of {first.file}; give each its own")
        return new_id

    def refer(self, kind: str, written: str, option: int = 0) -> str:
        known_as = as_keyword(written)
        self.index.references.append(Reference(self, kind, known_as, option))
        return known_as

    def text(self, name: str, text: Text, names: str = "") -> Json:
        """`names` says what may stand in braces: nothing, `king` or `king house`."""
        place, plain = self.at(name), text.as_json()
        if plain["fr"] == plain["en"] and len(plain["en"]) >= _SHORTEST_UNTRANSLATED:
            place.problem("`fr` and `en` are the same; a translation is missing")
        return {
            "fr": _typeset(place.at("fr")._line(plain["fr"], names)),
            "en": place.at("en")._line(plain["en"], names),
        }

    def _line(self, text: str, names: str) -> str:
        if len(text) > LONGEST_TEXT:
            self.problem(f"{len(text)} characters are too many for a card; the most is {LONGEST_TEXT:,}")
        return re.sub(r"\{[^{}]*\}|[{}]", lambda found: self._name(found[0], names), text)

    def _name(self, written: str, names: str) -> str:
        name = "".join(as_keyword(written).split())
        found = NAMES.fullmatch(name)
        if found is None:
            self.problem(f"{written} means nothing; expected {{king}}, {{house}}, {{king:ID}} or {{house:ID}}")
        elif not names or (found[2] is None and found[1] not in names.split()):
            self.problem(f"{written} cannot be known in this text")
        elif found[2] is not None:
            self.refer("page", found[2])
        return name


def _typeset(french: str) -> str:
    """High punctuation stays on the line of the word before it."""
    return re.sub(r" ([:;!?»])", "\u00a0\\1", french).replace("« ", "«\u00a0")

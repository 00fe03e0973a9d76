"""The file of an Archimage pack, as docs/rules/archimage.md describes it."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Annotated, Final, Literal

from msgspec import Meta

from tablee.engine import PackEntry, PackReader
from tablee.games.archimage.rules.cards import KINDS
from tablee.games.archimage.rules.names import SET_SIZES, Names, Noun, noun_key

_FILE: Final = "names.toml"

_Word = Annotated[str, Meta(pattern=r"\S", max_length=40)]


class Name(PackEntry):
    fr: _Word
    en: _Word
    gender: Literal["m", "f"]
    plural: bool = False
    article: Literal["a", "an"] | None = None

    def noun(self) -> Noun:
        return Noun(self.fr.strip(), self.en.strip(), self.gender == "f", self.plural, self.article or "")


class Sets(PackEntry):
    trio: Name
    quater: Name
    quintessence: Name


class NamesFile(PackEntry):
    illusion: Name
    ost: Name
    winds: Name
    elements: Name
    crown: Sets
    sign: Sets
    tower: Sets
    gate: Sets
    flower: Sets
    sword: Sets
    lance: Sets
    horse: Sets
    ship: Sets
    dagger: Sets


def read_pack(reader: PackReader) -> Names:
    file = reader.whole(_FILE, NamesFile)
    if file is None:
        return Names({})
    nouns = {word: getattr(file, word).noun() for word in ("illusion", "ost", "winds", "elements")}
    for kind in KINDS:
        nouns |= {noun_key(kind, size): getattr(getattr(file, kind), word).noun() for word, size in SET_SIZES.items()}
    return Names(nouns)


@cache
def own_names() -> Names:
    """Those of the game's own pack, for a hand that belongs to no match."""
    text = (Path(__file__).parent / "pack" / _FILE).read_text("utf-8")
    return read_pack(PackReader({_FILE: tomllib.loads(text)}))

"""Words for any view, move or event, from its fields' names and the game's `field-`, `name-` and `move-` messages."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Final

from tablee import text
from tablee.engine.values import Json
from tablee.text import capital

NAMES_A_SEAT: Final = re.compile("(^|_)seat$")
#: Such a number is no amount.
NAMES_A_PIECE: Final = re.compile("(^|_)(seat|card|die|row|column|cell)$")
#: Rules count these from 0, and people from 1.
_NAMES_A_PLACE: Final = re.compile("(^|_)(die|row|column|cell)$")
_NAMES_SEATS: Final = re.compile("(^|_)seats?$")
_BY_SEAT: Final = re.compile("^(scores|hands)$|_by_seat$")


def _humanised(name: str) -> str:
    return re.sub("[-_]", " ", name)


def _as_counted(name: str, value: Any) -> Any:
    if isinstance(value, list):
        return [_as_counted(name, item) for item in value]
    return value + 1 if type(value) is int and _NAMES_A_PLACE.search(name) else value


def _is_grid(value: Any) -> bool:
    rows = value if isinstance(value, list) else []
    return len(rows) > 1 and all(isinstance(row, list) and len(row) == len(rows[0]) > 1 for row in rows)


@dataclass(frozen=True)
class Labels:
    locales: Path
    language: str
    names: Sequence[str]
    view: Json

    def message(self, kind: str, name: str) -> str | None:
        """Only the game's own: a cell that is "empty" must not read as the server's `name-empty`."""
        key = f"{kind}-{name.replace('_', '-')}"
        return self._say(key) if key in text.keys(self.language, self.locales) else None

    def field(self, name: str) -> str:
        return self.message("field", name) or capital(_humanised(name))

    def known(self, word: str) -> str | None:
        """What a player calls an id, if the game says."""
        card = self._cards().get(word)
        named = card.get("name") if isinstance(card, dict) else None
        return self.message("name", word) or (None if named is None else self.value(named, words=True))

    def value(self, value: Any, field: str = "", words: bool = False) -> str:
        """With `words`, a string is no id."""
        if isinstance(value, bool):
            return self._say("yes" if value else "no")
        if isinstance(value, int) and (field == "board" or _NAMES_SEATS.search(field)):
            return self.names[value] if 0 <= value < len(self.names) else str(value)
        if isinstance(value, str) and not words:
            card = self._cards().get(value)
            return self._card({"id": value, **card}) if isinstance(card, dict) else self.known(value) or value
        if isinstance(value, dict) and value:
            if value.keys() == set(text.LANGUAGES):
                return str(value[self.language])
            if "id" in value or "name" in value:
                return self._card(value)
            return self.value(value["seat"], "seat") if value.keys() == {"seat"} else self._fields(value)
        if isinstance(value, list) and value:
            return ", ".join(self._item(item, field) for item in value)
        return self._say("words-none") if value in (None, [], {}) else str(value)

    def move(self, move: Json) -> str:
        own = self.message("move", move["type"])
        verb = own or capital(_humanised(move["type"]))
        args = {name: _as_counted(name, value) for name, value in move.items() if name != "type"}
        if own and len(args) == 1 and not any(map(_NAMES_A_PLACE.search, args)):
            ((name, value),) = args.items()
            return f"{verb} {self.value(value, name)}"
        return f"{verb} ({self._fields(args)})" if args else verb

    def table(self) -> list[tuple[str, str]]:
        """A head and a text for each field that is no seat's, and for each row of a grid."""
        lines = []
        for name, value in self.view.items():
            if self._is_by_seat(name) or (name == "cards" and self._cards()) or value is None or value is False:
                continue
            if _is_grid(value):
                lines += [(f"{self.field(name)} {at}", self.value(row, name)) for at, row in enumerate(value, 1)]
            else:
                lines.append((self.field(name), self.value(value, name)))
        return lines

    def mat(self, seat: int) -> str:
        """What the view says of one seat."""
        held: Json = {}
        for name, values in self.view.items():
            if self._is_by_seat(name) and seat < len(values):
                own = values[seat]
                held |= own if name == "seats" else {name.removesuffix("_by_seat"): own}
        shown = {name: value for name, value in held.items() if value not in (None, []) and value is not False}
        return capital(self._fields(shown))

    def _is_by_seat(self, name: str) -> bool:
        values = self.view[name]
        if not isinstance(values, list):
            return False
        return all(isinstance(one, dict) for one in values) if name == "seats" else bool(_BY_SEAT.search(name))

    def _cards(self) -> Json:
        cards = self.view.get("cards")
        return cards if isinstance(cards, dict) else {}

    def _card(self, card: Json) -> str:
        word = str(card.get("id", ""))
        name = self.value(card["name"], words=True) if card.get("name") else self.known(word) or word
        parts = [card[part] for part in ("value", "suit", "text") if card.get(part) is not None]
        about = ", ".join(self.known(part) or part if isinstance(part, str) else self.value(part) for part in parts)
        return f"{name} ({about})" if about else name

    def _item(self, item: Any, field: str) -> str:
        words = self.value(item, field)
        several = isinstance(item, list) or (isinstance(item, dict) and "; " in words)
        return f"({words})" if several else words

    def _fields(self, fields: Json) -> str:
        return self._say("words-semicolon").join(
            self.field(name).lower() + ("" if value is True else f" {self.value(value, name)}")
            for name, value in fields.items()
        )

    def _say(self, key: str) -> str:
        return text.say(key, {}, self.language, self.locales)

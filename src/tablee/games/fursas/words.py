"""The Fursas in words. The rules list only a few moves, so most choices have blanks. The rules still judge them."""

from typing import ClassVar

from tablee.engine import Json
from tablee.engine.wording import Choice, by_type, told_apart
from tablee.games.fursas.rules.pieces import GM
from tablee.games.fursas.wording.directing import Directing
from tablee.games.fursas.wording.playing import Playing


class Words(Playing, Directing):
    rules: ClassVar[list[str]] = [
        f"rules-{name}-text"
        for name in ("test", "exploits", "reserves", "gaining", "spending", "cancelling", "disasters", "scenes")
    ]

    def choices(self, legal: list[Json]) -> list[Choice]:
        listed = by_type(legal)
        if not legal or "return" in listed:
            return [Choice(self.say("come-back"), move) for move in legal]
        tests = [test for test in self.view["pending"] if self.seat in (GM, test["seat"])]
        found = []
        for test in sorted(tests, key=lambda test: test["seat"] != self.seat):
            found += self._answers(test, {"type": "roll", "test": test["id"]} in legal)
        found += map(self._converting, listed.get("convert", []))
        if "declare" in listed:
            found += self._new_tests()
        found += map(self._cancelling, listed.get("cancel", []) + listed.get("counter", []))
        if self.seat == GM:
            found += self._fates("disaster" in listed) + self._setting() + self._correcting()
        found += self._forgetting() + (self._hosting() if self.seat == GM else self._own_seat())
        return told_apart(sorted(found, key=lambda choice: choice.group == self.say("tool-more")))

"""Checks that all a player may read exists in French and in English."""

from collections.abc import Mapping
from pathlib import Path

import msgspec
from fluent.syntax import ast, parse

from tablee import text
from tablee.engine import Game
from tablee.engine.errors import quoted
from tablee.engine.labels import NAMES_A_SEAT
from tablee.engine.values import Event
from tablee.testing.failure import require

_CHECK = "keys exist in both languages"

_SYNTAX = "Write `key = Words { $argument }`. A line that goes on is indented, and cannot begin with * or [ or a dot."


def keys_in(language: str, locales: Path) -> set[str]:
    entries = parse(text.source(language, locales)).body
    for entry in entries:
        if isinstance(entry, ast.Junk):
            require(False, _CHECK, f"{language}.ftl cannot be read at: {str(entry.content)[:200]!r}. {_SYNTAX}")
    keys = [entry.id.name for entry in entries if isinstance(entry, ast.Message)]
    twice = sorted({key for key in keys if keys.count(key) > 1})
    require(not twice, _CHECK, f"{language}.ftl defines twice: {', '.join(twice)}")
    return set(keys)


class Messages:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._checked: set[tuple[object, ...]] = set()
        #: By language and key, the arguments that a missing message is given.
        self._missing: dict[str, dict[str, str]] = {language: {} for language in text.LANGUAGES}

    def check_files(self) -> None:
        keys = {language: keys_in(language, self._game.locales) for language in text.LANGUAGES}
        needed = {"game-title", "game-pitch", "game-credits"}.union(*keys.values())
        for name, option in self._game.options.items():
            choices = msgspec.json.schema(option.kind).get("enum", [])
            needed |= {f"option-{name}", f"option-{name}-help", *(f"option-{name}-{choice}" for choice in choices)}
        for language, present in keys.items():
            self._missing[language] |= dict.fromkeys(sorted(needed - present), "")

    def check_none_was_missing(self) -> None:
        """Last, so that one run lists them all."""
        lacks = [
            f"{language}.ftl lacks {', '.join(missing)}. Add:\n"
            + "\n".join(f"{key} = …{slots}" for key, slots in missing.items())
            for language, missing in self._missing.items()
            if missing
        ]
        require(not lacks, _CHECK, "\n".join(lacks))

    def check_event(self, event: Event, players: int) -> None:
        told = event.to is None or (isinstance(event.to, list) and set(event.to) <= set(range(players)))
        require(told, "rules run", f"{event.key} is told to={event.to!r}; `to` is a list of seats, as in to=[seat]")
        require(isinstance(event.reveals, bool), "rules run", f"{event.key} has a `reveals` that is not a bool")
        for name, value in event.args.items():
            named = not NAMES_A_SEAT.search(name) or value in range(players)
            require(named, "rules run", f"{event.key} has {name}={value!r}, which must be a seat's number")
            cause = f"{event.key} has {name}={quoted(value)}, and an event's arguments must be strings and numbers"
            require(isinstance(value, (str, int, float)), _CHECK, f"{cause}. Join a list, or tell an event an item")
        self.check_use(event.key, event.args)

    def check_use(self, key: str, args: Mapping[str, str | float]) -> None:
        use = (key, *args.items())
        if use in self._checked:
            return
        self._checked.add(use)
        slots = "".join(f" {{ ${name} }}" for name in args)
        for language in text.LANGUAGES:
            bundle = text.bundle(language, self._game.locales)
            pattern = bundle.get_message(key).value if bundle.has_message(key) else None
            if pattern is None:
                self._missing[language][key] = slots
                continue
            _, errors = bundle.format_pattern(pattern, dict(args))
            require(not errors, _CHECK, f"{key} in {language}.ftl: {errors}. It is given:{slots or ' nothing'}")

"""Checks that all a player may read exists in French and in English."""

from collections.abc import Mapping
from pathlib import Path

import msgspec
from fluent.syntax import ast, parse

from tablee import text
from tablee.engine import Game
from tablee.engine.values import Event
from tablee.testing.failure import require

_CHECK = "keys exist in both languages"


def keys_in(language: str, locales: Path) -> set[str]:
    entries = parse(text.source(language, locales)).body
    for entry in entries:
        if isinstance(entry, ast.Junk):
            require(False, _CHECK, f"{language}.ftl cannot be read at: {entry.content!r}")
    keys = [entry.id.name for entry in entries if isinstance(entry, ast.Message)]
    twice = sorted({key for key in keys if keys.count(key) > 1})
    require(not twice, _CHECK, f"{language}.ftl defines twice: {', '.join(twice)}")
    return set(keys)


class Messages:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._checked: set[tuple[object, ...]] = set()

    def check_files(self) -> None:
        keys = {language: keys_in(language, self._game.locales) for language in text.LANGUAGES}
        needed = {"game-title", "game-pitch", "game-credits"}.union(*keys.values())
        for name, option in self._game.options.items():
            choices = msgspec.json.schema(option.kind).get("enum", [])
            needed |= {f"option-{name}", f"option-{name}-help", *(f"option-{name}-{choice}" for choice in choices)}
        for language, present in keys.items():
            require(needed <= present, _CHECK, f"{language}.ftl lacks {', '.join(sorted(needed - present))}")

    def check_event(self, event: Event) -> None:
        plain = all(isinstance(value, (str, int, float)) for value in event.args.values())
        require(plain, _CHECK, f"the arguments of {event.key} must be strings and numbers")
        self.check_use(event.key, event.args)

    def check_use(self, key: str, args: Mapping[str, str | float]) -> None:
        use = (key, *args.items())
        if use in self._checked:
            return
        self._checked.add(use)
        for language in text.LANGUAGES:
            bundle = text.bundle(language, self._game.locales)
            pattern = bundle.get_message(key).value if bundle.has_message(key) else None
            require(pattern is not None, _CHECK, f"{language}.ftl lacks {key}")
            assert pattern is not None
            _, errors = bundle.format_pattern(pattern, dict(args))
            require(not errors, _CHECK, f"{key} in {language}.ftl: {errors}")

"""Asks for one move: a numbered choice, then its blanks."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from tablee.cli.terminal.screen import Screen
from tablee.engine import Json
from tablee.engine.wording import Blank, Choice, Wording
from tablee.text.typed import is_printable, tidy


class Leaving(Exception):
    """The player has asked to leave."""


class _Back(Exception):
    """The player wants the list of choices again."""


def _whole(typed: str) -> int | None:
    return int(typed) if re.fullmatch(r"-?[0-9]{1,12}", typed) else None


class Asking:
    def __init__(self, screen: Screen, words: Wording, commands: dict[str, Callable[[], None]]) -> None:
        """`commands` holds, by the word for it, what the player may look at. Its first letter is enough."""
        self._screen = screen
        self._words = words
        self._commands = commands

    def move(self, prompt: str, choices: list[Choice]) -> Json:
        while True:
            try:
                choice, amount = self._pick(prompt, choices)
                values = {
                    blank.name: self._fill(blank, amount if not place else "")
                    for place, blank in enumerate(choice.blanks)
                }
            except _Back:
                continue
            return choice.move | {name: value for name, value in values.items() if value is not None}

    def _pick(self, prompt: str, choices: list[Choice], nested: bool = False) -> tuple[Choice, str]:
        entries: list[Choice | str] = []
        for choice in choices:
            if not choice.group or choice.group not in entries:
                entries.append(choice.group or choice)
        self._list(prompt, entries, nested)
        while True:
            typed = self._screen.read()
            if typed == "<" or (nested and typed == "0"):
                raise _Back
            if self._obey(typed):
                self._list(prompt, entries, nested)
                continue
            first, _, amount = " ".join(typed.split()).partition(" ")
            number = _whole(first)
            if number is None or not 1 <= number <= len(entries):
                self._complain("terminal-no-such-choice", most=len(entries))
            elif amount and (isinstance(entry := entries[number - 1], str) or not entry.blanks):
                self._complain("terminal-no-amount")
            elif isinstance(entry := entries[number - 1], str):
                return self._pick(entry, [replace(one, group="") for one in choices if one.group == entry], True)
            else:
                return entry, amount

    def _list(self, prompt: str, entries: list[Choice | str], nested: bool) -> None:
        self._screen.gap()
        self._screen.say(prompt, "bold yellow")
        items = [(str(number), *self._entry(entry)) for number, entry in enumerate(entries, 1)]
        self._screen.menu(items + ([("0", self._words.say("terminal-back"), "")] if nested else []))

    def _entry(self, entry: Choice | str) -> tuple[str, str]:
        if isinstance(entry, str):
            return f"{entry}…", ""
        if [blank.kind for blank in entry.blanks] == ["number"]:
            blank = entry.blanks[0]
            return self._words.say("words-range", label=entry.text, least=blank.least, most=blank.most), entry.hint
        return entry.text + ("…" if entry.blanks else ""), entry.hint

    def _obey(self, typed: str) -> bool:
        word = typed.lower()
        if word in ("q", "quit", "exit", "quitter"):
            raise Leaving
        for name, command in self._commands.items():
            if word in (name, name[0]):
                command()
                return True
        return False

    def _fill(self, blank: Blank, given: str) -> Any:
        """`given` is what was typed after the choice's number."""
        say = self._words.say
        if blank.kind == "tick":
            options = [(say("no"), False), (say("yes"), True)]
        else:
            options = [(option.label, option.value) for option in blank.options]
        label = say("words-range", **vars(blank)) if blank.kind == "number" else blank.label
        if blank.kind == "several":
            label = say("terminal-pick-some", label=label, least=blank.least)
        usual = "" if options or blank.default is None else str(blank.default)
        listed = False
        while True:
            if options and not given and not listed:
                self._screen.menu((str(number), words, "") for number, (words, _) in enumerate(options, 1))
                listed = True
            typed, given = given or self._screen.read(f"{label} [{usual}]" if usual else label) or usual, ""
            if typed == "<":
                raise _Back
            if blank.kind != "text" and self._obey(typed):
                continue
            if blank.kind == "text":
                if blank.least <= len(tidy(typed)) <= blank.most and is_printable(typed):
                    return tidy(typed)
                self._complain("terminal-bad-text", least=blank.least, most=blank.most)
            elif blank.kind == "number":
                number = _whole(typed)
                if (blank.optional and not typed) or (number is not None and blank.least <= number <= blank.most):
                    return number
                self._complain("terminal-bad-number", least=blank.least, most=blank.most)
            else:
                least, most = (blank.least, blank.most) if blank.kind == "several" else (1, 1)
                picks = {_whole(word) or 0 for word in typed.replace(",", " ").split()}
                if least <= len(picks) <= most and all(1 <= pick <= len(options) for pick in picks):
                    values = [options[pick - 1][1] for pick in sorted(picks)]
                    return values if blank.kind == "several" else values[0]
                self._complain("terminal-bad-picks", least=least)

    def _complain(self, key: str, **args: int) -> None:
        self._screen.say(self._words.say(key, **args), "red")

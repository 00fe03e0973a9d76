"""The GM's secrets: private Tests, hidden Difficulties, notes and figures."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from tablee.engine.values import Json
from tablee.games.fursas.rules import rolling
from tablee.games.fursas.rules.dice import HARDEST
from tablee.games.fursas.rules.pieces import GM, Test, is_private

if TYPE_CHECKING:
    from tablee.games.fursas.rules.state import Fursas

_USUAL_DIFFICULTIES: Final = [5, 10, 15, 20, 25, 30]


def redeal(table: Fursas, seat: int | None) -> None:
    if seat == GM:
        return
    table.notes = ""
    table.people[GM].saved = []
    table.private_ids = 0
    table.cancellations = [one for one in table.cancellations if not is_private(one.test)]
    table.pending = [test for test in table.pending if not is_private(test.id)]
    table.rolls = [test for test in table.rolls if not is_private(test.id)]
    for test in table.pending + table.rolls:
        if test.hidden:
            table.test(test.id).difficulty = table.rng.pick(_possible(table, test))


def _possible(table: Fursas, test: Test) -> list[int]:
    """The Difficulties that agree with what everyone saw."""
    if not test.faces:
        return _USUAL_DIFFICULTIES
    total, seen = rolling.total(test), (test.success, test.won)
    return [one for one in range(HARDEST + 1) if table.dice.judge(total, one, test.exploits) == seen]


def secrets(table: Fursas, seat: int | None) -> Json:
    if seat == GM:
        return {}
    kept: Json = {
        "the notes": table.notes,
        "the figures": [saved.as_json() for saved in table.people[GM].saved],
        "the private Tests": [test.id for test in table.pending + table.rolls if is_private(test.id)],
        "the hidden Difficulties": [test.difficulty for test in table.pending if test.hidden],
    }
    return {name: secret for name, secret in kept.items() if secret}

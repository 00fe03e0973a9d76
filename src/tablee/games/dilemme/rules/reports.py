"""What a card did, kept for whoever looks at the board later. The common ones become JSON only when they are read."""

from typing import final

from tablee.engine.values import Json, copy_json
from tablee.games.dilemme.rules.terms import RESOURCES


def change(amount: int) -> Json:
    """A signed amount, with what a sentence needs to say it."""
    return {"amount": amount, "count": abs(amount), "amount_is": "up" if amount > 0 else "down"}


class Report:
    """The key of an event, and its arguments. Never changed."""

    key: str

    def args(self) -> Json:
        raise NotImplementedError


@final
class Plain(Report):
    def __init__(self, key: str, args: Json) -> None:
        self.key = key
        self._args = args

    def args(self) -> Json:
        return self._args


@final
class ResourceMoved(Report):
    def __init__(self, resource: int, amount: int, bonus: int, row: int, momentum: bool, stability: int) -> None:
        self.key = "resource-moved"
        self._resource = resource
        self._amount = amount
        self._bonus = bonus
        self._row = row
        self._momentum = momentum
        self._stability = stability

    def args(self) -> Json:
        return {
            **change(self._amount),
            "resource": RESOURCES[self._resource],
            "bonus": self._bonus,
            "row": self._row,
            "up": int(self._amount > 0),
            "momentum": int(self._momentum),
            "stability": self._stability,
        }


@final
class HouseGains(Report):
    def __init__(self, seat: int, what: str, amount: int) -> None:
        self.key = "house-gains"
        self._seat = seat
        self._what = what
        self._amount = amount

    def args(self) -> Json:
        return {**change(self._amount), "seat": self._seat, "what": self._what}


def as_json(reports: list[Report]) -> list[Json]:
    return [{"key": report.key, "args": copy_json(report.args())} for report in reports]


def from_json(kept: list[Json]) -> list[Report]:
    return [Plain(report["key"], copy_json(report["args"])) for report in kept]

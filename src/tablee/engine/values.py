"""The small values that pass between a game and whoever plays it."""

from collections.abc import Iterable
from typing import Any, TypeAlias, final

Json: TypeAlias = dict[str, Any]


def copy_json(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: copy_json(item) for key, item in value.items()}
    if isinstance(value, list):
        return [copy_json(item) for item in value]
    if isinstance(value, tuple):
        return [copy_json(item) for item in value]
    return value


@final
class Move:
    """A type and its arguments, as in `Move("travel", city=3)`. Never changed once made, so games reuse them."""

    def __init__(self, type: str, **args: Any) -> None:
        self.type = type
        self.args: Json = args

    def as_json(self) -> Json:
        return {"type": self.type, **copy_json(self.args)}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and self.type == other.type and self.args == other.args

    def __hash__(self) -> int:
        return hash((self.type, frozenset(item for item in self.args.items() if isinstance(item[1], (str, int)))))

    def __repr__(self) -> str:
        return "Move(" + ", ".join([repr(self.type), *(f"{key}={value!r}" for key, value in self.args.items())]) + ")"

    def __reduce__(self) -> tuple[Any, ...]:
        return (_rebuild_move, (self.type, self.args))


def _rebuild_move(type: str, args: Json) -> Move:
    return Move(type, **args)


@final
class Refusal:
    """Why a move cannot be played: a message key and its arguments."""

    def __init__(self, key: str, **args: str | int) -> None:
        self.key = key
        self.args: dict[str, str | int] = args


@final
class Event:
    """Something that happened. `to` lists the seats that are told; None is everyone, spectators included."""

    def __init__(self, key: str, args: Json, to: list[int] | None, reveals: bool) -> None:
        self.key = key
        self.args = args
        self.to = to
        self.reveals = reveals
        #: Set in a table's log, once the move that told it has been taken back.
        self.undone = False

    def reaches(self, seat: int | None) -> bool:
        return self.to is None or seat in self.to

    def as_json(self) -> Json:
        return {"key": self.key, "args": dict(self.args), "to": copy_json(self.to), "reveals": self.reveals}

    @staticmethod
    def from_json(data: Json) -> "Event":
        event = Event(data["key"], data["args"], data["to"], data["reveals"])
        event.undone = data.get("undone", False)
        return event


@final
class Result:
    """How a match ended. `cooperative` says that the winners won together, and are no rivals sharing a win."""

    def __init__(self, winners: list[int], scores: list[Any], cooperative: bool = False) -> None:
        self.winners = winners
        self.scores = scores
        self.cooperative = cooperative

    @staticmethod
    def highest_wins(scores: Iterable[Any]) -> "Result":
        """Equal best scores share the win."""
        listed = list(scores)
        best = max(listed)
        return Result([seat for seat, score in enumerate(listed) if score == best], listed)

    def as_json(self) -> Json:
        return {"winners": self.winners.copy(), "scores": self.scores.copy(), "cooperative": self.cooperative}

    @staticmethod
    def from_json(data: Json) -> "Result":
        return Result(list(data["winners"]), list(data["scores"]), data["cooperative"])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Result) and self.as_json() == other.as_json()

    def __repr__(self) -> str:
        return f"Result(winners={self.winners}, scores={self.scores})"

    def __reduce__(self) -> tuple[Any, ...]:
        return (Result, (self.winners, self.scores, self.cooperative))


def win_share(result: Result, seat: int) -> float:
    """A win shared by k rivals counts 1/k, and a cooperative one 1 for each."""
    if seat not in result.winners:
        return 0.0
    return 1.0 if result.cooperative else 1 / len(result.winners)

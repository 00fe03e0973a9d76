"""How the kit fails."""

from typing import Any, Final

#: By check, the usual cause.
_REMEDIES: Final = {
    "nothing leaks": (
        "Either a view, a legal move, a refusal, a bot or an event uses a secret, or `redeal` changes something that "
        "is known.\n- An event that teaches a secret takes `reveals=True`, and `to=[seat]` unless everyone learns it."
        "\n- `redeal` must leave alone what has been shown, even in the last move, and sort a pile before shuffling."
    ),
    "secrets vary": "`redeal` must deal anew all that `view` hides from the seat, choices made in secret included.",
    "clones are independent": "Draw only with `self.rng`, never with `random`, and keep all that changes in the state.",
    "records come back whole": "Draw only with `self.rng`, never with `random`, and leave the pack's content as it is.",
    "play ends": "After each move, rules either `ask` seats that have a legal move, or `finish`.",
    "turns are kept": "`legal` must return [] unless `self.waits_for(seat)`. If it is meant, set `Game.out_of_turn`.",
}


class ConformanceError(AssertionError):
    """A game broke a rule of the engine. `check` names which; the message says where and how."""

    def __init__(self, check: str, cause: str) -> None:
        super().__init__(check, cause)
        self.check = check
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.check}: {self.cause}\n{_REMEDIES.get(self.check, '')}".rstrip()


def require(holds: object, check: str, cause: str) -> None:
    if not holds:
        raise ConformanceError(check, cause)


def require_same(first: Any, second: Any, check: str, cause: str) -> None:
    if first != second:
        raise ConformanceError(check, f"{cause}: {_difference(first, second, '')}")


def _difference(first: Any, second: Any, path: str) -> str:
    if isinstance(first, dict) and isinstance(second, dict) and first.keys() == second.keys():
        key = next(key for key in first if first[key] != second[key])
        return _difference(first[key], second[key], f"{path}.{key}")
    if isinstance(first, list) and isinstance(second, list) and len(first) == len(second):
        index = next(index for index, item in enumerate(first) if item != second[index])
        return _difference(first[index], second[index], f"{path}[{index}]")
    return f"{path.lstrip('.') or 'it'} is {first!r} in one and {second!r} in the other"

"""How the kit fails."""

from typing import Any


class ConformanceError(AssertionError):
    """A game broke a rule of the engine. `check` names which; the message says where and how."""

    def __init__(self, check: str, cause: str) -> None:
        super().__init__(check, cause)
        self.check = check
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.check}: {self.cause}"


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

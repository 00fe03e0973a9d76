"""Reaches into JSON data by a path such as `troupes.0.ecus`."""

from typing import Any


def _slot(data: Any, path: str) -> tuple[Any, Any]:
    holder: Any = None
    key: int | str = ""
    for part in path.split("."):
        holder = data
        try:
            key = int(part) if isinstance(holder, list) else part
            data = holder[key]
        except (LookupError, TypeError, ValueError):
            raise ValueError(f"there is no `{part}` in `{path}`") from None
    return holder, key


def value_at(data: Any, path: str) -> Any:
    holder, key = _slot(data, path)
    return holder[key]


def set_at(data: Any, path: str, value: Any) -> None:
    holder, key = _slot(data, path)
    holder[key] = value


def holds(actual: Any, claimed: Any) -> bool:
    """A table claims only the keys that it names."""
    if isinstance(claimed, dict):
        return isinstance(actual, dict) and all(key in actual and holds(actual[key], claimed[key]) for key in claimed)
    if isinstance(claimed, list):
        return isinstance(actual, list) and len(actual) == len(claimed) and all(map(holds, actual, claimed))
    return bool(actual == claimed)

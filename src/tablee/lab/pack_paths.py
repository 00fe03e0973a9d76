"""Names each value of a pack by a path, as in `FILE.toml:KEY.KEY`: to change one, or to list those that differ."""

import json
import re
from collections.abc import Iterator
from copy import deepcopy
from typing import Any, Final

from tablee.engine import Json
from tablee.engine.pack import as_keyword, did_you_mean

_MISSING: Final = object()


def with_value(original: Json, written: str, keys: list[str], value: Any) -> Json:
    """A copy of a pack's files, with that value in the file that is `written`."""
    files, file = deepcopy(original), as_keyword(written).removesuffix(".toml") + ".toml"
    if file not in files:
        raise ValueError(f"The pack has no file {file}{_hint(file, list(files))}")
    holder = files[file]
    for depth, key in enumerate(keys):
        places = _places(holder)
        place = places.get(key)
        last = depth == len(keys) - 1
        if place is None and isinstance(holder, list) and key.isdecimal() and 1 <= int(key) <= len(holder):
            place = int(key) - 1
        if place is None and last and isinstance(holder, dict):
            place = key  # it may be a key that was left to its default: the pack's check will say
        if place is None:
            where = f"{file}:{'.'.join(keys[:depth])}".rstrip(":")
            raise ValueError(f'{where} has no "{key}"{_hint(key, list(places))}')
        if last:
            holder[place] = value
        else:
            holder = holder[place]
    return files


def _hint(word: str, known: list[str]) -> str:
    if not known:
        return ": it holds one value."
    return did_you_mean(word, known) or f". It has: {', '.join(known)}."


def _places(holder: Any) -> dict[str, Any]:
    """By the name that a path gives it, each key or index. An entry with no name of its own has its number, from 1."""
    if isinstance(holder, dict):
        return {key: key for key in holder}
    names = [_name_of(entry) for entry in holder] if isinstance(holder, list) else []
    return {name if name and names.count(name) == 1 else str(at + 1): at for at, name in enumerate(names)}


def _name_of(entry: Any) -> str:
    """Its id, or else a keyword that it begins with, such as a shape."""
    if not isinstance(entry, dict):
        return ""
    if "id" in entry:
        return as_keyword(str(entry["id"]))
    first = next(iter(entry.values()), None)
    return first if isinstance(first, str) and re.fullmatch(r"[a-z][a-z0-9-]*", first) else ""


def differences(before: Json, after: Json) -> tuple[list[str], set[str]]:
    """What differs between two packs' files, in the words of `--vary`, and the keys on the way there."""
    lines, touched = [], set()
    for (file, *keys), old, new in _differing([], before, after):
        touched.update(keys)
        change = "added" if old is _MISSING else "removed" if new is _MISSING else f"{_short(old)} → {_short(new)}"
        lines.append(f"{file}:{'.'.join(keys)}".rstrip(":") + f": {change}")
    return lines, touched


def _differing(path: list[str], old: Any, new: Any) -> Iterator[tuple[list[str], Any, Any]]:
    if old == new:
        return
    if type(old) is not type(new) or not isinstance(old, (dict, list)):
        yield path, old, new
        return
    olds, news = ({name: holder[place] for name, place in _places(holder).items()} for holder in (old, new))
    if olds == news:
        yield path, "one order", "another"
    for name in olds | news:
        yield from _differing([*path, name], olds.get(name, _MISSING), news.get(name, _MISSING))


def _short(value: Any) -> str:
    words = json.dumps(value, ensure_ascii=False, default=str)
    return words if len(words) <= 40 else f"{words[:39]}…"

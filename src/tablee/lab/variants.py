"""The variants that a sweep or a comparison sets side by side."""

import json
import re
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace
from typing import Any, Final

from tablee.catalog.packs import check_pack
from tablee.engine import Json
from tablee.engine.inputs import checked_options
from tablee.engine.pack import as_keyword, did_you_mean
from tablee.lab.subject import Subject

_MOST_VALUES: Final = 20
_MISSING: Final = object()


def swept(subject: Subject, *varied: str) -> tuple[dict[str, Subject], set[str]]:
    """The variants for `NAME=VALUES`, by label, and the ids of the pack's entries that differ. Several go in step."""
    columns: dict[str, list[Any]] = {}
    for vary in varied:
        name, equals, written = (part.strip() for part in vary.partition("="))
        if not name or not equals:
            raise ValueError(f'--vary takes NAME=VALUE,VALUE…, not "{vary}".')
        if name in columns:
            raise ValueError(f"--vary names {name} twice. Give all its values at once, as in {name}=1,2.")
        columns[name] = _values(written)
    if len(set(map(len, columns.values()))) > 1:
        counts = ", ".join(f"{name} has {len(values)}" for name, values in columns.items())
        raise ValueError(f"Several --vary go in step, so each needs as many values: {counts}.")
    title = ", ".join(dict.fromkeys(as_keyword(name.rpartition(":")[2].rpartition(".")[2]) for name in columns))
    variants: dict[str, Subject] = {}
    for step in zip(*columns.values(), strict=True):
        label = f"{title} = {', '.join(value if isinstance(value, str) else json.dumps(value) for value in step)}"
        if label in variants:
            raise ValueError(f"--vary gives {label} twice.")
        variants[label] = subject
        for name, value in zip(columns, step, strict=True):
            variants[label] = _with(variants[label], name, value)
    first, *others = (variant.terms.pack_files or {} for variant in variants.values())
    return variants, {key for files in others for key in differences(first, files)[1]}


def _with(subject: Subject, name: str, value: Any) -> Subject:
    file, colon, path = name.rpartition(":")
    keys = [as_keyword(key) for key in path.split(".")]
    return _with_figure(subject, file, keys, value) if colon else _with_setting(subject, name, value)


def _values(written: str) -> list[Any]:
    if ends := re.fullmatch(r"(-?\d{1,9})\s*\.\.\s*(-?\d{1,9})", written):
        first, last = map(int, ends.groups())
        step = 1 if last >= first else -1
        values: list[Any] = list(range(first, last + step, step)[: _MOST_VALUES + 1])
    else:
        # A value may be a list, with commas of its own.
        whole = _json_or_text(f"[{written}]")
        values = whole if isinstance(whole, list) else [_json_or_text(part.strip()) for part in written.split(",")]
    if not 2 <= len(values) <= _MOST_VALUES or "" in values:
        raise ValueError(f'--vary takes 2 to {_MOST_VALUES} values, as in 1,2,4 or 1..4, not "{written}".')
    return values


def _json_or_text(written: str) -> Any:
    try:
        return json.loads(written.lower() if written.lower() in ("true", "false") else written)
    except (ValueError, RecursionError):
        return written


def _with_setting(subject: Subject, name: str, value: Any) -> Subject:
    terms = subject.terms
    players, options = terms.players, terms.options
    if name in options:
        options = {**options, name: value}
    elif name == "players":
        players = value
    elif name == "bots":
        return replace(subject, bot=subject.bot_named(str(value)))
    else:
        known = [*options, "players", "bots"]
        raise ValueError(
            f'--vary cannot vary "{name}"{did_you_mean(name, known) or "."} It takes {", ".join(known)}, '
            "or a pack's figure, as in FILE.toml:KEY.KEY."
        )
    return replace(
        subject, terms=replace(terms, players=players, options=checked_options(terms.game, players, options))
    )


def _with_figure(subject: Subject, written: str, keys: list[str], value: Any) -> Subject:
    terms = subject.terms
    if terms.pack is None:
        raise ValueError(f"{terms.game.id} has no packs.")
    files, file = deepcopy(terms.pack.files), as_keyword(written).removesuffix(".toml") + ".toml"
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
    try:
        return replace(subject, terms=replace(terms, pack=check_pack(terms.game, files)))
    except ValueError as error:
        raise ValueError(f"With {'.'.join(keys)} = {json.dumps(value)}, the pack is refused:\n{error}") from None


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

"""The variants that a sweep or a comparison sets side by side."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Final

from tablee.catalog.packs import check_pack, load_pack
from tablee.engine.inputs import checked_options
from tablee.engine.pack import as_keyword, did_you_mean
from tablee.lab.pack_paths import differences, with_value
from tablee.lab.subject import Subject

_MOST_VALUES: Final = 20
_MOST_DIFFERENCES: Final = 30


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


def compared(subject: Subject, packs: Sequence[Path], spoilers: bool) -> tuple[dict[str, Subject], set[str], list[str]]:
    """As `swept`, for two packs or for one beside the game's own; and what differs, in words."""
    if len(packs) > 2:
        raise ValueError(f"A comparison takes one pack or two, not {len(packs)}.")
    folders = [None, *packs][-2:]
    names = [folder.resolve().name if folder else "the game’s pack" for folder in folders]
    names = names if names[0] != names[1] else [f"{names[0]} (before)", f"{names[1]} (after)"]
    before, after = (replace(subject.terms, pack=load_pack(subject.terms.game, folder)) for folder in folders)
    lines, touched = differences(before.pack_files or {}, after.pack_files or {})
    if lines and subject.measures.spoilers and not spoilers:
        lines = [f"Values that differ: {len(lines):,}. They may tell the story, so only --spoilers lists them."]
    elif len(lines) > _MOST_DIFFERENCES:
        lines[_MOST_DIFFERENCES:] = [f"and {len(lines) - _MOST_DIFFERENCES:,} more"]
    both = {names[0]: replace(subject, terms=before), names[1]: replace(subject, terms=after)}
    return both, touched, lines or ["Nothing."]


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
    files = with_value(terms.pack.files, written, keys, value)
    try:
        return replace(subject, terms=replace(terms, pack=check_pack(terms.game, files)))
    except ValueError as error:
        raise ValueError(f"With {'.'.join(keys)} = {json.dumps(value)}, the pack is refused:\n{error}") from None

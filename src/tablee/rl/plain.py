"""The encoding of a game that brings none, made from its view and the declared shapes of its moves."""

import json
from collections.abc import Iterator, Mapping
from itertools import product
from math import prod
from typing import Any, Final
from zlib import crc32

import msgspec

from tablee.engine import Game, Json, Move, Setup
from tablee.engine.encoding import Encoding, Features, Layout, squashed

_BUCKETS: Final = 512
#: A type of move with more forms than this gets `_SLOTS` actions instead: its legal moves, in their order.
_MOST_FORMS: Final = 1024
_SLOTS: Final = 128


class PlainEncoding(Encoding):
    def __init__(self, setup: Setup, game: Game) -> None:
        super().__init__(setup)
        self.version = 1
        self._forms = {kind: _forms(arguments) for kind, arguments in game.moves.items()}
        self._arguments = game.moves
        self.features = Layout({"seat": (setup.players,), "values": (_BUCKETS,), "amounts": (_BUCKETS,)})
        self.actions = Layout({kind: (len(forms) or _SLOTS,) for kind, forms in self._forms.items()})

    def observe(self, view: Json, seat: int, out: Features) -> None:
        out.mark("seat", seat)
        amounts: dict[int, float] = {}
        if isinstance(view.get("cards"), dict):  # it describes the pack, and would only crowd the buckets
            view = {**view, "cards": {}}
        for path, value in _leaves("", view):
            out.count("values", _bucket(f"{path}={json.dumps(value)}"))
            if isinstance(value, (int, float)):
                amounts[_bucket(path)] = amounts.get(_bucket(path), 0) + value
        for bucket, amount in amounts.items():
            out.put("amounts", squashed(amount, 10), bucket)

    def moves(self, view: Json, seat: int, legal: list[Move]) -> dict[int, Move]:
        found: dict[int, Move] = {}
        listed = dict.fromkeys(self._forms, 0)
        for move in legal:
            if forms := self._forms[move.type]:
                form = forms[_frozen([move.args.get(name) for name in self._arguments[move.type]])]
                found[self.actions.index(move.type, form)] = move
            elif listed[move.type] < _SLOTS:
                found[self.actions.index(move.type, listed[move.type])] = move
                listed[move.type] += 1
        return found


def _bucket(words: str) -> int:
    return crc32(words.encode(errors="replace")) % _BUCKETS  # `hash` differs from run to run


def _leaves(path: str, data: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(data, (dict, list, tuple)):
        for key, item in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _leaves(f"{path}/{key}", item)
    else:
        yield path, data


def _forms(arguments: Mapping[str, Any]) -> dict[tuple[Any, ...], int]:
    """Every way to fill in a move's arguments, numbered; or none, if they are too many."""
    forms = _combinations([msgspec.json.schema(kind) for kind in arguments.values()])
    return {form: number for number, form in enumerate(dict.fromkeys(forms))}


def _combinations(schemas: list[Json]) -> list[tuple[Any, ...]]:
    choices = [_values(schema) for schema in schemas]
    return list(product(*choices)) if prod(map(len, choices)) <= _MOST_FORMS else []


def _frozen(value: Any) -> Any:
    """A tuple that came through JSON is a list."""
    return tuple(map(_frozen, value)) if isinstance(value, (list, tuple)) else value


def _values(schema: Json) -> list[Any]:
    """Empty for a type whose values cannot be listed."""
    if "anyOf" in schema:
        parts = [_values(choice) for choice in schema["anyOf"]]
        return [value for part in parts for value in part] if all(parts) else []
    if "enum" in schema:
        return list(schema["enum"])
    if "prefixItems" in schema:
        return _combinations(schema["prefixItems"])
    if schema.get("type") == "integer":
        start = schema["exclusiveMinimum"] + 1 if "exclusiveMinimum" in schema else schema.get("minimum")
        stop = schema["maximum"] + 1 if "maximum" in schema else schema.get("exclusiveMaximum")
        return [] if start is None or stop is None else list(range(start, stop)[: _MOST_FORMS + 1])
    return [False, True] if schema.get("type") == "boolean" else [None] if schema.get("type") == "null" else []

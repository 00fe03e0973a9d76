"""Checks what a caller hands the engine: players, options, seeds and the shape of a move."""

import json
import re
from collections.abc import Mapping
from typing import Any

import msgspec

from tablee.engine.errors import BadInput, IllegalMove, quoted
from tablee.engine.game import Game
from tablee.engine.values import Json, Move

_MOST_SEED_DIGITS = 100


def is_whole(value: object) -> bool:
    return isinstance(value, int) and not isinstance(value, bool)


def _checked(value: Any, kind: Any) -> Any:
    """`value` as plain JSON data of that type. Sets are sorted, so that equal moves compare equal."""
    converted = msgspec.convert(value, kind)
    plain = msgspec.json.decode(msgspec.json.encode(converted, order="deterministic"))
    if isinstance(plain, (list, dict)):
        msgspec.convert(plain, kind)  # msgspec measures a set before its repeats are merged: [3, 3] passed for two
    return plain


def describe(kind: Any) -> str:
    """The values of a type, in signs that read the same in any language: `1…8`, `"pot" | "none"`."""
    return _describe_schema(msgspec.json.schema(kind))


def _describe_schema(schema: Json) -> str:
    if "anyOf" in schema:
        return " | ".join(_describe_schema(choice) for choice in schema["anyOf"])
    if "enum" in schema:
        return " | ".join(json.dumps(value) for value in schema["enum"])
    if "minimum" in schema or "maximum" in schema:
        return f"{schema.get('minimum', '')}…{schema.get('maximum', '')}"
    if "prefixItems" in schema:
        return f"[{', '.join(map(_describe_schema, schema['prefixItems']))}]"
    if "items" in schema:
        item, length = _describe_schema(schema["items"]), schema.get("minItems")
        if length and length == schema.get("maxItems"):
            return f"[{', '.join([item] * length)}]" + (" (≠)" if schema.get("uniqueItems") else "")
        return f"[{item}, …]"
    return "true | false" if schema.get("type") == "boolean" else str(schema.get("type", "JSON"))


def checked_options(game: Game, players: Any, options: Any) -> Json:
    """Every option of the game, with defaults for those not given."""
    if not is_whole(players) or players not in game.players:
        raise BadInput("bad-players", game=game.id, least=game.players[0], most=game.players[-1], value=quoted(players))
    given = {} if options is None else options
    if not isinstance(given, Mapping):
        raise BadInput("bad-options", value=quoted(options))
    for name in given:
        if name not in game.options:
            known = ", ".join(game.options) or "none"
            raise BadInput("unknown-option", game=game.id, option=quoted(name), known=known)
    checked = {}
    for name, option in game.options.items():
        value = given.get(name, option.default)
        try:
            checked[name] = _checked(value, option.kind)
        except ValueError:
            raise BadInput("bad-option", option=name, value=quoted(value), expected=describe(option.kind)) from None
    refusal = game.check_setup(players, checked) if game.check_setup else None
    if refusal is not None:
        raise BadInput(refusal.key, **refusal.args).worded_in(game.locales)
    return checked


def checked_seed(seed: Any) -> int:
    """A seed, given as a whole number or, since JSON's numbers are too short, as its digits."""
    if isinstance(seed, str) and re.fullmatch(rf"-?[0-9]{{1,{_MOST_SEED_DIGITS}}}", seed):
        return int(seed)
    if is_whole(seed) and abs(seed) < 10**_MOST_SEED_DIGITS:
        return int(seed)
    raise BadInput("bad-seed", value=quoted(seed))


def well_formed(game: Game, move: Any) -> Move:
    """A move whose type and arguments are those that the game declares. Whether it is legal is the state's affair."""
    data = move.as_json() if isinstance(move, Move) else move
    if not isinstance(data, Mapping) or not isinstance(data.get("type"), str):
        raise IllegalMove("bad-move", value=quoted(move))
    move_type = data["type"]
    shape = game.moves.get(move_type)
    if shape is None:
        raise IllegalMove("unknown-move", type=quoted(move_type), known=", ".join(game.moves))
    for name in data:
        if name != "type" and name not in shape:
            raise IllegalMove("unknown-argument", type=move_type, argument=quoted(name))
    args = {}
    for name, kind in shape.items():
        try:
            value = _checked(data.get(name), kind)
        except ValueError:
            code = "bad-argument" if name in data else "missing-argument"
            raise IllegalMove(
                code, type=move_type, argument=name, value=quoted(data.get(name)), expected=describe(kind)
            ) from None
        if isinstance(value, list):  # a tuple comes back as it was declared, so that rules can key a grid by it
            value = msgspec.to_builtins(msgspec.convert(value, kind), str_keys=True, order="deterministic")
        if value is not None:
            args[name] = value
    return Move(move_type, **args)

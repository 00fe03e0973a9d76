"""A plain state's annotated fields, to and from JSON. Never compiled, since msgspec decodes them."""

import inspect
from types import GenericAlias
from typing import Any, ClassVar, Final, get_args, get_origin, get_type_hints

import msgspec

from tablee.engine.state import Setup, State
from tablee.engine.values import Json, Move

_BARE: Final = State(Setup(0, {}, None))
_ENGINES_FIELDS: Final = frozenset(getattr(_BARE, "__dict__", ()))  # none, when compiled
#: Likely names for a rule, which would replace a method that the engine relies on.
_ENGINES_METHODS: Final = {"advance", "answered", "ask", "finish", "over", "players", "restore", "result", "tell"}
_SAVABLE: Final = (
    "Use numbers, text, None, moves, lists, tuples, dataclasses and plain dicts. Only a field's own keys may be tuples."
)
#: A saved move has no declared types, so this key marks the lists that were tuples.
_TUPLE: Final = "()"
_EMPTY_VALUES: Final[tuple[Any, ...]] = (None, 0, False, "", [], {})


def shown_move(value: Any) -> Json:
    if not isinstance(value, Move):
        raise TypeError(f"{type(value).__name__} is not JSON data")
    return value.as_json()


def _saved_move(value: Any) -> Json:
    return shown_move(value) | {name: _marked(one) for name, one in value.args.items()}


def _loaded_move(kind: type, saved: Any) -> Move:
    if not isinstance(saved, dict) or "type" not in saved:
        raise TypeError("Expected a Move")
    return Move(**{name: _unmarked(one) for name, one in saved.items()})


def _schema_of_move(kind: type) -> Json:
    if kind is not Move:
        raise NotImplementedError
    return {"type": "object"}


def _marked(value: Any) -> Any:
    if isinstance(value, tuple):
        return {_TUPLE: list(map(_marked, value))}
    return list(map(_marked, value)) if isinstance(value, list) else value


def _unmarked(value: Any) -> Any:
    if isinstance(value, dict) and _TUPLE in value:
        return tuple(map(_unmarked, value[_TUPLE]))
    return list(map(_unmarked, value)) if isinstance(value, list) else value


_ENCODER: Final = msgspec.json.Encoder(enc_hook=_saved_move)


class Fields:
    """One class's position, to and from JSON."""

    def __init__(self, rules: type[State], engine: type[State]) -> None:
        """What `rules` inherits from `engine` is no part of the position."""
        self._engine = engine
        self._title = rules.__name__
        kinds: Json = {}
        for base in reversed(rules.__mro__):
            if base not in engine.__mro__:
                hints = get_type_hints(base, include_extras=True)
                kinds |= {name: hints[name] for name in inspect.get_annotations(base)}
                for name in _ENGINES_METHODS & vars(base).keys():
                    raise TypeError(f"{self._title}.{name}: the engine uses this name. Choose another.")
        kinds = {name: kind for name, kind in kinds.items() if ClassVar not in (kind, get_origin(kind))}
        # JSON has no such keys, and a grid often does: it is written as a list of pairs.
        self._paired = [name for name, kind in kinds.items() if _has_tuple_keys(kind)]
        kinds |= {name: GenericAlias(list, GenericAlias(tuple, get_args(kinds[name]))) for name in self._paired}
        self._first_values = {name: self._first_value(rules, name, kind) for name, kind in kinds.items()}
        self.at_first = _ENCODER.encode(self._first_values)
        self._allowed = _ENGINES_FIELDS.union(kinds)
        self._decoder = msgspec.json.Decoder(msgspec.defstruct(self._title, list(kinds.items())), dec_hook=_loaded_move)

    def written(self, state: State) -> bytes:
        held = vars(state)
        for name in held.keys() - self._allowed:
            raise TypeError(
                f"{self._title} sets self.{name}, which would not be saved. "
                f"Declare it at the top of the class, as in `{name}: {type(held[name]).__name__}`."
            )
        values = {name: held[name] for name in self._first_values}
        for name in self._paired:
            values[name] = list(values[name].items())
        try:
            return _ENCODER.encode(values)
        except TypeError as error:
            raise TypeError(f"A field of {self._title} cannot be saved as JSON: {error}. {_SAVABLE}") from None

    def read(self, written: bytes) -> Json:
        try:
            values = msgspec.structs.asdict(self._decoder.decode(written))
        except msgspec.ValidationError as error:
            cause = str(error).replace("`$.", "`self.").replace("null", "None")
            raise TypeError(f"A field of {self._title} does not hold its declared type: {cause}") from None
        for name in self._paired:
            values[name] = dict(values[name])
        return values

    def loaded(self, saved: Json) -> Json:
        """A field that was added since the save is at its first value."""
        return self.read(_ENCODER.encode(self._first_values | saved))

    def _first_value(self, rules: type[State], name: str, kind: Any) -> Any:
        field = f"{self._title}.{name}"
        if hasattr(_BARE, name) or hasattr(self._engine, name) or inspect.isfunction(getattr(rules, name, None)):
            raise TypeError(f"{field}: the engine or a method uses this name. Choose another.")
        try:
            schema = msgspec.json.encode(msgspec.json.schema(kind, schema_hook=_schema_of_move))
        except TypeError:
            raise TypeError(f"{field} cannot be saved as JSON. {_SAVABLE}") from None
        if b'"uniqueItems"' in schema:
            raise TypeError(f"{field}: a set's order changes from run to run, which breaks replays. Use a list.")
        if hasattr(rules, name):
            default = getattr(rules, name)
            return list(default.items()) if name in self._paired else default
        for empty in _EMPTY_VALUES:
            try:
                return msgspec.convert(empty, kind, dec_hook=_loaded_move)
            except msgspec.ValidationError:
                continue
        raise TypeError(f"{field} has no empty value. Give it a first one, as in `{name}: … = …`.")


def _has_tuple_keys(kind: Any) -> bool:
    return get_origin(kind) is dict and get_origin(get_args(kind)[0]) is tuple

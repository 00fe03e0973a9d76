"""The short way to write a game in plain Python."""

from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any, Final, Self

import msgspec

from tablee.engine.plain_fields import Fields, shown_move
from tablee.engine.state import Setup, State
from tablee.engine.values import Json

_FIELDS: Final[dict[type, Fields]] = {}


class PlainState(State):
    """A state whose position is its annotated fields, such as `hands: list[list[int]]`.

    They are cloned, saved and loaded with no more code. Each starts at its default, or else empty. What `view` returns
    is copied as JSON, so it may hold the fields themselves, tuples, moves, dataclasses and a pack's entries.
    """

    def __init_subclass__(cls) -> None:
        if "view" in vars(cls):
            cls.view = _copied_as_json(cls.view)  # type: ignore[method-assign, assignment]

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        fields = _fields_of(type(self))
        vars(self).update(fields.read(fields.at_first))

    @property
    def seats(self) -> list[int]:
        return list(range(self.players))

    def ask(self, seats: Iterable[int]) -> None:
        super().ask(list(seats))  # a copy, since `answered` changes it

    def clone(self) -> Self:
        fields, twin = _fields_of(type(self)), type(self)(self.setup)
        twin.copy_base(self)
        vars(twin).update(fields.read(fields.written(self)))
        return twin

    def save(self) -> Json:
        fields = _fields_of(type(self))
        written = fields.written(self)
        fields.read(written)  # what could not be loaded must never be stored
        return msgspec.json.decode(written, type=Json)

    def load(self, data: Json) -> None:
        vars(self).update(_fields_of(type(self)).loaded(data))


def _copied_as_json(view: Callable[[Any, int | None], Json]) -> Callable[[Any, int | None], Json]:
    @wraps(view)
    def copied(state: Any, seat: int | None) -> Json:
        built = view(state, seat)
        try:
            return msgspec.json.decode(msgspec.json.encode(built, enc_hook=shown_move), type=Json)
        except (TypeError, msgspec.ValidationError) as error:
            raise TypeError(f"{view.__qualname__} must return a dict that JSON can hold: {error}") from None

    return copied


def _fields_of(rules: type[PlainState]) -> Fields:
    """Read at first use, when every name in the annotations exists."""
    if rules not in _FIELDS:
        _FIELDS[rules] = Fields(rules, PlainState)
    return _FIELDS[rules]

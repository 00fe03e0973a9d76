"""Plays a record again."""

from collections.abc import Callable, Iterator
from typing import Any

import msgspec

from tablee.engine.errors import BadInput, quoted
from tablee.engine.inputs import checked_seed, is_whole
from tablee.engine.match import RECORD_FORMAT, Heritage, Match, Terms, told
from tablee.engine.values import Event, Json

_DAMAGE = (LookupError, TypeError, ValueError, AttributeError, OverflowError)


class _Input(msgspec.Struct, forbid_unknown_fields=True):
    seat: int | None = None
    move: Json | None = None
    milliseconds: int | None = None
    new_seat: int | None = None


class Record(msgspec.Struct):
    game: str
    rules_version: int
    players: int
    options: Json
    pack: Json | None
    seed: str
    inputs: list[_Input]
    outcome: Json
    heritage: Heritage | None = None


def replay_record(data: Any, terms_for: Callable[[Record], Terms]) -> Match:
    """The match that a record tells of, or a ValueError if it no longer plays out so."""
    record = parsed_record(data)
    *_, match = _played(record, terms_for(record))
    return match


def steps_of(record: Record, terms: Terms) -> list[tuple[Json, list[Event]]]:
    """The snapshot at the start and after each input, with what was told on the way to it."""
    steps, heard = [], 0
    for match in _played(record, terms):
        steps.append((match.state.snapshot(), told(match)[heard:]))
        heard = len(told(match))
    return steps


def _played(record: Record, terms: Terms) -> Iterator[Match]:
    """One match, at its start and after each input."""
    seed = checked_seed(record.seed)
    try:
        match = terms.start(seed, record.heritage)
    except _DAMAGE as error:
        raise BadInput("bad-record", reason=f"heritage: {error!r}") from error
    yield match
    versions = {"recorded": record.rules_version, "current": terms.game.rules_version}
    for number, recorded in enumerate(record.inputs, 1):
        try:
            if recorded.milliseconds is not None:
                match.advance(recorded.milliseconds / 1000)
            elif recorded.new_seat is not None:
                match.add_seat()
            else:
                match.play(recorded.seat, recorded.move)  # type: ignore[arg-type]  # play refuses a missing one
        except (BadInput, OverflowError) as error:
            raise BadInput("record-input-refused", number=number, reason=str(error), **versions) from error
        yield match
    try:
        # Through `resume`, so that an outcome saved by an earlier release is compared in today's form.
        expected = terms.resume(record.outcome).state.snapshot()
    except _DAMAGE as error:
        raise BadInput("bad-record", reason=f"outcome: {error!r}") from error
    if match.state.snapshot() != expected:
        raise BadInput("record-differs", **versions)


def parsed_record(data: Any) -> Record:
    if not isinstance(data, dict) or "format" not in data:
        raise BadInput("bad-record", reason="expected the JSON object that match.record() gives")
    if not is_whole(data["format"]) or data["format"] != RECORD_FORMAT:
        raise BadInput("record-format", value=quoted(data["format"]), known=RECORD_FORMAT)
    try:
        return msgspec.convert(data, Record)
    except msgspec.ValidationError as error:
        raise BadInput("bad-record", reason=str(error)) from None

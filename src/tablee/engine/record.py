"""Plays a record again."""

from collections.abc import Callable, Iterator
from typing import Any, Final

import msgspec

from tablee.engine.errors import BadInput, quoted
from tablee.engine.inputs import checked_seed, is_whole
from tablee.engine.match import RECORD_FORMAT, Heritage, Match, Terms, told
from tablee.engine.pack import shown
from tablee.engine.values import Event, Json

_DEEPEST: Final = 64
_LARGEST_NUMBER: Final = 2**63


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


def steps_of(record: Record, terms: Terms) -> Iterator[tuple[Json, list[Event]]]:
    """The snapshot at the start and after each input, with what was told on the way to it."""
    heard = 0
    for match in _played(record, terms):
        yield match.state.snapshot(), told(match)[heard:]
        heard = len(told(match))


def _played(record: Record, terms: Terms) -> Iterator[Match]:
    """One match, at its start and after each input."""
    seed = checked_seed(record.seed)
    try:
        match = terms.start(seed, record.heritage)
    except Exception as error:
        raise _damaged("heritage", error) from error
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
        except Exception as error:
            raise _damaged(f"input {number}", error) from error
        yield match
    if record.outcome.get("players", match.players) != match.players:  # `resume` would make room for any number
        raise BadInput("record-differs", **versions)
    try:
        # Through `resume`, so that an outcome saved by an earlier release is compared in today's form.
        expected = terms.resume(record.outcome).state.snapshot()
        reached = match.state.snapshot()
    except Exception as error:
        raise _damaged("outcome", error) from error
    if reached != expected:
        raise BadInput("record-differs", **versions)


def _damaged(part: str, error: Exception) -> BadInput:
    """A game's own code reads a memory or a position, and a damaged one may fail it in any way."""
    return BadInput("bad-record", reason=f"{part}: {shown(repr(error), 200)}")


def require_plain(data: object) -> None:
    """Raise ValueError unless it is JSON data that the rules can take: compiled code has no guard on its stack."""
    waiting = [([data], 0)]
    while waiting:
        values, depth = waiting.pop()
        if depth > _DEEPEST:
            raise ValueError("its values are nested too deep")
        for value in values:
            if isinstance(value, str) or value is None:
                continue
            if isinstance(value, (int, float)):
                if not abs(value) < _LARGEST_NUMBER:
                    raise ValueError(f"the number {quoted(value)} is out of range")
            elif isinstance(value, (list, tuple)):
                waiting.append((list(value), depth + 1))
            elif isinstance(value, dict) and all(isinstance(key, str) for key in value):
                waiting.append((list(value.values()), depth + 1))
            else:
                raise ValueError(f"{quoted(value)} is not JSON data")


def parsed_record(data: Any) -> Record:
    if not isinstance(data, dict) or "format" not in data:
        raise BadInput("bad-record", reason="expected the JSON object that match.record() gives")
    if isinstance(data["format"], (float, str)):
        reason = f"its format is {quoted(data['format'])}, not a whole number, as if a program had rewritten it"
        raise BadInput("bad-record", reason=reason)
    if not is_whole(data["format"]) or data["format"] != RECORD_FORMAT:
        raise BadInput("record-format", value=quoted(data["format"]), known=RECORD_FORMAT)
    try:
        require_plain(data)
        return msgspec.convert(data, Record)
    except (ValueError, msgspec.ValidationError) as error:
        raise BadInput("bad-record", reason=shown(str(error), 200)) from None

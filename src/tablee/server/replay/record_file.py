"""A record as a file. A downloaded one adds `steps` to what `Match.record` gives, so it shows under any rules."""

import json
from typing import Annotated, Final

import msgspec

from tablee.catalog.terms import terms_from_files
from tablee.engine import Json
from tablee.engine.errors import BadInput, PackError
from tablee.engine.match import Terms
from tablee.engine.record import parsed_record, steps_of
from tablee.engine.values import Event
from tablee.server.replay.reel import ALL, Reel, Sitter, Step
from tablee.server.typed_text import clean_name

LARGEST_FILE: Final = 2**28
_MOST_STEPS: Final = 200_000


class _Told(msgspec.Struct):
    key: str
    args: dict[str, str | int | float | bool]
    to: list[Annotated[int, msgspec.Meta(ge=0)]] | None
    reveals: bool


class _SavedStep(msgspec.Struct):
    snapshot: Json
    events: list[_Told]
    #: Only where they differ from those of the step before.
    seats: list[Sitter] | None = None


class _Saved(msgspec.Struct):
    steps: Annotated[list[_SavedStep], msgspec.Meta(min_length=1)] | None = None


def encode(reel: Reel) -> bytes:
    if reel.record is None:
        raise BadInput("record-withheld")
    steps, seats = [], None
    for step in reel.steps:
        changed = {} if step.seats == seats else {"seats": step.seats}
        steps.append({**changed, "events": [event.as_json() for event in step.events], "snapshot": step.snapshot})
        seats = step.seats
    return msgspec.json.encode({**reel.record, "steps": steps}) + b"\n"


def decode(content: bytes) -> Reel:
    """The match in a file, once each of its steps is known to load. Otherwise, a ValueError that says why not."""
    data = _json_in(content)
    record = parsed_record(data)
    try:
        terms = terms_from_files(record.game, record.players, record.options, record.pack)
        saved = msgspec.convert(data, _Saved).steps
        if len(record.inputs if saved is None else saved) > _MOST_STEPS:
            raise BadInput("bad-record", reason=f"it has more than {_MOST_STEPS:,} steps")
        if saved is None:
            steps = [Step.of(state, events, _numbered(state["players"])) for state, events in steps_of(record, terms)]
        else:
            steps = _checked_steps(saved, terms)
        reel = Reel(terms=terms, steps=steps)
        for number in range(len(steps)):
            _check_shows(reel, number)
    except (BadInput, PackError):
        raise
    except msgspec.ValidationError as error:
        raise BadInput("bad-record", reason=_named(error)) from None
    except Exception as error:  # a game's own code reads its position, and may fail in any way
        raise BadInput("bad-record", reason=f"its positions do not load ({_named(error)})") from None
    return reel


def _json_in(content: bytes) -> object:
    if len(content) > LARGEST_FILE:
        raise BadInput("bad-record", reason=f"it is larger than {LARGEST_FILE >> 20} MB")
    if content.startswith(b"SQLite format"):
        raise BadInput("bad-record", reason="it is a backup or a database, which `tablee restore` opens")
    if not content.strip():
        raise BadInput("bad-record", reason="the file is empty")
    try:
        data = json.loads(content)  # from bytes, it reads UTF-8 and UTF-16, with or without a BOM
        msgspec.json.encode(data)  # half a surrogate pair could be read, and then never sent
    except json.JSONDecodeError as error:
        reason = f"it is not whole JSON (line {error.lineno}, column {error.colno}: {error.msg})"
    except UnicodeError:
        reason = "it is not text in UTF-8 or UTF-16"
    except MemoryError:
        reason = "it holds more values than fit in memory"
    except (ValueError, RecursionError):
        reason = "it holds a number that is too long, or lists that are nested too deep"
    else:
        if isinstance(data, dict) and data.get("kind") == "tablee-campaign":
            raise BadInput("bad-record", reason="it is a campaign, which `tablee campaign import` opens")
        return data
    raise BadInput("bad-record", reason=reason)


def _numbered(players: int) -> list[Sitter]:
    """A plain record names nobody. These read the same in French and in English."""
    return [Sitter(f"#{seat}") for seat in range(players)]


def _checked_steps(saved: list[_SavedStep], terms: Terms) -> list[Step]:
    steps = []
    seats: list[Sitter] = []
    for number, step in enumerate(saved):
        try:
            if step.seats is not None:
                seats = [Sitter(clean_name(seat.name), seat.bot) for seat in step.seats]
            _check_seats(step, len(seats), terms)
            terms.resume(step.snapshot)
        except Exception as error:
            raise BadInput("bad-record", reason=f"step {number} is damaged ({_named(error)})") from None
        steps.append(Step.of(step.snapshot, [Event(*msgspec.structs.astuple(told)) for told in step.events], seats))
    return steps


def _check_shows(reel: Reel, number: int) -> None:
    try:
        match = reel.at(number)
        legal = [move.as_json() for seat in range(match.players) for move in match.legal(seat)]
        msgspec.json.encode([reel.moment(number, ALL), legal, match.chronicle()])
    except Exception as error:
        raise BadInput("bad-record", reason=f"step {number} is damaged ({_named(error)})") from None


def _check_seats(step: _SavedStep, players: int, terms: Terms) -> None:
    """The page looks each of these seats up."""
    if players not in terms.game.players or players != step.snapshot["players"]:
        raise ValueError("its names do not match its seats")
    result = step.snapshot["result"]
    named = [*step.snapshot["waiting"], *(result["winners"] if result else [])]
    if any(seat not in range(players) for seat in named + [seat for told in step.events for seat in told.to or []]):
        raise ValueError("it names a seat that is not at the table")


def _named(error: Exception) -> str:
    cause = str(error) if isinstance(error, ValueError) else f"{type(error).__name__}: {error}"
    return "".join(letter for letter in cause[:200] if letter.isprintable()).rstrip(".")

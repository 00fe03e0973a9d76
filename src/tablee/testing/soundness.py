"""Checks that a game's moves, clones, snapshots and records do what the engine promises."""

import json
from collections.abc import Callable
from typing import Any

from tablee.engine import Json, Move, State
from tablee.engine.errors import IllegalMove
from tablee.engine.match import Match, branch, terms_of, told
from tablee.engine.record import replay_record
from tablee.engine.values import Event
from tablee.testing.failure import ConformanceError, require, require_same

_WHOLE = "snapshots come back whole"
_INDEPENDENT = "clones are independent"
_MALFORMED: list[Any] = [{"type": "no such move"}, {}, None]


def observers(match: Match) -> list[int | None]:
    return [*range(match.players), None]


def through_json(value: Any, check: str, what: str) -> Any:
    try:
        copy = json.loads(json.dumps(value, allow_nan=False))
    except (TypeError, ValueError) as error:
        raise ConformanceError(check, f"{what} is not JSON data: {error}") from error
    require_same(value, copy, check, f"{what} changes on its way through JSON")
    return copy


def _everything(match: Match) -> Json:
    """Views and moves as well as the snapshot, since a field that `save` forgot shows only in them."""
    return {
        "snapshot": match.state.snapshot(),
        "views": [match.view(seat) for seat in observers(match)],
        "legal": [[move.as_json() for move in match.legal(seat)] for seat in range(match.players)],
        "deadline": match.deadline,
    }


def check_alive(match: Match) -> None:
    if match.over:
        require(not match.waiting, "play ends", "the match is over, and still waits for a seat")
        return
    require(match.waiting or match.deadline is not None, "play ends", "stuck: no seat is waited for, and no deadline")
    for seat in match.waiting:
        require(match.legal(seat), "play ends", f"stuck: seat {seat} is waited for, and has no legal move")


def check_invariants(match: Match) -> None:
    try:
        match.state.check_invariants()
    except AssertionError as error:
        raise ConformanceError("invariants hold", str(error)) from error


def check_copies(match: Match) -> list[Event]:
    """Check snapshots, clones and every listed move. Gives the events that those moves told."""
    whole = through_json(_everything(match), _WHOLE, "a snapshot, a view or a move")
    require_same(whole, _everything(branch(match)), _INDEPENDENT, "a clone differs from its original")
    resumed = terms_of(match).resume(whole["snapshot"])
    require_same(whole, _everything(resumed), _WHOLE, "a resumed match differs")
    _check_own_views(match)
    _empty(resumed.state.snapshot())
    require_same(whole["snapshot"], resumed.state.snapshot(), _WHOLE, "a snapshot shares data with its state")
    try:
        return _play_listed_moves(match)
    finally:  # a clone that shares data makes later moves fail, and this is the cause to report
        require_same(whole, _everything(match), _INDEPENDENT, "playing on a clone changed the original")


def _check_own_views(match: Match) -> None:
    """A server sends a seat the spectator's view, with the seat's own fields in their place."""
    names = match.state.own_view(None)
    for seat in observers(match) if names is not None else []:
        own = match.state.own_view(seat) or {}
        require_same(sorted(names or {}), sorted(own), "views agree", "own_view names other fields for another reader")
        require_same(match.view(seat), {**match.view(None), **own}, "views agree", "own_view misses a field")


def _empty(value: Any) -> None:
    if isinstance(value, (dict, list)):
        for item in value.values() if isinstance(value, dict) else value:
            _empty(item)
        value.clear()


def _play_listed_moves(match: Match) -> list[Event]:
    events = []
    for seat in range(match.players):
        legal = match.legal(seat)
        require(len(set(legal)) == len(legal), "listed moves play", f"seat {seat} has a move listed twice")
        for move in legal:
            trial = branch(match)
            try:
                trial.play(seat, move.as_json())
            except Exception as error:
                raise ConformanceError("listed moves play", f"seat {seat}'s {move!r} gave {error!r}") from error
            check_invariants(trial)
            events += told(trial)
    return events


def check_refusals(match: Match, strays: list[Move]) -> list[IllegalMove]:
    """Try moves from other moments of the game. Gives the refusals that they met."""
    refusals = []
    before = match.state.snapshot()
    for seat in range(match.players):
        trial = branch(match)
        # The engine refuses a malformed move before the game sees it, so one seat's try stands for all.
        for move in strays if seat else [*strays, *_MALFORMED]:
            try:
                trial.play(seat, move)
            except IllegalMove as refused:
                refusals.append(refused)
                require_same(before, trial.state.snapshot(), "a refusal changes nothing", f"{move!r} was refused")
                require(not told(trial), "a refusal changes nothing", f"{move!r} was refused, and told an event")
            else:
                trial = branch(match)
    return refusals


def play_and_compare(match: Match, seat: int, move: Move) -> None:
    _input_and_compare(match, repr(move), lambda one: one.play(seat, move), lambda state: state.apply(seat, move))


def advance_and_compare(match: Match, seconds: float) -> None:
    _input_and_compare(match, f"{seconds} s", lambda one: one.advance(seconds), lambda state: state.advance(seconds))


def _input_and_compare(
    match: Match, name: str, checked: Callable[[Match], None], unchecked: Callable[[State], None]
) -> None:
    """Give an input for good. The fast path and a resumed snapshot must come to the same position."""
    fast = match.state.clone()
    resumed = terms_of(match).resume(match.state.snapshot())
    checked(match)
    unchecked(fast)
    checked(resumed)
    after = match.state.snapshot()
    require_same(after, fast.snapshot(), _INDEPENDENT, f"a clone, with no listener, plays {name} otherwise")
    require_same(after, resumed.state.snapshot(), _WHOLE, f"resumed, it plays {name} otherwise")


def check_ending(match: Match) -> None:
    result = match.result
    assert result is not None
    require(len(result.scores) == match.players, "play ends", "the result needs one score a seat")
    require(set(result.winners) <= set(range(match.players)), "play ends", "a winner is not a seat")

    check = "records come back whole"
    record = through_json(match.record(), check, "the record")
    try:
        again = replay_record(record, lambda _: terms_of(match))
    except ValueError as error:
        raise ConformanceError(check, str(error)) from error
    for seat in observers(match):
        require_same(match.events(seat), again.events(seat), check, f"replayed, it tells seat {seat} otherwise")

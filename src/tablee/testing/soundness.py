"""Checks that a game's moves, clones, snapshots and records do what the engine promises."""

import json
from collections.abc import Callable
from typing import Any

from tablee.engine import Json, Move, State
from tablee.engine.errors import IllegalMove, described, quoted
from tablee.engine.inputs import well_formed
from tablee.engine.match import Match, branch, terms_of, told
from tablee.engine.record import replay_record
from tablee.engine.values import Event
from tablee.testing.failure import ConformanceError, require, require_same

_WHOLE = "snapshots come back whole"
_INDEPENDENT = "clones are independent"
_LISTED = "listed moves play"
_MALFORMED: list[Any] = [{"type": "no such move"}, {}, None]


def observers(match: Match) -> list[int | None]:
    return [*range(match.players), None]


def name_of(seat: int | None) -> str:
    return "a spectator" if seat is None else f"seat {seat}"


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


def check_turns(match: Match, earlier: list[int]) -> list[int]:
    """A seat that has answered may change its mind, but a new question gives no move to those that it does not ask.

    Takes each seat's question before the last input, and gives the present ones.
    """
    questions = [match.state.question(seat) for seat in range(match.players)]
    game = terms_of(match).game
    if not (game.out_of_turn or game.game_master):
        for seat, question in enumerate(questions):
            if [question] != earlier[seat : seat + 1] and seat not in match.waiting:
                require(not match.legal(seat), "turns are kept", f"seat {seat} is not asked, and has legal moves")
    return questions


def check_invariants(match: Match) -> None:
    try:
        match.state.check_invariants()
    except AssertionError as error:
        raise ConformanceError("invariants hold", str(error)) from error


def check_copies(match: Match) -> list[Event]:
    """Check snapshots, clones and every listed move. Gives the events that those moves told."""
    for seat in range(match.players):
        _check_list_of_moves(match, seat)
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


def _check_list_of_moves(match: Match, seat: int) -> None:
    legal = match.legal(seat)
    sound = isinstance(legal, list) and all(isinstance(move, Move) for move in legal)
    require(sound, _LISTED, f"`legal` must return a list of Move, and gave seat {seat} {quoted(legal)}")
    for move in legal:
        if any(value is None or isinstance(value, (set, frozenset)) for value in move.args.values()):
            require(False, _LISTED, f"{move!r} must be as JSON brings it back: write a list, and leave out a None")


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
        require(len(set(legal)) == len(legal), _LISTED, f"seat {seat} has a move listed twice")
        for move in legal:
            trial = branch(match)
            try:
                trial.play(seat, move.as_json())
            except IllegalMove as refused:
                cause = f"seat {seat}'s {move!r} is refused: {refused}{_hint_of_shape(match, move)}"
                raise ConformanceError(_LISTED, cause) from None
            except Exception as error:
                raise ConformanceError(_LISTED, f"seat {seat}'s {move!r} gave {described(error)}") from error
            check_invariants(trial)
            events += told(trial)
    return events


def _hint_of_shape(match: Match, move: Move) -> str:
    try:
        declared = well_formed(terms_of(match).game, move)
    except IllegalMove:
        return " See `Game.moves`."
    return "" if declared == move else f" `Game.moves` makes it {declared!r}: list it so, or declare it otherwise."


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
        require_same(match.events(seat), again.events(seat), check, f"replayed, it tells {name_of(seat)} otherwise")

"""Checks that a move which can be taken back teaches no seat anything."""

from random import Random

from tablee.engine import Json, Move
from tablee.engine.match import Match, branch, seen_by, terms_of, told
from tablee.engine.undo import revealed
from tablee.testing.failure import require, require_same
from tablee.testing.soundness import name_of, observers

_TEACHES_NOTHING = "an undo teaches nothing"
_WORLDS = 3


def check_move(match: Match, mover: int, move: Move, rng: Random) -> None:
    require(match.deadline is None, _TEACHES_NOTHING, "time that has passed cannot be given back: no clock may run")
    played = _after(match, mover, move)
    if revealed(match.state, played.state, told(played)):
        return
    for seat in observers(match):
        learnt = _learnt(played, seat)
        for _ in range(_WORLDS):
            twin = seen_by(match, seat, rng)
            if twin.state.refusal(mover, move) is None:  # in that world, the mover may hold other cards
                cause = f"{move!r} reveals nothing, yet what it shows {name_of(seat)} depends on a secret"
                require_same(learnt, _learnt(_after(twin, mover, move), seat), _TEACHES_NOTHING, cause)
    _check_openness(match, played, mover, move, rng)


def _check_openness(match: Match, played: Match, mover: int, move: Move, rng: Random) -> None:
    """A move that spectators cannot tell from another of its type is a secret choice."""
    others = [other for other in match.legal(mover) if other.type == move.type and other != move]
    if not others or move.type in terms_of(match).game.secret_moves:
        return
    otherwise = _after(match, mover, rng.choice(others))
    same = otherwise.state.snapshot() == played.state.snapshot()
    cause = f"{move!r} is made in secret, and is not among the game's secret_moves"
    require(same or _learnt(otherwise, None) != _learnt(played, None), _TEACHES_NOTHING, cause)


def _after(match: Match, mover: int, move: Move) -> Match:
    trial = branch(match)
    trial.play(mover, move)
    return trial


def _learnt(match: Match, seat: int | None) -> Json:
    legal = [] if seat is None else match.legal(seat)
    return {"view": match.view(seat), "events": match.events(seat), "waiting": match.waiting, "legal": legal}

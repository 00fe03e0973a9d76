"""Checks that nothing a seat is given depends on what it cannot know."""

from contextlib import suppress
from random import Random

from tablee.bots import LEVELS, make_bot
from tablee.engine import Json, Move
from tablee.engine.errors import IllegalMove
from tablee.engine.match import Match, branch, seen_by, terms_of
from tablee.testing.failure import require, require_same
from tablee.testing.soundness import check_invariants, observers

_NOTHING_LEAKS = "nothing leaks"
_SECRETS_VARY = "secrets vary"
_MOST_RESAMPLES = 200


def check_position(match: Match, strays: list[Move], rng: Random) -> None:
    before = match.state.snapshot()
    for seat in observers(match):
        seed = rng.getrandbits(32)
        twin = seen_by(match, seat, rng)
        check_invariants(twin)
        require_same(
            _given_to(match, seat, strays, seed),
            _given_to(twin, seat, strays, seed),
            _NOTHING_LEAKS,
            f"what {_name(seat)} is given changes under resample",
        )
        require_same(
            _knowledge(match, seat),
            _knowledge(twin, seat),
            _NOTHING_LEAKS,
            f"a resample for {_name(seat)} keeps a trace of the truth",
        )
        _check_secrets_vary(match, seat, rng)
    require_same(before, match.state.snapshot(), "clones are independent", "a resample or a bot changed the original")


def _given_to(match: Match, seat: int | None, strays: list[Move], seed: int) -> Json:
    given: Json = {"view": match.view(seat), "waiting": match.waiting, "deadline": match.deadline, "over": match.over}
    if seat is not None and not match.over:
        refusals = [match.state.refusal(seat, move) for move in strays]
        given["legal"] = match.legal(seat)
        given["question"] = match.state.question(seat)
        given["refusals"] = [refusal and [refusal.key, refusal.args] for refusal in refusals]
        given["bots"] = {level: make_bot(level, seed).choose(match, seat) for level in LEVELS}
    return given


def _knowledge(match: Match, seat: int | None) -> Json:
    """Equal for two positions exactly when the seat cannot tell them apart."""
    return match.state.resample(seat, Random(0)).snapshot()


def _check_secrets_vary(match: Match, seat: int | None, rng: Random) -> None:
    unmoved = {"future chance": match.state.rng.words(), **match.state.secrets(seat)}
    for _ in range(_MOST_RESAMPLES):
        twin = match.state.resample(seat, rng)
        dealt = {"future chance": twin.rng.words(), **twin.secrets(seat)}
        unmoved = {name: value for name, value in unmoved.items() if dealt.get(name) == value}
        if not unmoved:
            return
    require(False, _SECRETS_VARY, f"resample for {_name(seat)} never changes {', '.join(unmoved)}")


def check_opening_events(match: Match, rng: Random) -> None:
    for _ in range(20):
        _compare_events(match, terms_of(match).start(rng.getrandbits(32)), observers(match), shuffled=False)


def check_move_events(match: Match, mover: int, move: Move, rng: Random) -> None:
    """Play the move here and in worlds that a seat cannot tell from this one. It must be told the same in all."""
    played = branch(match)
    played.play(mover, move)
    shuffled = played.state.rng.words() != match.state.rng.words()
    for seat in observers(match):
        twin = seen_by(match, seat, rng)
        if seat != mover and not twin.legal(mover):
            continue
        with suppress(IllegalMove):  # in that world, the mover may hold other cards
            twin.play(mover, move)
            _compare_events(played, twin, [seat], shuffled)
        other = branch(match)
        other.play(mover, rng.choice(match.legal(mover)))
        if seat != mover and other.state.snapshot() != played.state.snapshot():
            _compare_events(played, other, [seat], shuffled)


def _compare_events(first: Match, second: Match, seats: list[int | None], shuffled: bool) -> None:
    """If the two end up alike for a seat, then events that differ told it something that it should not know."""
    for seat in seats:
        if _knowledge(first, seat) == _knowledge(second, seat):
            # A die that is rolled, or a card that is shown and shuffled back, rightly leaves no trace.
            heard = [[e for e in one.events(seat) if not (shuffled and e["reveals"])] for one in (first, second)]
            require_same(heard[0], heard[1], _NOTHING_LEAKS, f"an event tells {_name(seat)} a secret")


def _name(seat: int | None) -> str:
    return "a spectator" if seat is None else f"seat {seat}"

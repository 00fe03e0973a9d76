"""Checks that nothing a seat is given depends on what it cannot know."""

from contextlib import suppress
from random import Random

from tablee.bots import THINKING_MILLISECONDS, Bot, make_bot
from tablee.bots.searching import SearchBot
from tablee.engine import Json, Move, Rng
from tablee.engine.errors import IllegalMove
from tablee.engine.match import Heritage, Match, branch, seen_by, terms_of
from tablee.testing.failure import require, require_same
from tablee.testing.soundness import check_invariants, name_of, observers

_NOTHING_LEAKS = "nothing leaks"
_SECRETS_VARY = "secrets vary"
_MOST_RESAMPLES = 200
_OTHER_OPENINGS = 20
_ONE_SEARCH_IN = 24
_SEARCH_MILLISECONDS = 1


def check_position(match: Match, strays: list[Move], rng: Random) -> None:
    before = match.state.snapshot()
    for seat in observers(match):
        seed = rng.getrandbits(32)
        twin = seen_by(match, seat, rng)
        check_invariants(twin)
        given = _given_to(match, seat, strays, seed)
        cause = f"what {name_of(seat)} is given changes under resample"
        require_same(given, _given_to(twin, seat, strays, seed), _NOTHING_LEAKS, cause)
        if seat is not None:
            _check_bots_play(match, seat, given.get("bots", {}))
        _check_secrets_vary(match, twin, seat, rng)
        cause = f"a resample for {name_of(seat)} keeps a trace of the truth"
        require_same(_knowledge(match, seat), _knowledge(twin, seat), _NOTHING_LEAKS, cause)
    require_same(before, match.state.snapshot(), "clones are independent", "a resample or a bot changed the original")


def _check_bots_play(match: Match, seat: int, choices: dict[str, Move | None]) -> None:
    for level, move in choices.items():
        playable = seat not in match.waiting if move is None else match.state.refusal(seat, move) is None
        require(playable, "bots play", f"{level} chose {move!r} for seat {seat}")


def _shown(match: Match, seat: int | None) -> Json:
    shown: Json = {"view": match.view(seat), "waiting": match.waiting, "deadline": match.deadline}
    shown.update(result=match.result, chronicle=match.chronicle())
    if seat is not None and not match.over:
        shown["legal"] = match.legal(seat)
        shown.update(question=match.state.question(seat), debate=match.state.debate(seat))
    return shown


def _given_to(match: Match, seat: int | None, strays: list[Move], seed: int) -> Json:
    given = _shown(match, seat)
    if seat is not None and not match.over:
        refusals = [match.state.refusal(seat, move) for move in strays]
        given["refusals"] = [refusal and [refusal.key, refusal.args] for refusal in refusals]
        given["bots"] = {name: bot.choose(match, seat) for name, bot in _bots(seed).items()}
    return given


def _bots(seed: int) -> dict[str, Bot]:
    """The search is slow, so `normal` and `hard` run now and then, each with its own guide but on a small budget."""
    bots = {level: make_bot(level, seed) for level in ("random", "easy")}
    for turn, (level, time) in enumerate(THINKING_MILLISECONDS.items()):
        if seed % _ONE_SEARCH_IN == turn:
            bots[level] = SearchBot(Rng.seeded(seed), time, effort=_SEARCH_MILLISECONDS / time)
    return bots


def _knowledge(match: Match, seat: int | None) -> Json:
    """Equal for two positions exactly when the seat cannot tell them apart."""
    return match.state.resample(seat, Random(0)).snapshot()


def _check_secrets_vary(match: Match, first_twin: Match, seat: int | None, rng: Random) -> None:
    unmoved = {"future chance": match.state.rng.words(), **match.state.secrets(seat)}
    twin = first_twin.state
    for _ in range(_MOST_RESAMPLES):
        dealt = {"future chance": twin.rng.words(), **twin.secrets(seat)}
        unmoved = {name: value for name, value in unmoved.items() if dealt.get(name) == value}
        if not unmoved:
            return
        twin = match.state.resample(seat, rng)
    require(False, _SECRETS_VARY, f"resample for {name_of(seat)} never changes {', '.join(unmoved)}")


def _seats_with_no_secret(match: Match) -> range:
    first = {"seats": match.players, "game-master": 1, "nobody": 0}[terms_of(match).game.secrets_kept_by]
    return range(first, match.players)


def check_who_knows_secrets(match: Match) -> None:
    """On one device, such a seat's view is shown with no curtain."""
    for seat in _seats_with_no_secret(match):
        cause = f"seat {seat} knows more than a spectator, against secrets_kept_by"
        require_same(_knowledge(match, None), _knowledge(match, seat), _NOTHING_LEAKS, cause)


def check_who_is_told_secrets(match: Match) -> None:
    for seat in _seats_with_no_secret(match):
        cause = f"seat {seat} is told more than a spectator, against secrets_kept_by"
        require_same(match.events(None), match.events(seat), _NOTHING_LEAKS, cause)


def check_opening_events(match: Match, heritage: Heritage | None, rng: Random) -> None:
    others = [terms_of(match).start(rng.getrandbits(32), heritage) for _ in range(_OTHER_OPENINGS)]
    for seat in observers(match):
        _compare_events(match, others, seat, shuffled=False)


def check_move_events(match: Match, mover: int, move: Move, rng: Random) -> None:
    """Play the move here and in worlds that a seat cannot tell from this one. It must be told the same in all."""
    played = branch(match)
    played.play(mover, move)
    shuffled = played.state.rng.words() != match.state.rng.words()
    other_moves = [other for other in match.legal(mover) if other != move]
    for seat in observers(match):
        worlds = []
        with suppress(IllegalMove):  # in that world, the mover may hold other cards
            twin = seen_by(match, seat, rng)
            twin.play(mover, move)
            worlds.append(twin)
        if seat != mover and other_moves:
            other = branch(match)
            other.play(mover, rng.choice(other_moves))
            if other.state.snapshot() != played.state.snapshot():
                worlds.append(other)
        _compare_events(played, worlds, seat, shuffled)


def check_timed_events(match: Match, seconds: float, rng: Random) -> None:
    later = branch(match)
    later.advance(seconds)
    for seat in observers(match):
        twin = seen_by(match, seat, rng)
        twin.advance(seconds)
        _compare_events(later, [twin], seat, shuffled=later.state.rng.words() != match.state.rng.words())


def _compare_events(match: Match, worlds: list[Match], seat: int | None, shuffled: bool) -> None:
    """The seat could not tell these worlds apart before their last input. What it knows must follow what it is told."""
    known = _knowledge(match, seat)
    for world in worlds:
        pair = (match, world)
        known_there = _knowledge(world, seat)
        if known == known_there:
            # A die that is rolled, or a card that is shown and shuffled back, rightly leaves no trace.
            heard = [[e for e in one.events(seat) if not (shuffled and e["reveals"])] for one in pair]
            keys = [one["key"] for one, other in zip(*heard, strict=False) if one != other]
            cause = f"an event tells {name_of(seat)} a secret" + "".join(f": {key}" for key in keys[:1])
            require_same(heard[0], heard[1], _NOTHING_LEAKS, cause)
        elif match.events(seat) == world.events(seat) and _shown(match, seat) == _shown(world, seat):
            # Without this, a game that declares no secret and deals nothing anew would pass for nothing.
            require_same(known, known_there, _SECRETS_VARY, f"resample keeps what {name_of(seat)} was never shown")

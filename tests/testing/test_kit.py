"""The conformance kit passes honest games, and each of its checks can fail."""

import shutil
from dataclasses import replace
from itertools import count

import pytest
from toy_games import GUESS, HOURGLASS, LEAKY, STUCK
from toy_games.guess import PASS, Guess
from toy_games.hourglass import Hourglass

from tablee.engine import Guide, Move, Refusal, Result, State
from tablee.testing import ConformanceError, check_game


def failure_of(game, **settings):
    with pytest.raises(ConformanceError) as caught:
        check_game(game, **{"matches": 10, "most_inputs": 50, **settings})
    return str(caught.value)


@pytest.mark.parametrize("options", [{}, {"order": "together"}, {"highest": 9, "cooperative": True}])
def test_an_honest_game_passes(options):
    check_game(GUESS, options=options, matches=10)


def test_an_honest_game_with_a_clock_passes():
    check_game(HOURGLASS, matches=10)


def test_a_game_that_leaks_fails_and_is_told_where():
    failure = failure_of(LEAKY)
    assert failure.startswith("nothing leaks: ")
    assert "view.total" in failure
    assert "(leaky, 2 players, seed " in failure


def test_a_game_that_gets_stuck_fails():
    assert failure_of(STUCK).startswith("play ends: stuck: no seat is waited for")


@pytest.mark.parametrize("settings", [{"matches": 0}, {"players": []}])
def test_the_kit_refuses_to_check_nothing(settings):
    with pytest.raises(ValueError, match="at least one match"):
        check_game(GUESS, **settings)


FAULTS = []


def caught_by(check, words, game=GUESS):
    """List a faulty state, with the check that must catch it and words of its message."""

    def listed(state):
        FAULTS.append(pytest.param(replace(game, state=state), check, words, id=state.__name__))
        return state

    return listed


@caught_by("turns are kept", "seat 1 is not asked")
class AnyoneMayPlay(Guess):
    def legal(self, seat):
        return [PASS]


@caught_by("listed moves play", "must return a list of Move")
class LegalGivesNothing(Guess):
    def legal(self, seat):
        return ["pass"] * self.waits_for(seat)


@caught_by("listed moves play", "leave out a None")
class MoveHoldsNone(Guess):
    def legal(self, seat):
        return [Move("guess", number=None)] * self.waits_for(seat)


@caught_by(
    "listed moves play",
    "`Game.moves` makes it Move('guess', cell=[0, 1])",
    replace(GUESS, moves={"guess": {"cell": list[int]}}),
)
class MoveHoldsAnUndeclaredTuple(Guess):
    def legal(self, seat):
        return [Move("guess", cell=(0, 1))] * self.waits_for(seat)

    def refusal(self, seat, move):
        return State.refusal(self, seat, move)


@caught_by("keys exist in both languages", "bell has dice=[1, 2]")
class EventHoldsAList(Guess):
    def start(self):
        super().start()
        self.tell("bell", dice=[1, 2])


@caught_by("rules run", "bool")
class RevealsIsNoBool(Guess):
    def start(self):
        super().start()
        self.tell("bell", reveals=[1])


@caught_by("rules run", "must be a seat's number")
class EventNamesNoSeat(Guess):
    def start(self):
        super().start()
        self.tell("has-played", seat=-1)


@caught_by("rules run", "`to` is a list of seats")
class EventIsToldToNoSeat(Guess):
    def start(self):
        super().start()
        self.tell("bell", to=[7])


@caught_by("views agree", "own_view misses a field")
class OwnViewForgetsTheSecret(Guess):
    def own_view(self, seat):
        return {}


@caught_by("nothing leaks", "legal")
class LegalMovesLeak(Guess):
    def legal(self, seat):
        return [move for move in super().legal(seat) if move != PASS or self.numbers[seat - 1] == 1]


@caught_by("nothing leaks", "refusals")
class RefusalLeaks(Guess):
    def refusal(self, seat, move):
        return super().refusal(seat, move) and Refusal("too-high", highest=self.numbers[seat - 1])


@caught_by("nothing leaks", "an event tells")
class OpeningEventLeaks(Guess):
    def start(self):
        super().start()
        self.tell("your-number", reveals=True, number=self.numbers[0])


@caught_by("nothing leaks", "an event tells")
class EventLeaksTheDeal(Guess):
    def apply(self, seat, move):
        self.tell("your-number", number=self.numbers[seat])
        super().apply(seat, move)


@caught_by("nothing leaks", "an event tells")
class EventLeaksTheChoice(Guess):
    def apply(self, seat, move):
        self.tell("your-number", number=move.args.get("number", 0))
        super().apply(seat, move)


@caught_by("nothing leaks", "an event tells", HOURGLASS)
class TimedEventLeaks(Hourglass):
    def ring(self):
        self.tell("your-number", number=self.rng.clone().below(100))


@caught_by("nothing leaks", "keeps a trace")
class ResampleKeepsATrace(Guess):
    def redeal(self, seat):
        truth = self.numbers.copy()
        super().redeal(seat)
        for other in self.hidden_from(seat):
            self.numbers[other] = 1 + (truth[other] + self.numbers[other]) % self.highest


@caught_by("secrets vary", "never changes seat 1's number")
class ResampleIsTheTruthAtFirst(Guess):
    def redeal(self, seat):
        if not self.waits_for(0):
            super().redeal(seat)


@caught_by("secrets vary", "resample")
class ResampleIsTheTruthInALaterPhase(Guess):
    def redeal(self, seat):
        if not self.waits_for(1):
            super().redeal(seat)


@caught_by("secrets vary", "never changes future chance")
class ResampleKeepsFutureChance(Guess):
    def resample(self, seat, rng):
        twin = super().resample(seat, rng)
        twin.rng = self.rng.clone()
        return twin


@caught_by("secrets vary", "was never shown")
class NoSecretIsDeclared(Guess):
    def redeal(self, seat):
        pass

    def secrets(self, seat):
        return {}


@caught_by("secrets vary", "was never shown")
class AChoiceIsNotDeclaredSecret(Guess):
    def redeal(self, seat):
        guesses = self.guesses.copy()
        super().redeal(seat)
        self.guesses = guesses

    def secrets(self, seat):
        return {name: value for name, value in super().secrets(seat).items() if "guess" not in name}


@caught_by("clones are independent", "changed the original")
class CloneSharesAList(Guess):
    def clone(self):
        twin = super().clone()
        twin.guesses = self.guesses
        return twin


@caught_by("clones are independent", "a clone differs", HOURGLASS)
class CloneForgetsAField(Hourglass):
    def clone(self):
        twin = type(self)(self.setup)
        twin.copy_base(self)
        return twin


@caught_by("clones are independent", "with no listener")
class ListeningChangesTheGame(Guess):
    def apply(self, seat, move):
        if self.heard:
            self.rng.word()
        super().apply(seat, move)


@caught_by("clones are independent", "with no listener", HOURGLASS)
class ListeningChangesTime(Hourglass):
    def ring(self):
        if self.heard:
            self.rng.word()


@caught_by("snapshots come back whole", "a resumed match differs", HOURGLASS)
class SaveForgetsAField(Hourglass):
    def save(self):
        return {}

    def load(self, data):
        pass


@caught_by("snapshots come back whole", "JSON")
class ViewIsNotJson(Guess):
    def view(self, seat):
        return {"played": tuple(super().view(seat)["played"])}


@caught_by("snapshots come back whole", "shares")
class SaveSharesAList(Guess):
    def save(self):
        return {"numbers": self.numbers, "guesses": self.guesses.copy()}


@caught_by("a refusal changes nothing", "was refused")
class RefusalMutates(Guess):
    def refusal(self, seat, move):
        refusal = super().refusal(seat, move)
        if refusal:
            self.rng.word()
        return refusal


@caught_by("listed moves play", "Move('pass')")
class ListedMoveIsRefused(Guess):
    def refusal(self, seat, move):
        return Refusal("move-not-allowed") if move == PASS else super().refusal(seat, move)


@caught_by("listed moves play", "listed twice")
class MoveIsListedTwice(Guess):
    def legal(self, seat):
        return super().legal(seat) * 2


@caught_by("invariants hold", "a number is out of range")
class BreaksAnInvariant(Guess):
    def end(self):
        self.numbers[0] = 0
        super().end()


@caught_by("play ends", "has not ended in 50 inputs")
class Endless(Guess):
    def end(self):
        self.guesses = [None for _ in self.guesses]
        self.ask([0])


@caught_by("play ends", "seat 1 is waited for, and has no legal move")
class WaitsForASeatWithNoMove(Guess):
    def legal(self, seat):
        return [] if seat == 1 else super().legal(seat)


@caught_by("play ends", "one score a seat")
class ScoresAreMissing(Guess):
    def end(self):
        self.finish(Result([0], [1]))


@caught_by("records come back whole", "tells seat 0 otherwise", HOURGLASS)
class DependsOnTheOutsideWorld(Hourglass):
    starts = count()

    def start(self):
        super().start()
        # The kit starts 21 matches to compare their openings; the next is the replay.
        if next(self.starts) % 22 == 21:
            self.ring()


@caught_by(
    "keys exist in both languages", "fr.ftl lacks unheard-of, nor-this. Add:\nunheard-of = …\nnor-this = … { $n }"
)
class TellsUnknownKeys(Guess):
    def end(self):
        self.tell("unheard-of")
        self.tell("nor-this", n=1)
        super().end()


@caught_by("keys exist in both languages", "your-number in en.ftl")
class ForgetsAnArgument(Guess):
    def end(self):
        self.tell("your-number")
        super().end()


@caught_by("rules run", "ZeroDivisionError")
class Crashes(Guess):
    def start(self):
        raise ZeroDivisionError


@pytest.mark.parametrize(("game", "check", "words"), FAULTS)
def test_a_fault_is_caught_by_its_check(game, check, words):
    failure = failure_of(game)
    assert failure.startswith(f"{check}: ")
    assert words in failure


def test_a_bot_that_peeks_is_caught():
    def peek(state, seat, rng):
        return Move("guess", number=state.numbers[seat - 1])

    failure = failure_of(replace(GUESS, rule_of_thumb=peek))
    assert failure.startswith("nothing leaks")
    assert "bots.easy" in failure


@pytest.mark.parametrize(("level", "time"), [("normal", 50), ("hard", 1000)])
def test_a_guide_that_peeks_at_one_level_alone_is_caught(level, time):
    class Careless(Guess):
        def redeal(self, seat):
            self.truth = self.numbers.copy()
            super().redeal(seat)

    class Peeking(Guide):
        def favourite(self, usual):
            return Move("guess", number=self.state.truth[self.seat - 1])

        def candidates(self, favourite, rng):
            return []

    class Honest(Guide):
        def suited_to(self, milliseconds):
            return Peeking(self.state, self.seat) if milliseconds == time else self

    failure = failure_of(replace(GUESS, state=Careless, guide=Honest), matches=200)
    assert failure.startswith("nothing leaks")
    assert f"bots.{level}" in failure


@pytest.mark.parametrize("move", [Move("guess", number=9), None])
def test_a_bot_with_no_playable_move_is_caught(move):
    failure = failure_of(replace(GUESS, rule_of_thumb=lambda state, seat, rng: move))
    assert failure.startswith("bots play: easy")


@pytest.mark.parametrize(
    ("line", "replacement", "words"),
    [
        ("bell = La cloche sonne.", "", "fr.ftl lacks bell"),
        ("option-order-together = Ensemble", "", "fr.ftl lacks option-order-together"),
        ("move-pass = Passer", "move-pass = Passer\nmove-pass = Non", "fr.ftl defines twice: move-pass"),
        ("move-pass = Passer", "move-pass = { Passer", "fr.ftl cannot be read"),
    ],
)
def test_a_fault_in_the_french_is_caught(tmp_path, line, replacement, words):
    french = shutil.copytree(GUESS.locales, tmp_path / "locales") / "fr.ftl"
    french.write_text(french.read_text("utf-8").replace(line, replacement), "utf-8")
    assert words in failure_of(replace(GUESS, folder=tmp_path))

"""The search. Moves race each other through the same imagined worlds, and those that fall behind drop out.

Trying every move in the same worlds, with the same chance, cancels most of the luck. A tree would spend the budget on
lines that hidden cards make too rare to learn from.
"""

from math import sqrt
from typing import Final, final

from tablee.engine.guide import Guide
from tablee.engine.rng import Rng
from tablee.engine.state import State
from tablee.engine.values import Move

_LONGEST_PLAYOUT: Final = 2000
#: Dealing a world and copying one each cost about as much as this many moves.
_DEAL_STEPS: Final = 8
_COPY_STEPS: Final = 2
#: Fewer worlds say too little of the spread, and miss rare outcomes.
_WORLDS_BEFORE_A_VERDICT: Final = 32
#: Standard errors: behind the leader, to drop out; ahead of the rule of thumb, to replace it.
_HOPELESS: Final = 3.0
_CONVINCING: Final = 0.5


@final
class _Runner:
    def __init__(self, move: Move) -> None:
        self.move = move
        self.worths: list[float] = []
        self.total = 0.0


@final
class Search:
    def __init__(self, guide: Guide, rng: Rng) -> None:
        self._guide = guide
        self._rng = rng
        self.steps = 0
        self.simulations = 0

    def best(self, favourite: Move, budget: int) -> Move:
        """After about `budget` imagined moves, or sooner if the race is settled."""
        usual = _Runner(favourite)
        others = [_Runner(move) for move in self._guide.candidates(favourite, self._rng) if move != favourite]
        runners = [usual, *others]
        entered, worlds, next_verdict = len(runners), 0, _WORLDS_BEFORE_A_VERDICT
        while len(runners) > 1 and self.steps < budget:
            self._run_in_a_new_world(runners)
            worlds += 1
            if worlds == next_verdict:
                # A few worlds can miss a rare outcome, and a larger budget should miss fewer.
                if self.steps * 10 >= budget:
                    runners = _still_in_the_race(runners)
                next_verdict += next_verdict // 3
            # The field narrows as the budget goes, so that its end is spent on the closest pair.
            places = max(2, int(entered * (2 / entered) ** (1.25 * self.steps / budget)) + 1)
            if len(runners) > places:
                runners = _first(runners, places, usual)
        leader = _leader(runners)
        if leader is not usual and usual in runners and _lead(leader, usual) < _CONVINCING:
            return favourite
        return leader.move

    def _run_in_a_new_world(self, runners: list[_Runner]) -> None:
        world = dealt_anew(self._guide.state, self._guide.seat, self._rng)
        self._guide.imagine(world, self._rng)
        habits = self._rng.split()
        self.steps += _DEAL_STEPS
        for runner in runners:
            worth = self._play_out(world.clone(), runner.move, habits.clone())
            runner.worths.append(worth)
            runner.total += worth

    def _play_out(self, world: State, first: Move, habits: Rng) -> float:
        guide = self._guide
        _make(world, guide.seat, first)
        steps = 1
        while world.result is None and steps < _LONGEST_PLAYOUT and not guide.far_enough(world):
            seat = world.first_waited()
            if seat >= 0:
                _make(world, seat, guide.habit(world, seat, habits))
            else:
                world.elapse(world.wake_in() or 0)
            steps += 1
        self.steps += steps + _COPY_STEPS
        self.simulations += 1
        return guide.worth(world)


def dealt_anew(state: State, seat: int, rng: Rng) -> State:
    """As `State.resample`, without the cost of a `random.Random`."""
    world = state.clone()
    world.rng = rng.split()
    world.redeal(seat)
    return world


def _make(world: State, seat: int, move: Move) -> None:
    """A move takes a person's time, and is lost if a deadline overtakes it."""
    duration = world.duration(seat, move)
    if duration:
        wake, question = world.wake_in(), world.question(seat)
        if wake is not None and wake <= duration:
            world.elapse(wake)
            if world.result is not None or world.question(seat) != question:
                return
            world.elapse(duration - wake)
            if world.result is not None or world.refusal(seat, move) is not None:
                return
        else:
            world.elapse(duration)
    world.apply(seat, move)


def _leader(runners: list[_Runner]) -> _Runner:
    leader = runners[0]
    for runner in runners:
        if runner.total > leader.total:
            leader = runner
    return leader


def _lead(ahead: _Runner, behind: _Runner) -> float:
    """In standard errors of their difference, world by world. Moves that never differ are no race at all."""
    worlds = len(ahead.worths)
    if worlds < 2:
        return 0.0
    mean = (ahead.total - behind.total) / worlds
    squares = 0.0
    for world in range(worlds):
        gap = ahead.worths[world] - behind.worths[world] - mean
        squares += gap * gap
    return mean / sqrt(squares / (worlds - 1) / worlds) if squares > 1e-18 else _HOPELESS


def _still_in_the_race(runners: list[_Runner]) -> list[_Runner]:
    leader = _leader(runners)
    return [runner for runner in runners if runner is leader or _lead(leader, runner) < _HOPELESS]


def _first(runners: list[_Runner], places: int, usual: _Runner) -> list[_Runner]:
    """The rule of thumb's move only leaves the race when it is hopeless."""
    ranked = sorted(runners, key=lambda runner: (runner is not usual, -runner.total))
    return ranked[:places]

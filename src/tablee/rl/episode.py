"""One match, taken one decision at a time on the fast path."""

from operator import index
from random import Random
from typing import Any, Final

from tablee.engine import Json, Move
from tablee.engine.errors import IllegalMove, quoted
from tablee.engine.inputs import well_formed
from tablee.engine.match import Match, copy_of, seen_by
from tablee.engine.values import win_share
from tablee.rl.task import Observation, Task

_MOST_LISTED: Final = 12


class IllegalAction(IllegalMove):
    """Only programmers read it, so it has no translation."""

    def message(self, language: str) -> str:
        return "The action {action} is not allowed to seat {seat} now. Its mask allows {allowed}.".format(
            **self.details
        )


class Episode:
    """Seats that are waited for together are taken in turn. Nobody is asked out of turn."""

    def __init__(self, task: Task, seed: int) -> None:
        self._task = task
        self._seed = seed
        self._match = task.terms.start(seed)
        self._state = self._match.state
        #: Each is a seat and its move, or milliseconds.
        self._inputs: list[tuple[int, Move] | int] = []
        self._logged: tuple[Match, int] | None = None
        self._steps = 0
        self._view: Json | None = None
        self._moves: dict[int, Move] | None = None
        self.seat = 0
        self.terminated = self.truncated = self.done = False
        self._scores = task.encoding.scores(self.view(0)) if task.reward == "score" else []
        self._go_on()

    def view(self, seat: int) -> Json:
        if seat != self.seat:
            return self._task.encoding.glance(self._state, seat)
        if self._view is None:
            self._view = self._task.encoding.glance(self._state, seat)
        return self._view

    def moves(self) -> dict[int, Move]:
        """By action, what the seat to act may play."""
        if self._moves is None:
            legal = [] if self.done else self._state.legal(self.seat)
            self._moves = self._task.encoding.moves(self.view(self.seat), self.seat, legal)
        return self._moves

    def observe(self, seat: int) -> Observation:
        return self._task.observation(self.view(seat), seat, self.moves() if seat == self.seat else {})

    def move_for(self, action: Any) -> Move:
        moves = self.moves()
        try:
            return moves[index(action)]
        except (KeyError, TypeError):
            allowed = ", ".join(map(str, sorted(moves)[:_MOST_LISTED])) + "…" * (len(moves) > _MOST_LISTED)
            raise IllegalAction("illegal-action", action=quoted(action), seat=self.seat, allowed=allowed) from None

    def play(self, move: Move) -> None:
        """The move takes a person's time first, and is lost if its question closes meanwhile."""
        state, seat = self._state, self.seat
        in_time = True
        if milliseconds := state.duration(seat, move):
            question = state.question(seat)
            self._wait(milliseconds)
            in_time = state.result is None and state.question(seat) == question and state.refusal(seat, move) is None
        if in_time:
            state.apply(seat, move)
            self._inputs.append((seat, move))
        self._steps += 1
        self._go_on()

    def collect_rewards(self) -> list[float] | None:
        """What each seat has earned since the last call, if anything."""
        result = self._state.result
        if self._task.reward == "win":
            return None if result is None else [win_share(result, seat) for seat in range(self._state.players)]
        before = self._scores
        self._scores = self._task.encoding.scores(self.view(self.seat)) if result is None else result.scores
        return [float((now or 0) - (then or 0)) for now, then in zip(self._scores, before, strict=True)]

    def legal(self) -> list[Move]:
        return self._state.legal(self.seat)

    def checked(self, given: Any) -> Move:
        """A move, or its JSON, from someone who may not have taken it from `legal`."""
        game = self._task.terms.game
        move = well_formed(game, given)
        refusal = self._state.refusal(self.seat, move)
        if refusal is not None:
            raise IllegalMove(refusal.key, **refusal.args).worded_in(game.locales)
        return move

    def resampled(self, rng: Random) -> Match:
        """All that a bot in the seat to act may be handed."""
        return seen_by(self._match, self.seat, rng)

    def logged(self) -> Match:
        """The same match with its events and record, made only when asked for. Playing on it changes nothing here."""
        match, taken = self._logged or (self._task.terms.start(self._seed), 0)
        for given in self._inputs[taken:]:
            if isinstance(given, int):
                match.advance(given / 1000)
            else:
                match.play(*given)
        self._logged = match, len(self._inputs)
        return copy_of(match)

    def _wait(self, milliseconds: int) -> None:
        self._state.elapse(milliseconds)
        self._inputs.append(milliseconds)

    def _go_on(self) -> None:
        state = self._state
        self._view = self._moves = None
        while state.result is None and state.first_waited() < 0:
            milliseconds = state.wake_in()
            if not milliseconds:
                raise RuntimeError("the game is stuck: it waits for nobody, and no deadline is set")
            self._wait(milliseconds)
        self.terminated = state.result is not None
        self.truncated = not self.terminated and self._steps == self._task.max_steps
        self.done = self.terminated or self.truncated
        if not self.terminated:
            self.seat = state.first_waited()

    def __getstate__(self) -> Json:
        """A compiled state cannot be pickled. Its snapshot can."""
        return {**vars(self), "_match": None, "_logged": None, "_state": self._state.snapshot()}

    def __setstate__(self, kept: Json) -> None:
        vars(self).update(kept)
        self._match = self._task.terms.resume(kept["_state"])
        self._state = self._match.state

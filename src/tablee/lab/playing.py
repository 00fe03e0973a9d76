"""Bots play one match to its end, in virtual time."""

from dataclasses import dataclass
from random import Random
from typing import Protocol

from tablee.bots import Bot
from tablee.engine import Move
from tablee.engine.match import Match, seen_by, terms_of


class Watcher(Protocol):
    """Is told of each input just before it is played."""

    def move(self, seat: int, move: Move) -> None: ...

    def time(self, milliseconds: int) -> None: ...


@dataclass
class _Plan:
    """A move that a bot has decided on, and will have made at `due`."""

    due: int
    seat: int
    question: int
    move: Move


def play_out(match: Match, bots: list[Bot], blindfold: Random, watcher: Watcher | None = None) -> int:
    """Each move takes a person's time, as at the table. Gives the milliseconds that the match lasted."""
    state, game = match.state, terms_of(match).game
    plans: dict[int, _Plan] = {}
    now = 0
    while state.result is None:
        waiting = state.waiting
        others = [seat for seat in range(len(bots)) if seat not in waiting] if game.out_of_turn else []
        # Those who speak out of turn go first, or an instant answer from the seat in turn would shut them out.
        seats = [*others, *waiting]
        plans = {seat: plans[seat] for seat in seats if seat in plans and plans[seat].question == state.question(seat)}
        for seat in seats:
            if seat not in plans:
                move = bots[seat].choose(seen_by(match, seat, blindfold), seat)
                if move is not None:
                    plans[seat] = _Plan(now + state.duration(seat, move), seat, state.question(seat), move)
            if seat in plans and plans[seat].due == now:
                break

        first = min(plans.values(), key=lambda plan: plan.due, default=None)
        wake = state.wake_in()
        if wake is not None and (first is None or now + wake <= first.due):
            if watcher:
                watcher.time(wake)
            state.elapse(wake)
            now += wake
        elif first is None:
            raise RuntimeError("the game is stuck: no bot moves, and no deadline is set")
        else:
            if first.due > now:
                if watcher:
                    watcher.time(first.due - now)
                state.elapse(first.due - now)
                now = first.due
            del plans[first.seat]
            if state.refusal(first.seat, first.move) is None:
                if watcher:
                    watcher.move(first.seat, first.move)
                state.apply(first.seat, first.move)
    return now

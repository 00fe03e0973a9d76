"""What each request usually pays, found by playing the pack, so that a designer's own requests are judged too."""

from functools import lru_cache
from typing import Final

from tablee.engine.rng import Rng
from tablee.engine.state import Setup
from tablee.games.fourberies.judgement.habits import Habits
from tablee.games.fourberies.rules import scoring
from tablee.games.fourberies.rules.cards import Content
from tablee.games.fourberies.rules.state import Fourberies

_MOVES: Final = 10_000  # about a hundred matches of the default pack


@lru_cache(maxsize=32)
def usual_pay(content: Content, players: int) -> list[float]:
    """By rank, at the last show, to a troupe that did nothing for it. The seed is fixed, so choices repeat."""
    rng = Rng.seeded(0)
    totals = [0.0] * len(content.requests)
    troupes = played = 0
    while played < _MOVES:
        game = Fourberies(Setup(players, {}, content))
        game.rng = rng.split()
        game.start()
        habits = Habits(game, [0.0] * len(totals))
        while game.result is None:
            seat = game.first_waited()
            game.apply(seat, habits.move(game, seat, rng))
            played += 1
        for troupe in game.troupes:
            troupes += 1
            for request in content.requests:
                totals[request.rank] += float(request.pays * scoring.times_paid(game, troupe, request))
    return [total / troupes for total in totals]

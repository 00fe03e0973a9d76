"""Where rivals who think may travel this round, found by running short searches in their seats."""

from collections.abc import Callable
from typing import final

from tablee.engine.rng import Rng
from tablee.engine.state import State
from tablee.engine.values import Move
from tablee.games.fourberies.rules import moves, travel
from tablee.games.fourberies.rules.state import Fourberies


@final
class Forecast:
    def __init__(self, players: int) -> None:
        #: By seat, a route for each search, so the likelier ones come more often.
        self.routes: list[list[int]] = [[] for _ in range(players)]

    def sound_out(
        self,
        game: Fourberies,
        seat: int,
        consult: Callable[[State, int, float], Move | None],
        milliseconds: float,
        rng: Rng,
    ) -> None:
        """One search in each rival's seat, with requests that it might hold."""
        world = game.clone()
        world.rng = rng.split()
        world.redeal(seat)
        travel.ask(world)  # those who have chosen would not think again
        for rival in range(len(game.troupes)):
            if rival != seat and rival != game.ox_seat:
                move = consult(world, rival, milliseconds)
                if move is not None:
                    self.routes[rival].append(moves.route_of(move))

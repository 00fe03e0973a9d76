"""How everyone plays in an imagined game: as the `easy` bot does, but weighing fewer moves."""

from typing import Final

from tablee.engine.rng import Rng
from tablee.engine.values import Move
from tablee.games.fuyez.judgement.costs import NO_WAY, turning
from tablee.games.fuyez.judgement.outlook import Outlook
from tablee.games.fuyez.judgement.rule_of_thumb import usual_move
from tablee.games.fuyez.rules import moves
from tablee.games.fuyez.rules.maze import EMPTY, beside
from tablee.games.fuyez.rules.stages import LAY

_CARDS_AHEAD: Final = 12


def habit(outlook: Outlook, rng: Rng) -> Move:
    obvious = _filling_the_gap(outlook, rng) if outlook.game.stage == LAY else None
    return obvious or usual_move(outlook, rng)


def _filling_the_gap(outlook: Outlook, rng: Rng) -> Move | None:
    """A card that takes the pawn's best route on, just as it was to go."""
    game, routes = outlook.game, outlook.routes
    route = routes.cheapest(game.pawns[outlook.seat].cell, _CARDS_AHEAD)
    gap = route[-1]
    if len(route) < 2 or game.maze.at(gap) != EMPTY:
        return None
    entry, least = 0, NO_WAY
    for side in range(4):
        if beside(gap, side) == route[-2]:
            entry = side
        else:
            least = min(least, int(routes.onward(gap, side)))
    fitting: list[Move] = []
    for shape in game.hand:
        for paths in game.maze.ways_to_lay(gap, shape, game.strict):
            for side in range(4):
                if side != entry and turning(paths, entry, side) + routes.onward(gap, side) == least:
                    fitting.append(moves.at(gap).lay[paths])
    return rng.pick(fitting) if fitting else None

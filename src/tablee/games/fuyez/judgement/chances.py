"""What a position is worth to a side, judged from each pawn's way out and from the sand."""

from math import exp, sqrt
from typing import Final

from tablee.engine.values import win_share
from tablee.games.fuyez.judgement.costs import ACTION, UNBUILT
from tablee.games.fuyez.judgement.outlook import TURN_MS
from tablee.games.fuyez.judgement.routes import Routes
from tablee.games.fuyez.rules.maze import NOWHERE, WIDTH
from tablee.games.fuyez.rules.pawn import ESCAPED, FALLEN, Pawn
from tablee.games.fuyez.rules.stages import ACTIONS_A_TURN
from tablee.games.fuyez.rules.state import Fuyez

_TURN: Final = ACTIONS_A_TURN * ACTION
_TEAMS: Final = 5

# These four were fitted to how games between habits end.
_ACTIONS_A_ROW: Final = 2.2
_LUCK: Final = 0.8  # the spread of the actions needed, over their square root
_DOUBT: Final = 6.0  # the lead that multiplies the odds by e, at the exit
_DOUBT_A_COST: Final = 0.05  # the longer the way, the less a lead tells

#: The chance to win that an action's progress is worth by itself, so that a bot runs on when the race is settled.
_EAGERNESS: Final = 0.007
_COLLAPSES_AHEAD: Final = 4
_CERTAIN: Final = 30.0  # in log-odds
_FALL: Final = 20.0 * ACTION


def runners(game: Fuyez) -> int:
    count = 0
    for pawn in game.pawns:
        count += pawn.running
    return count


def against_rivals(game: Fuyez, seat: int, routes: Routes) -> float:
    """About the chance to win."""
    team = game.pawns[seat].team
    ways = [_way_left(game, pawn, routes) for pawn in game.pawns if pawn.team == team]
    chance = _chance_to_win(game, team, routes) if game.result is None else win_share(game.result, seat)
    return chance - _EAGERNESS / ACTION * sum(ways) / len(ways)


def together(game: Fuyez, routes: Routes, first_phase: int, late_ms: int) -> float:
    """The ways left and the time taken, as costs, and much more for each pawn that may fall or has, the sooner."""
    escaped = game.result is not None and game.mode == "coop" and len(game.result.winners) > 0
    cost = _TURN * (late_ms if escaped else max(0, late_ms)) / TURN_MS
    for pawn in game.pawns:
        cost += _way_left(game, pawn, routes) + _FALL * (1 - _survival(game, pawn, routes))
        if pawn.fate == FALLEN:
            cost += _FALL / max(1, pawn.phases + 2 - first_phase)
    return -cost


def _way_left(game: Fuyez, pawn: Pawn, routes: Routes) -> int:
    if pawn.running and game.result is None:
        return int(routes.cost(pawn.cell) - routes.head_start())
    return UNBUILT * game.maze.steps_to_exit(pawn.cell)


def _chance_to_win(game: Fuyez, own: int, routes: Routes) -> float:
    """A team is as far from winning as its last pawn, the wait for its turn included."""
    costs, whole = [0.0] * _TEAMS, [-1.0] * _TEAMS
    before, running = 0, runners(game)
    for place in range(game.players):
        pawn = game.pawns[(game.turn + place) % game.players]
        so_far = whole[pawn.team]
        whole[pawn.team] = _survival(game, pawn, routes) * (so_far if so_far >= 0 else 1.0)
        if pawn.running:
            costs[pawn.team] = max(costs[pawn.team], int(routes.cost(pawn.cell)) + _TURN * before / running)
            before += 1
    doubt, field = _DOUBT + _DOUBT_A_COST * costs[own], 1.0
    for team in range(_TEAMS):
        if team != own and whole[team] > 0:
            field += whole[team] * exp((costs[own] - costs[team]) / doubt)
    return whole[own] / field


def _survival(game: Fuyez, pawn: Pawn, routes: Routes) -> float:
    if not pawn.running:
        return 1.0 if pawn.fate == ESCAPED else 0.0
    return 1 / (1 + exp(-safety(game, pawn, routes)))


def safety(game: Fuyez, pawn: Pawn, routes: Routes) -> float:
    """The log-odds of staying ahead of the next collapses, by the one that leaves the least to spare."""
    maze, row = game.maze, pawn.cell // WIDTH
    edge, sand, round_ms = maze.edge_after(game.phase), game.sand, runners(game) * TURN_MS
    least = _CERTAIN
    for ahead in range(1, _COLLAPSES_AHEAD + 1):
        needed = _ACTIONS_A_ROW * (edge - row - 0.5)  # the last step may be the free move
        takes_all = maze.exit != NOWHERE and edge >= maze.exit // WIDTH
        if takes_all:
            needed = min(needed, int(routes.cost(pawn.cell)) / ACTION)
        if edge > row:
            least = min(least, (ACTIONS_A_TURN * sand / round_ms - needed) / (_LUCK * sqrt(needed + 1)))
        if takes_all:
            break
        edge += game.phase + ahead
        sand += game.phase_ms
    return max(least, -_CERTAIN)

"""What a bot makes of the maze: each pawn's way out, and what a move would do to them."""

from typing import Final, final

from mypy_extensions import i64

from tablee.engine.rng import Rng
from tablee.engine.values import Move
from tablee.games.fuyez.judgement.costs import ACTION, NO_WAY
from tablee.games.fuyez.judgement.routes import Routes
from tablee.games.fuyez.rules import effects
from tablee.games.fuyez.rules.cards import EAST, NORTH, PATHS_NAMED, SOUTH, WEST, turned
from tablee.games.fuyez.rules.maze import EMPTY, NOWHERE, WALL, WIDTH, beside, cell_at, is_terrain
from tablee.games.fuyez.rules.stages import NOBODY
from tablee.games.fuyez.rules.state import Fuyez

# How much each pawn's way to the exit matters to a bot.
_OWN: Final = 4
FRIEND: Final = 3
_RIVAL: Final = -1
_GIFT: Final = 20  # for a step that the bot's own rope would give a rival

_QUEUEING: Final = 2 * ACTION  # what a pawn in the way is thought to cost
# What any way but north is thought to cost on, or onto, a row that will soon fall.
_DAWDLING: Final = 3 * ACTION
TURN_MS: Final = 8000
_ROUNDS_OF_WARNING: Final = 4
_ROWS_AHEAD: Final = 3


@final
class _Stance:
    """A pawn, and by side what the other pawns and the next collapse add to its way out."""

    def __init__(self, outlook: "Outlook", seat: int, cell: int) -> None:
        pawns = outlook.game.pawns
        self.seat = seat
        self.cell: i64 = cell
        self.weight: i64 = (
            _OWN if seat == outlook.seat else FRIEND if pawns[seat].team == pawns[outlook.seat].team else _RIVAL
        )
        self.north: i64 = outlook.bother(seat, cell, NORTH)
        self.east: i64 = outlook.bother(seat, cell, EAST)
        self.south: i64 = outlook.bother(seat, cell, SOUTH)
        self.west: i64 = outlook.bother(seat, cell, WEST)

    def burden(self, routes: Routes) -> i64:
        return self.weight * routes.cost_with(self.cell, self.north, self.east, self.south, self.west)


def lowest_row(game: Fuyez) -> int:
    """Of the pawns still running."""
    lowest = game.maze.top * WIDTH
    for pawn in game.pawns:
        if pawn.cell < lowest and pawn.running:
            lowest = pawn.cell
    return lowest // WIDTH


@final
class Outlook:
    """For one decision. It takes `routes` over, to spare making new ones; a `hasty` one weighs fewer moves."""

    def __init__(self, game: Fuyez, seat: int, routes: Routes | None = None, hasty: bool = False) -> None:
        self.game = game
        self.seat = seat
        self.hasty = hasty
        if routes is None:
            routes = Routes(game.maze, lowest_row(game) - 1)
        else:
            routes.survey(game.maze, lowest_row(game) - 1)
        self.routes: Routes = routes
        #: The lowest row that will not fall in the next few rounds.
        self.doomed_below = (
            game.maze.edge_after(game.phase) if game.sand < _ROUNDS_OF_WARNING * game.players * TURN_MS else 0
        )
        self._stances: list[_Stance] = []

    def bother(self, seat: int, cell: int, side: int) -> int:
        ahead = beside(cell, side)
        blocker = self.game.standing_on(ahead)
        cost = _QUEUEING if blocker != NOBODY and blocker != seat else 0
        if side != NORTH and min(cell, ahead) < self.doomed_below * WIDTH and ahead != self.game.maze.exit:
            cost += _DAWDLING
        return cost

    def cards_ahead(self, cell: int) -> list[int]:
        """Those whose turning may matter to a pawn on this cell."""
        maze, first = self.game.maze, cell - cell % WIDTH
        if self.hasty:
            return [near for near in self.routes.cheapest(cell, _ROWS_AHEAD) if is_terrain(maze.at(near))]
        return [near for near in range(first, first + _ROWS_AHEAD * WIDTH) if is_terrain(maze.at(near))]

    def suppose(self, move: Move) -> None:
        """Have `routes` answer for the maze as this move would leave it, until the next call or `forget`."""
        game, kind = self.game, move.type
        if kind == "lay":
            self.routes.suppose(cell_at(move.args), PATHS_NAMED[move.args["paths"]])
        elif kind == "rotate":
            cell = cell_at(move.args)
            self.routes.suppose(cell, turned(game.maze.at(cell), 1 if move.args["way"] == "right" else -1))
        elif kind == "remove" or kind == "pick":
            walled = kind == "pick" and effects.step_under_way(game).do == "wall"
            self.routes.suppose(cell_at(move.args), WALL if walled else EMPTY)
        elif kind == "stand":
            self.routes.suppose(game.pawns[self.seat].cell, PATHS_NAMED[move.args["paths"]])
        else:
            self.forget()

    def forget(self) -> None:
        self.routes.suppose(NOWHERE, EMPTY)

    def burden(self, move: Move) -> int:
        """What the way out would cost the bot's side after this move, less a part of what it would cost its rivals."""
        if not self._stances:
            pawns = self.game.pawns
            self._stances = [_Stance(self, seat, pawn.cell) for seat, pawn in enumerate(pawns) if pawn.running]
        self.suppose(move)
        pulled: int = move.args["seat"] if move.type == "pull" else NOBODY
        total: i64 = 0
        for stance in self._stances:
            if stance.seat == pulled:
                total += self._burden_of_pulled(stance, cell_at(move.args))
            else:
                total += stance.burden(self.routes)
        return total

    def _burden_of_pulled(self, before: _Stance, cell: int) -> i64:
        burden = _Stance(self, before.seat, cell).burden(self.routes)
        if before.weight != _RIVAL:
            return burden
        if cell == self.game.maze.exit:
            return NO_WAY
        return burden + _GIFT * (self.routes.cost(before.cell) - self.routes.cost(cell))

    def lightest(self, candidates: list[Move], rng: Rng) -> Move:
        best: list[Move] = []
        least = 0
        for move in candidates:
            burden = self.burden(move)
            if not best or burden < least:
                best, least = [move], burden
            elif burden == least:
                best.append(move)
        return rng.pick(best)

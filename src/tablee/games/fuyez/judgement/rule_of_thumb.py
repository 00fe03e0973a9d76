"""The `easy` bot. It follows its cheapest route, builds for its side when it cannot walk, and trips a leader."""

from typing import Final

from tablee.engine.rng import Rng
from tablee.engine.values import Move
from tablee.games.fuyez.judgement.costs import ACTION, NO_WAY, opening
from tablee.games.fuyez.judgement.outlook import FRIEND, Outlook, lowest_row
from tablee.games.fuyez.judgement.routes import Routes
from tablee.games.fuyez.judgement.spite import hindrance
from tablee.games.fuyez.rules import actions, moves
from tablee.games.fuyez.rules.cards import NORTH, opposite, turned
from tablee.games.fuyez.rules.maze import EMPTY, WALL, WIDTH, Maze, beside, cell_at, is_terrain
from tablee.games.fuyez.rules.stages import ACT, LAY, LEAP, NOBODY
from tablee.games.fuyez.rules.state import Fuyez

_FEW_CARDS: Final = 2


def rule_of_thumb(game: Fuyez, seat: int, rng: Rng) -> Move | None:
    if not game.waits_for(seat):
        return game.legal(seat)[0]  # the count
    return usual_move(Outlook(game, seat), rng)


def usual_move(outlook: Outlook, rng: Rng) -> Move:
    game = outlook.game
    if game.stage == ACT:
        return hindrance(outlook, rng) or _progress(outlook, rng) or _when_stuck(outlook, rng)
    legal = game.legal(outlook.seat)
    if game.stage == LEAP:
        return legal[0]
    return outlook.lightest(worth_laying(game, legal) if game.stage == LAY else legal, rng)


def worth_laying(game: Fuyez, lays: list[Move]) -> list[Move]:
    """Behind every pawn, one place is as good as another, so only the first of those is weighed."""
    first = lowest_row(game) * WIDTH
    return [move for index, move in enumerate(lays) if index == 0 or cell_at(move.args) >= first]


def _progress(outlook: Outlook, rng: Rng) -> Move | None:
    """The next thing to do on the bot's own route, unless a pawn or a wall stands in it."""
    game, seat, routes = outlook.game, outlook.seat, outlook.routes
    maze, cell = game.maze, game.pawns[seat].cell
    side = _way_on(outlook, cell)
    ahead = beside(cell, side)
    held, blocker = maze.at(ahead), game.standing_on(ahead)
    if held == WALL or (blocker != NOBODY and game.pawns[blocker].team == game.pawns[seat].team):
        return None
    if blocker != NOBODY:
        # Two rivals who always grabbed would trade places until the floor fell.
        grabs = game.actions >= actions.DOUBLE and maze.joined(cell, side) and rng.below(3) == 0
        return moves.GRAB[blocker] if grabs else None
    if opening(maze.at(cell), side):
        return _turn_toward(maze, cell, side, routes)
    if held == EMPTY:
        return moves.DRAW
    if not maze.joined(cell, side):
        return _turn_toward(maze, ahead, opposite(side), routes)
    return moves.at(ahead).move


def _way_on(outlook: Outlook, cell: int) -> int:
    """The side to leave by, given the other pawns and the next collapse."""
    best, least = NORTH, 2 * NO_WAY
    for side in range(4):
        cost: int = outlook.routes.leaving(cell, side)
        if cost < least:
            cost += outlook.bother(outlook.seat, cell, side)
            if cost < least:
                best, least = side, cost
    return best


def _turn_toward(maze: Maze, cell: int, side: int, routes: Routes) -> Move:
    """The quarter turn that opens this side sooner or, if both do, that leaves the better way on."""
    left = _cost_once_turned(turned(maze.at(cell), -1), cell, side, routes)
    right = _cost_once_turned(turned(maze.at(cell), 1), cell, side, routes)
    return moves.at(cell).left if left < right else moves.at(cell).right


def _cost_once_turned(paths: int, cell: int, side: int, routes: Routes) -> int:
    way_on = 2 * NO_WAY
    for other in range(4):
        if other != side:
            way_on = min(way_on, opening(paths, other) + int(routes.onward(cell, other)))
    return opening(paths, side) * NO_WAY + way_on


def _when_stuck(outlook: Outlook, rng: Rng) -> Move:
    """With no step to take: turn a card that speeds the whole side, or build ahead of its leader."""
    game = outlook.game
    own = game.pawns[outlook.seat]
    first = last = own.cell
    for pawn in game.pawns:
        if pawn.running and pawn.team == own.team:
            first, last = max(first, pawn.cell), min(last, pawn.cell)
    unfinished = _is_unfinished(game.maze, first, outlook.routes)
    as_it_is = outlook.burden(moves.PASS)
    turns = [moves.PASS]
    for cell in outlook.cards_ahead(first):
        # A card under a friend is left alone: the two would turn it back and forth.
        if game.standing_on(cell) == NOBODY:
            turns.append(moves.at(cell).left)
            turns.append(moves.at(cell).right)
    best = outlook.lightest(turns, rng)
    if best is not moves.PASS and outlook.burden(best) <= as_it_is - FRIEND * ACTION:
        return best
    # The deck's last card brings down the farthest row.
    endangers = len(game.deck.cards) <= _FEW_CARDS and last // WIDTH < game.maze.edge_after(1)
    return moves.DRAW if unfinished and not endangers else moves.PASS


def _is_unfinished(maze: Maze, cell: int, routes: Routes) -> bool:
    """Whether the best route from this card comes to an empty cell."""
    for _ in range(len(maze.cells)):
        if not is_terrain(maze.at(cell)):
            break
        best = NORTH
        for side in range(1, 4):
            if routes.onward(cell, side) < routes.onward(cell, best):
                best = side
        cell = beside(cell, best)
    return maze.at(cell) == EMPTY

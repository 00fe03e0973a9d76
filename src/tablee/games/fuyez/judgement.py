"""The `easy` bot. It follows its cheapest route, builds for its side when it cannot walk, and trips a leader."""

from typing import Final

from tablee.engine.rng import Rng
from tablee.engine.values import Move
from tablee.games.fuyez.rules import actions, effects, moves
from tablee.games.fuyez.rules.cards import NORTH, PATHS_NAMED, opposite, turned
from tablee.games.fuyez.rules.maze import EMPTY, WALL, WIDTH, Maze, beside, cell_at, is_terrain
from tablee.games.fuyez.rules.routes import ACTION, NO_WAY, Routes, opening
from tablee.games.fuyez.rules.stages import ACT, LEAP, NOBODY, STAND
from tablee.games.fuyez.rules.state import Fuyez

# How much each pawn's way to the exit matters to a bot.
_OWN: Final = 4
_FRIEND: Final = 3
_RIVAL: Final = -1
_GIFT: Final = 20  # for a step that the bot's own rope would give a rival

_QUEUEING: Final = 2 * ACTION  # what a pawn in the way is thought to cost
_WITHIN_A_TURN: Final = 2 * ACTION
_WITHIN_SIGHT: Final = 6 * ACTION
# What any way but north is thought to cost on, or onto, a row that will soon fall.
_DAWDLING: Final = 3 * ACTION
_TURN_MS: Final = 8000
_ROUNDS_OF_WARNING: Final = 4
_FEW_CARDS: Final = 2
_ROWS_AHEAD: Final = 3


def rule_of_thumb(game: Fuyez, seat: int, rng: Rng) -> Move | None:
    if game.stage == ACT and game.waits_for(seat):
        return _action(game, seat, rng)
    legal = game.legal(seat)
    if not game.waits_for(seat) or game.stage == LEAP:
        return legal[0]  # the count, or the free move
    return _best(game, seat, legal, rng)


def _routes(game: Fuyez, maze: Maze) -> Routes:
    return Routes(maze, min(pawn.cell for pawn in game.pawns if pawn.running) // WIDTH - 1)


def _burden(game: Fuyez, seat: int, move: Move) -> int:
    """What the way out would cost the bot's side after this move, less a part of what it would cost its rivals."""
    routes = _routes(game, _maze_after(game, seat, move))
    doomed_below = _doomed_below(game)
    total = 0
    if move.type == "pull" and game.pawns[move.args["seat"]].team != game.pawns[seat].team:
        gift = routes.cost(game.pawns[move.args["seat"]].cell) - routes.cost(cell_at(move.args))
        total += NO_WAY if cell_at(move.args) == game.maze.exit else _GIFT * gift
    for other, pawn in enumerate(game.pawns):
        if pawn.running:
            cell = cell_at(move.args) if move.type == "pull" and move.args["seat"] == other else pawn.cell
            weight = _OWN if other == seat else _FRIEND if pawn.team == game.pawns[seat].team else _RIVAL
            if cell != game.maze.exit:
                total += weight * min(_ways_on(game, other, cell, routes, doomed_below))
    return total


def _maze_after(game: Fuyez, seat: int, move: Move) -> Maze:
    maze = game.maze.clone()
    if game.stage == STAND:
        maze.put(game.pawns[seat].cell, PATHS_NAMED[move.args["paths"]])
    elif move.type == "lay":
        maze.put(cell_at(move.args), PATHS_NAMED[move.args["paths"]])
    elif move.type == "rotate":
        cell = cell_at(move.args)
        maze.put(cell, turned(maze.at(cell), 1 if move.args["way"] == "right" else -1))
    elif move.type == "remove" or move.type == "pick":
        walled = move.type == "pick" and effects.step_under_way(game).do == "wall"
        maze.put(cell_at(move.args), WALL if walled else EMPTY)
    return maze


def _best(game: Fuyez, seat: int, candidates: list[Move], rng: Rng) -> Move:
    if candidates[0].type == "lay":
        candidates = _worth_laying(game, candidates)
    burdens = [_burden(game, seat, move) for move in candidates]
    least = min(burdens)
    return rng.pick([move for index, move in enumerate(candidates) if burdens[index] == least])


def _worth_laying(game: Fuyez, lays: list[Move]) -> list[Move]:
    """Behind every pawn, one place is as good as another, so only the first of those is weighed."""
    last_row = min(pawn.cell for pawn in game.pawns if pawn.running) // WIDTH
    return [move for index, move in enumerate(lays) if index == 0 or cell_at(move.args) // WIDTH >= last_row]


def _action(game: Fuyez, seat: int, rng: Rng) -> Move:
    routes = _routes(game, game.maze)
    return _hindrance(game, seat, routes, rng) or _progress(game, seat, routes, rng) or _help(game, seat, routes, rng)


def _progress(game: Fuyez, seat: int, routes: Routes, rng: Rng) -> Move | None:
    """The next thing to do on the bot's own route, unless a pawn or a wall stands in it."""
    maze, cell = game.maze, game.pawns[seat].cell
    costs = _ways_on(game, seat, cell, routes, _doomed_below(game))
    side = costs.index(min(costs))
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


def _ways_on(game: Fuyez, seat: int, cell: int, routes: Routes, doomed_below: int) -> list[int]:
    """By side, the cost of leaving that way, given the other pawns and the next collapse."""
    costs = []
    for side in range(4):
        cost, ahead = routes.leaving(cell, side), beside(cell, side)
        blocker = game.standing_on(ahead)
        if blocker != NOBODY and blocker != seat:
            cost += _QUEUEING
        if min(cell, ahead) // WIDTH < doomed_below and side != NORTH and ahead != game.maze.exit:
            cost += _DAWDLING
        costs.append(cost)
    return costs


def _doomed_below(game: Fuyez) -> int:
    """The lowest row that will not fall in the next few rounds."""
    return game.maze.edge_after(game.phase) if game.sand < _ROUNDS_OF_WARNING * game.players * _TURN_MS else 0


def _turn_toward(maze: Maze, cell: int, side: int, routes: Routes) -> Move:
    """The quarter turn that opens this side sooner or, if both do, that leaves the better way on."""
    costs = []
    for quarters in (-1, 1):
        paths = turned(maze.at(cell), quarters)
        way_on = min(opening(paths, other) + routes.onward(cell, other) for other in range(4) if other != side)
        costs.append(opening(paths, side) * NO_WAY + way_on)
    return moves.at(cell).left if costs[0] < costs[1] else moves.at(cell).right


def _help(game: Fuyez, seat: int, routes: Routes, rng: Rng) -> Move:
    """With no step to take: turn a card that speeds the whole side, or build ahead of its leader."""
    friends = [pawn.cell for pawn in game.pawns if pawn.running and pawn.team == game.pawns[seat].team]
    # A card under a friend is left alone: the two would turn it back and forth.
    free = [cell for cell in _cards_near(game, max(friends)) if game.standing_on(cell) == NOBODY]
    turns = [move for cell in free for move in (moves.at(cell).left, moves.at(cell).right)]
    best = _best(game, seat, [moves.PASS, *turns], rng)
    if _burden(game, seat, best) <= _burden(game, seat, moves.PASS) - _FRIEND * ACTION:
        return best
    # The deck's last card brings down the farthest row.
    endangers = len(game.deck.cards) <= _FEW_CARDS and min(friends) // WIDTH < game.maze.edge_after(1)
    return moves.DRAW if not endangers and _is_unfinished(game.maze, max(friends), routes) else moves.PASS


def _cards_near(game: Fuyez, cell: int) -> list[int]:
    row = cell // WIDTH
    return [near for near in range(row * WIDTH, (row + _ROWS_AHEAD) * WIDTH) if is_terrain(game.maze.at(near))]


def _is_unfinished(maze: Maze, cell: int, routes: Routes) -> bool:
    """Whether the best route from this card comes to an empty cell."""
    for _ in range(len(maze.cells)):
        if not is_terrain(maze.at(cell)):
            break
        costs = [routes.onward(cell, side) for side in range(4)]
        cell = beside(cell, costs.index(min(costs)))
    return maze.at(cell) == EMPTY


def _hindrance(game: Fuyez, seat: int, routes: Routes, rng: Rng) -> Move | None:
    """A turn or a removal that costs the leading rival at least what it costs the bot."""
    own = game.pawns[seat]
    rivals = [pawn.cell for pawn in game.pawns if pawn.running and pawn.team != own.team]
    if not rivals:
        return None
    costs = [routes.cost(cell) for cell in rivals]
    lead, mine = min(costs), routes.cost(own.cell)
    urgent = lead <= _WITHIN_A_TURN
    # Spite from far behind, or at every turn, would only leave everyone to the abyss.
    if not max(lead, game.actions * ACTION) < mine <= lead + _WITHIN_SIGHT or own.cell // WIDTH < _doomed_below(game):
        return None
    if rng.below(2 if urgent else 3) > 0:
        return None
    leader = rivals[costs.index(lead)]
    best: Move | None = None
    most = -1 if urgent else 0  # an even trade is worth it only at the last moment
    for cell in _cards_near(game, leader):
        here = moves.at(cell)
        removable = game.actions >= actions.DOUBLE and game.standing_on(cell) == NOBODY
        for move in [here.left, here.right, here.remove] if removable else [here.left, here.right]:
            after = _routes(game, _maze_after(game, seat, move))
            price = ACTION * (actions.DOUBLE if move.type == "remove" else 1)
            gain = after.cost(leader) - lead - price - (0 if urgent else after.cost(own.cell) - mine)
            if gain > most:
                best, most = move, gain
    return best

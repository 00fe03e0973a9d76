"""The moves worth a search. Each has a purpose that a person would see, so noise never picks an absurd one."""

from typing import Final

from tablee.engine.values import Move
from tablee.games.fuyez.judgement.costs import ACTION, NO_WAY
from tablee.games.fuyez.judgement.outlook import TURN_MS, Outlook, lowest_row
from tablee.games.fuyez.judgement.rule_of_thumb import worth_laying
from tablee.games.fuyez.judgement.spite import tamperings
from tablee.games.fuyez.rules import moves
from tablee.games.fuyez.rules.cards import NORTH
from tablee.games.fuyez.rules.maze import WIDTH, cell_at
from tablee.games.fuyez.rules.stages import ACT, LAY

_LIGHTEST_LAYS: Final = 5
_SHARPEST_LAYS: Final = 3
_LIGHTEST_TAMPERINGS: Final = 3
_SHARPEST_TAMPERINGS: Final = 4
_TRIFLE: Final = ACTION // 2


def candidates(outlook: Outlook, favourite: Move, grabs: bool) -> list[Move]:
    """Without `grabs`, only a friend may be grabbed."""
    game = outlook.game
    legal = game.legal(outlook.seat)
    if game.stage == ACT:
        return _steps(outlook, legal, grabs) + _tamperings(outlook, favourite)
    if game.stage == LAY:
        return _foremost(outlook, worth_laying(game, legal), _LIGHTEST_LAYS, _SHARPEST_LAYS)
    return legal


def _steps(outlook: Outlook, legal: list[Move], grabs: bool) -> list[Move]:
    """The actions that leave the cards as they lie."""
    game, routes = outlook.game, outlook.routes
    own = game.pawns[outlook.seat]
    friends = [pawn for pawn in game.pawns if pawn.running and pawn.team == own.team and pawn is not own]
    # Only a friend's turn is worth a whole one's wait.
    found = [moves.DRAW, moves.PASS] if game.acted or friends else [moves.DRAW]
    for move in legal:
        if move.type == "move" or (move.type == "grab" and (grabs or game.pawns[move.args["seat"]] in friends)):
            cell = cell_at(move.args) if move.type == "move" else game.pawns[move.args["seat"]].cell
            # A pawn may step aside for a friend, or round a rival.
            allowed = ACTION if friends or (move.type == "move" and cell // WIDTH >= own.cell // WIDTH) else _TRIFLE
            if routes.cost(cell) <= routes.cost(own.cell) + allowed or cell // WIDTH > own.cell // WIDTH:
                found.append(move)
    return found


def _tamperings(outlook: Outlook, favourite: Move) -> list[Move]:
    """Turns and removals that shorten the way of the bot's side, or lengthen a rival's by more."""
    game = outlook.game
    before = _costs(outlook, moves.PASS)
    first = (lowest_row(game) - 1) * WIDTH
    telling: list[Move] = []
    for cell in game.maze.terrain():
        if cell >= first:
            for move in tamperings(game, cell, turns=True):
                ours, theirs = _changes(outlook, before, move)
                if (ours < 0 or theirs > max(ours, _TRIFLE)) and not _same_turn(outlook, move, favourite):
                    telling.append(move)
    return _foremost(outlook, telling, _LIGHTEST_TAMPERINGS, _SHARPEST_TAMPERINGS)


def _same_turn(outlook: Outlook, move: Move, other: Move) -> bool:
    """A straight card turns alike either way."""
    if move.type != "rotate" or other.type != "rotate" or cell_at(move.args) != cell_at(other.args):
        return False
    return moves.at(cell_at(move.args)).right not in tamperings(outlook.game, cell_at(move.args), turns=True)


def _foremost(outlook: Outlook, among: list[Move], lightest: int, sharpest: int) -> list[Move]:
    """Those that the rule of thumb would rank first and, of the others, those that most widen the side's lead."""
    by_burden = sorted([(outlook.burden(move), index) for index, move in enumerate(among)])
    before = _costs(outlook, moves.PASS)
    by_lead: list[tuple[int, int]] = []
    for _, index in by_burden[lightest:]:
        ours, theirs = _changes(outlook, before, among[index])
        by_lead.append((ours - theirs, index))
    return [among[index] for _, index in by_burden[:lightest] + sorted(by_lead)[:sharpest]]


def _costs(outlook: Outlook, move: Move) -> list[int]:
    """By seat, after that move. On a row that falls within the round, only the way north counts."""
    outlook.suppose(move)
    game, routes = outlook.game, outlook.routes
    falling = outlook.doomed_below if game.sand < game.players * TURN_MS else 0
    costs = [0] * game.players
    for seat, pawn in enumerate(game.pawns):
        if pawn.running:
            flees = pawn.cell // WIDTH < falling and routes.onward(pawn.cell, NORTH) < NO_WAY
            cost = routes.leaving(pawn.cell, NORTH) if flees else routes.cost(pawn.cell)
            costs[seat] = cost - routes.head_start()
    return costs


def _changes(outlook: Outlook, before: list[int], move: Move) -> tuple[int, int]:
    """What the move adds to the ways of the bot's side, and to its rivals'."""
    pawns, ours, theirs = outlook.game.pawns, 0, 0
    for seat, cost in enumerate(_costs(outlook, move)):
        if pawns[seat].team == pawns[outlook.seat].team:
            ours += cost - before[seat]
        else:
            theirs += cost - before[seat]
    return ours, theirs

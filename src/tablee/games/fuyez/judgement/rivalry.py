"""How those who think play in an imagined race: each action goes where it most widens their lead."""

from typing import Final

from mypy_extensions import i64

from tablee.engine.rng import Rng
from tablee.engine.values import Move
from tablee.games.fuyez.judgement.habit import habit
from tablee.games.fuyez.judgement.outlook import DAWDLING, Outlook
from tablee.games.fuyez.judgement.rule_of_thumb import progress, when_stuck, worth_laying
from tablee.games.fuyez.judgement.spite import WITHIN_A_TURN, nearest_rival, tamperings
from tablee.games.fuyez.rules import actions, moves
from tablee.games.fuyez.rules.costs import ACTION
from tablee.games.fuyez.rules.maze import NOWHERE, WIDTH, beside
from tablee.games.fuyez.rules.stages import ACT, LAY

# These were tuned in races between habits. First, what the rival's way weighs beside one's own.
_OWN: Final = 10
_WHEN_LAYING: Final = 7
_WHEN_AHEAD: Final = 10
_WHEN_BEHIND: Final = 12
_WHEN_CORNERED: Final = 25  # the rival stands on a row that falls next, and one does not
_WHEN_ABOUT_TO_WIN: Final = 100
# Then what an action on one's own route gains, on that scale.
_DRAW: Final = 19 * ACTION
_STEP: Final = 13 * ACTION
_REMOVAL_PERCENT: Final = 35  # it takes two actions, and one draw may mend it


def keen_habit(outlook: Outlook, rng: Rng) -> Move:
    rival, stage = nearest_rival(outlook), outlook.game.stage
    if rival != NOWHERE and stage == ACT:
        return _action(outlook, rival, rng)
    if rival != NOWHERE and stage == LAY:
        return _lay(outlook, rival, rng)
    return habit(outlook, rng)


def _action(outlook: Outlook, rival: int, rng: Rng) -> Move:
    game = outlook.game
    own = game.pawns[outlook.seat].cell
    best = progress(outlook, rng)
    if best is not None and outlook.routes.cost(own) <= game.actions * ACTION:
        return best
    spite = _spite(outlook, own, rival)
    before = _lead(outlook, own, rival, spite)
    most: i64 = 0
    if best is not None and best.type == "rotate":
        outlook.suppose(best)
        most = _lead(outlook, own, rival, spite) - before
        outlook.forget()
    elif best is not None:
        most = _DRAW if best is moves.DRAW else _STEP
    # An even trade goes either way, or two players would undo each other's turns until the floor fell.
    most = max(0, most - rng.below(2))
    for cell in outlook.cards_ahead(rival):
        for move in tamperings(game, cell, turns=True):
            outlook.suppose(move)
            gain = _lead(outlook, own, rival, spite) - before
            if move.type == "remove":
                gain = gain * _REMOVAL_PERCENT // 100
            if gain > most:
                best, most = move, gain
    outlook.forget()
    return best or _overtaking(outlook, own, rival) or when_stuck(outlook, rng)


def _overtaking(outlook: Outlook, own: int, rival: int) -> Move | None:
    game = outlook.game
    if game.actions >= actions.DOUBLE and _way(outlook, rival) < _way(outlook, own):
        for side in range(4):
            if beside(own, side) == rival and game.maze.joined(own, side):
                return moves.GRAB[game.standing_on(rival)]
    return None


def _lay(outlook: Outlook, rival: int, rng: Rng) -> Move:
    game = outlook.game
    own = game.pawns[outlook.seat].cell
    best: list[Move] = []
    most: i64 = 0
    for move in worth_laying(game, game.legal(outlook.seat)):
        outlook.suppose(move)
        lead = _lead(outlook, own, rival, _WHEN_LAYING)
        if not best or lead > most:
            best, most = [move], lead
        elif lead == most:
            best.append(move)
    return rng.pick(best)


def _spite(outlook: Outlook, own: int, rival: int) -> i64:
    game = outlook.game
    if outlook.routes.cost(rival) <= WITHIN_A_TURN:
        return _WHEN_ABOUT_TO_WIN
    if rival // WIDTH < game.maze.edge_after(game.phase) <= own // WIDTH:
        return _WHEN_CORNERED
    return _WHEN_AHEAD if _way(outlook, own) <= _way(outlook, rival) else _WHEN_BEHIND


def _lead(outlook: Outlook, own: int, rival: int, spite: i64) -> i64:
    return spite * _way(outlook, rival) - _OWN * _way(outlook, own)


def _way(outlook: Outlook, cell: int) -> i64:
    aside = DAWDLING if cell // WIDTH < outlook.doomed_below else 0
    return outlook.routes.cost_with(cell, 0, aside, aside, aside)

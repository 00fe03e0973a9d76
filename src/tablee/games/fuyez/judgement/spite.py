"""How the `easy` bot trips a leader."""

from typing import Final

from tablee.engine.rng import Rng
from tablee.engine.values import Move
from tablee.games.fuyez.judgement.costs import ACTION
from tablee.games.fuyez.judgement.outlook import Outlook
from tablee.games.fuyez.rules import actions, moves
from tablee.games.fuyez.rules.cards import turned
from tablee.games.fuyez.rules.maze import NOWHERE, WIDTH
from tablee.games.fuyez.rules.stages import NOBODY
from tablee.games.fuyez.rules.state import Fuyez

_WITHIN_A_TURN: Final = 2 * ACTION
_WITHIN_SIGHT: Final = 6 * ACTION


def hindrance(outlook: Outlook, rng: Rng) -> Move | None:
    """A turn or a removal that costs the leading rival at least what it costs the bot."""
    game, routes = outlook.game, outlook.routes
    own = game.pawns[outlook.seat]
    leader = _nearest_rival(outlook)
    if leader == NOWHERE:
        return None
    lead: int = routes.cost(leader)
    mine: int = routes.cost(own.cell)
    urgent = lead <= _WITHIN_A_TURN
    # Spite from far behind, or at every turn, would only leave everyone to the abyss.
    if not max(lead, game.actions * ACTION) < mine <= lead + _WITHIN_SIGHT or own.cell // WIDTH < outlook.doomed_below:
        return None
    if rng.below(2 if urgent else 3) > 0:
        return None
    best: Move | None = None
    most = -1 if urgent else 0  # an even trade is worth it only at the last moment
    for cell in outlook.cards_ahead(leader):
        # A turn costs a rival no more than it costs the bot.
        for move in tamperings(game, cell, turns=urgent or not outlook.hasty):
            outlook.suppose(move)
            price = ACTION * (actions.DOUBLE if move.type == "remove" else 1)
            gain: int = routes.cost(leader) - lead - price - (0 if urgent else routes.cost(own.cell) - mine)
            if gain > most:
                best, most = move, gain
    if best is None:
        outlook.forget()
    return best


def _nearest_rival(outlook: Outlook) -> int:
    """The cell of the one with the cheapest way out, or NOWHERE."""
    pawns, routes = outlook.game.pawns, outlook.routes
    team, leader, lead = pawns[outlook.seat].team, NOWHERE, 0
    for pawn in pawns:
        if pawn.running and pawn.team != team and (leader == NOWHERE or routes.cost(pawn.cell) < lead):
            leader, lead = pawn.cell, routes.cost(pawn.cell)
    return leader


def tamperings(game: Fuyez, cell: int, turns: bool) -> list[Move]:
    """The actions on this card that change it, each in its own way."""
    here, paths = moves.at(cell), game.maze.at(cell)
    found: list[Move] = []
    if turns and turned(paths, 1) != paths:
        found.append(here.left)
        if turned(paths, 2) != paths:
            found.append(here.right)
    if game.actions >= actions.DOUBLE and game.standing_on(cell) == NOBODY:
        found.append(here.remove)
    return found

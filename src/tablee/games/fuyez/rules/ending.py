"""How each mode ends."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tablee.engine.values import Result
from tablee.games.fuyez.rules.pawn import ESCAPED, FALLEN
from tablee.games.fuyez.rules.stages import NO_EFFECT, NOBODY, OVER

if TYPE_CHECKING:
    from tablee.games.fuyez.rules.state import Fuyez


def settle(game: Fuyez) -> bool:
    """End the game if it is decided. True if it is."""
    if all(pawn.running for pawn in game.pawns):
        return False
    if game.mode == "race" or game.mode == "teams":
        return _settle_rivals(game)
    if any(pawn.running for pawn in game.pawns):
        return False
    everyone = list(range(game.players))
    if game.mode == "endless":
        scores = [pawn.phases for pawn in game.pawns]
        game.tell("endless-over", phases=max(scores))
        _finish(game, Result(everyone if max(scores) > 0 else [], scores, cooperative=True))
    else:
        saved = _saved(game)
        game.tell("all-saved" if saved == game.players else "some-saved", saved=saved, players=game.players)
        _crown(game, everyone if saved == game.players else [])
    return True


def _settle_rivals(game: Fuyez) -> bool:
    """A race is a game of teams of one."""
    hopeful = False
    for team in sorted({pawn.team for pawn in game.pawns}):
        seats = [seat for seat, pawn in enumerate(game.pawns) if pawn.team == team]
        if all(game.pawns[seat].fate == ESCAPED for seat in seats):
            game.tell("race-won" if game.mode == "race" else "team-won", seat=seats[0])
            _crown(game, seats)
            return True
        hopeful = hopeful or all(game.pawns[seat].fate != FALLEN for seat in seats)
    if not hopeful:
        game.tell("all-lost")
        _crown(game, [])
    return not hopeful


def _crown(game: Fuyez, winners: list[int]) -> None:
    _finish(game, Result(winners, [int(seat in winners) for seat in range(game.players)], game.mode != "race"))


def _finish(game: Fuyez, result: Result) -> None:
    game.stage = OVER
    game.asked = game.counter = NOBODY
    game.effect = NO_EFFECT
    game.count = 0
    game.finish(result)


def _saved(game: Fuyez) -> int:
    return sum(1 for pawn in game.pawns if pawn.fate == ESCAPED)


def figures(game: Fuyez) -> dict[str, float]:
    return {"phases": float(game.phase), "saved": float(_saved(game))}

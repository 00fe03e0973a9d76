"""How long a move usually takes a person, and the pace that would suit those who played."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from tablee.engine.values import Move
from tablee.games.fuyez.rules.stages import ACT, STAND

if TYPE_CHECKING:
    from tablee.games.fuyez.rules.state import Fuyez

ACTION_MS: Final = 3000
_CHOICE_MS: Final = 2000  # so drawing and laying take 5 s
_BETWEEN_TURNS_MS: Final = 1000
_GIVING_UP_MS: Final = 1000
_COUNT_ON_RIVAL_MS: Final = 2000
_COUNT_ON_FRIEND_MS: Final = 12000  # a friend's lost turn is one's own loss

_PACE_STEPS: Final = 20  # a suggestion is a multiple of 0.05
_LEAST_PACE: Final = 0.25
_MOST_PACE: Final = 4.0


def duration(game: Fuyez, seat: int, move: Move) -> int:
    if move.type == "count":
        return _COUNT_ON_FRIEND_MS if game.pawns[seat].team == game.pawns[game.turn].team else _COUNT_ON_RIVAL_MS
    if game.stage != ACT:
        return ACTION_MS if game.stage == STAND else _CHOICE_MS
    if not game.acted:
        return _BETWEEN_TURNS_MS + ACTION_MS
    return _GIVING_UP_MS if move.type == "pass" else ACTION_MS


def suggested_pace(game: Fuyez) -> float:
    """The pace that gives this group as many moves a phase as the bots for whom the levels were set.

    Speed is not all, so a defeat never suggests less sand, nor a victory together more.
    """
    usual = sum(pawn.usual_ms for pawn in game.pawns)
    ratio = sum(pawn.spent_ms for pawn in game.pawns) / usual if usual else 1.0
    present: float = float(game.setup.options["pace"])
    won = game.result is not None and len(game.result.winners) > 0
    least = _LEAST_PACE if won else present
    most = present if won and game.mode == "coop" else _MOST_PACE
    return min(most, max(least, round(ratio * _PACE_STEPS) / _PACE_STEPS))

"""What the table shows. Everyone sees the same."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tablee.engine.values import Json
from tablee.games.fuyez.rules import clock, effects, pacing
from tablee.games.fuyez.rules.cards import PATH_NAMES, Effect
from tablee.games.fuyez.rules.maze import NOWHERE, place_of
from tablee.games.fuyez.rules.pawn import Pawn
from tablee.games.fuyez.rules.stages import COUNT_MS, LEAP, NO_EFFECT, NOBODY, PICK

if TYPE_CHECKING:
    from tablee.games.fuyez.rules.state import Fuyez


def build(game: Fuyez) -> Json:
    maze, content = game.maze, game.content
    return {
        "mode": game.mode,
        "stage": game.stage,
        "exit": None if maze.exit == NOWHERE else place_of(maze.exit),
        "floor": maze.floor,
        "safe_row": game.edge if game.stage == LEAP else maze.edge_after(game.phase),
        "cards": [{**place_of(cell), "paths": PATH_NAMES[maze.at(cell)]} for cell in maze.terrain()],
        "walls": [place_of(cell) for cell in sorted(game.walls)],
        "pawns": [_pawn(pawn) for pawn in game.pawns],
        "deck": len(game.deck.cards),
        "first": game.first,
        "turn": _seat(game.turn),
        "actions": game.actions,
        "acted": game.acted,
        "hand": [PATH_NAMES[card] for card in game.hand],
        "effect": None if game.effect == NO_EFFECT else content.id_of(game.effect),
        "picking": effects.step_under_way(game).do if game.stage == PICK else None,
        "played": content.ids_of(game.played),
        "phase": game.phase,
        "sand": {"left": game.sand, "full": game.phase_ms, "runs": clock.is_playing(game) and game.sand > 0},
        "count": _count(game) if game.count > 0 else None,
        "suggested_pace": pacing.suggested_pace(game) if game.over else None,
        "effects": {effect.id: _effect(effect) for effect in content.effects},
    }


def _seat(seat: int) -> int | None:
    return None if seat == NOBODY else seat


def _count(game: Fuyez) -> Json:
    return {"left": game.count, "full": COUNT_MS, "on": game.asked, "by": _seat(game.counter)}


def _pawn(pawn: Pawn) -> Json:
    return {
        **place_of(pawn.cell),
        "team": pawn.team,
        "fate": pawn.fate,
        "next_actions": pawn.next_actions,
        "phases": pawn.phases,
        "spent": pawn.spent_ms,
        "usual": pawn.usual_ms,
    }


def _effect(effect: Effect) -> Json:
    first = effect.steps[0]
    return {"name": effect.name.copy(), "text": effect.text.copy(), "does": first.do, "amount": first.amount}

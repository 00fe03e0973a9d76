"""What must hold in every position."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tablee.games.fuyez.rules import clock
from tablee.games.fuyez.rules.cards import FIRST_EFFECT, shape_of
from tablee.games.fuyez.rules.maze import EXIT, NOWHERE, WALL, is_terrain
from tablee.games.fuyez.rules.stages import ACT, LAY

if TYPE_CHECKING:
    from tablee.games.fuyez.rules.state import Fuyez


def check(game: Fuyez) -> None:
    maze = game.maze
    laid = [cell for cell, held in enumerate(maze.cells) if is_terrain(held)]
    walls = [cell for cell, held in enumerate(maze.cells) if held == WALL]
    faces = list(game.walls.values())
    cards = game.deck.cards + game.hand + game.played + faces + [shape_of(maze.at(cell)) for cell in laid]
    assert sorted(cards) == sorted(game.content.cards), "a card was lost or made"
    assert walls == sorted(game.walls), "a wall has no card"
    assert all(face < FIRST_EFFECT for face in faces), "a wall is no terrain card"
    assert all(maze.is_ground(cell) for cell in laid + walls), "a card lies in the void"
    assert maze.exit == NOWHERE or maze.at(maze.exit) == EXIT, "the exit is gone"

    stood_on = [pawn.cell for pawn in game.pawns if pawn.running]
    assert len(set(stood_on)) == len(stood_on), "two pawns share a card"
    assert all(cell in laid for cell in stood_on), "a pawn stands on nothing"
    assert bool(game.hand) == (game.stage == LAY), "a card is kept in hand"
    assert game.stage != ACT or (game.actions > 0 and len(game.deck.cards) > 0), "a turn with nothing to do"
    assert game.sand > 0 or game.count > 0 or not clock.is_playing(game), "the sand is out, and nothing counts"

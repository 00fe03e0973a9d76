"""The floor falls: at a phase's end, or when the deck runs out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tablee.games.fuyez.rules import actions
from tablee.games.fuyez.rules.cards import shape_of
from tablee.games.fuyez.rules.maze import EMPTY, NOWHERE, WIDTH
from tablee.games.fuyez.rules.pawn import FALLEN
from tablee.games.fuyez.rules.stages import LEAP

if TYPE_CHECKING:
    from tablee.games.fuyez.rules.state import Fuyez


def begin(game: Fuyez, ends_phase: bool) -> None:
    game.ends_phase = ends_phase
    game.edge = game.maze.edge_after(game.phase if ends_phase else 1)
    if not ends_phase:
        game.tell("deck-out")


def refuge(game: Fuyez, seat: int) -> int:
    """Where a free move leads, or NOWHERE. Whole rows fall, so at most one card beside a pawn stays."""
    for cell in actions.destinations(game, seat):
        if cell // WIDTH >= game.edge or cell == game.maze.exit:
            return cell
    return NOWHERE


def ask_for_leap(game: Fuyez) -> bool:
    """Take the pawns still on falling rows in turn order. True if one of them has a free move to make."""
    for place in range(game.players):
        seat = (game.first + place) % game.players
        pawn = game.pawns[seat]
        if pawn.running and pawn.cell // WIDTH < game.edge:
            if refuge(game, seat) != NOWHERE:
                game.put(LEAP, seat)
                return True
            pawn.fate = FALLEN
            game.tell("fell", seat=seat)
    return False


def drop(game: Fuyez) -> None:
    maze = game.maze
    fallen = [cell for cell in maze.terrain() if cell // WIDTH < game.edge]
    crumbled = [cell for cell in sorted(game.walls) if game.ends_phase or cell // WIDTH < game.edge]
    cards = [shape_of(maze.at(cell)) for cell in fallen] + [game.walls.pop(cell) for cell in crumbled]
    for cell in fallen + crumbled:
        maze.put(cell, EMPTY)
    maze.floor = game.edge
    game.tell("rows-fell", rows=len({cell // WIDTH for cell in fallen}))
    if game.ends_phase:
        cards += game.played
        game.played = []
        for pawn in game.pawns:
            if pawn.fate != FALLEN:
                pawn.phases += 1
    game.deck.shuffle_in(cards, game.rng)

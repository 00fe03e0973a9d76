"""The table before the first turn."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from tablee.games.fuyez import options
from tablee.games.fuyez.rules.cards import shape_name
from tablee.games.fuyez.rules.maze import WIDTH, Maze
from tablee.games.fuyez.rules.pawn import Pawn

if TYPE_CHECKING:
    from tablee.games.fuyez.rules.state import Fuyez

_FEWEST_FOR_LOTS: Final = 3


def lay_the_table(game: Fuyez) -> None:
    players, chosen = game.players, game.setup.options
    game.maze = Maze.toward(None if game.mode == "endless" else options.distance(players, chosen))
    game.phase_ms = game.sand = options.phase_milliseconds(players, chosen)
    game.deck.shuffle_in(game.content.cards, game.rng)
    cells = [(WIDTH - players) // 2 + place for place in range(players)]
    if game.mode == "race" and players >= _FEWEST_FOR_LOTS:
        game.first = game.rng.below(players)
        game.tell("plays-first", reveals=True, seat=game.first)
        # Playing early and starting in line with the exit both help, so nobody gets both.
        cells.sort(key=game.maze.steps_to_exit, reverse=True)
    for seat, team in enumerate(options.teams(players, chosen)):
        cell, card = cells[(seat - game.first) % players], game.deck.next_terrain()
        game.pawns.append(Pawn(cell, team))
        game.maze.put(cell, card)
        game.tell("first-card", reveals=True, seat=seat, card=shape_name(card))
    game.deck.shuffle_in([], game.rng)  # the effects that were passed over go back
    game.ask(list(range(players)))

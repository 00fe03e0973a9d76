"""Terrain cards in hand: one is laid, and any other goes under the deck."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tablee.engine.values import Move
from tablee.games.fuyez.rules import moves
from tablee.games.fuyez.rules.cards import shape_name, shape_of
from tablee.games.fuyez.rules.maze import label

if TYPE_CHECKING:
    from tablee.games.fuyez.rules.state import Fuyez


def take(game: Fuyez, cards: list[int]) -> None:
    game.hand = cards
    if not _fits_somewhere(game):
        put_hand_under(game, "fits-nowhere")


def _fits_somewhere(game: Fuyez) -> bool:
    for cell in reversed(game.maze.empty_ground()):
        for shape in game.hand:
            if game.maze.sides_invited(cell) and game.maze.ways_to_lay(cell, shape, game.strict):
                return True
    return False


def legal(game: Fuyez) -> list[Move]:
    shapes = game.hand if len(game.hand) == 1 else sorted(set(game.hand))
    found: list[Move] = []
    for cell in game.maze.invitations():
        for shape in shapes:
            for paths in game.maze.ways_to_lay(cell, shape, game.strict):
                found.append(moves.at(cell).lay[paths])
    return found


def lay(game: Fuyez, cell: int, paths: int) -> None:
    game.hand.remove(shape_of(paths))
    game.maze.put(cell, paths)
    if game.heard:
        game.tell("laid", seat=game.turn, card=shape_name(paths), cell=label(cell))
    put_hand_under(game, "put-under")


def put_hand_under(game: Fuyez, told_as: str) -> None:
    for card in game.hand:
        game.deck.put_under(card)
        game.tell(told_as, card=shape_name(card))
    game.hand = []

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
    if not legal(game):
        put_hand_under(game, "fits-nowhere")


def legal(game: Fuyez) -> list[Move]:
    shapes = sorted(set(game.hand))
    found: list[Move] = []
    for cell in game.maze.border():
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

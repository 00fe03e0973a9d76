"""What nobody knows: the deck's order, but for cards seen going under it, and the faces of walls."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tablee.engine.values import Json
from tablee.games.fuyez.rules.cards import FIRST_EFFECT

if TYPE_CHECKING:
    from tablee.games.fuyez.rules.state import Fuyez


def redeal(game: Fuyez) -> None:
    deck = game.deck
    unknown = sorted(deck.cards[deck.seen :] + list(game.walls.values()))
    for cell in sorted(game.walls):
        terrain = sum(1 for card in unknown if card < FIRST_EFFECT)  # sorted, so these come first
        game.walls[cell] = unknown.pop(game.rng.below(terrain))
    game.rng.shuffle(unknown)
    deck.cards = deck.cards[: deck.seen] + unknown


def secrets(game: Fuyez) -> Json:
    unseen = game.deck.cards[game.deck.seen :]
    faces = [game.walls[cell] for cell in sorted(game.walls)]
    found: Json = {}
    if len(set(unseen)) > 1:
        found["the deck's order"] = unseen
    if faces and len({card for card in unseen + faces if card < FIRST_EFFECT}) > 1:
        found["the faces of walls"] = faces
    return found

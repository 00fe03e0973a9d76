"""The deck, and what the table knows of it."""

from typing import final

from tablee.engine.rng import Rng
from tablee.games.fuyez.rules.cards import FIRST_EFFECT


@final
class Deck:
    def __init__(self, cards: list[int], seen: int) -> None:
        #: The top card is last.
        self.cards = cards
        #: How many cards at the bottom went there in everyone's sight, since the last shuffle.
        self.seen = seen

    def clone(self) -> "Deck":
        return Deck(self.cards.copy(), self.seen)

    def draw(self) -> int:
        return self._take(len(self.cards) - 1)

    def has_terrain(self) -> bool:
        return any(card < FIRST_EFFECT for card in self.cards)

    def next_terrain(self) -> int:
        """Take the topmost terrain card. Effects above it stay as they lie."""
        index = len(self.cards) - 1
        while self.cards[index] >= FIRST_EFFECT:
            index -= 1
        return self._take(index)

    def put_under(self, card: int) -> None:
        self.cards.insert(0, card)
        self.seen += 1

    def shuffle_in(self, cards: list[int], rng: Rng) -> None:
        self.cards.extend(cards)
        self.seen = 0
        rng.shuffle(self.cards)

    def _take(self, index: int) -> int:
        if index < self.seen:
            self.seen -= 1
        return self.cards.pop(index)

"""`evaluate`, and the hand that it gives. It is compiled for speed, so it takes any object and checks it by itself."""

from collections.abc import Iterable
from typing import Any, final

from mypy_extensions import i64

from tablee.games.archimage.card_input import read_cards
from tablee.games.archimage.pack_format import own_names
from tablee.games.archimage.rules.cards import IDS, NUMBERS, TABLEAU, card_ids, card_set, cards_in
from tablee.games.archimage.rules.ranking import rank_of, strength_of
from tablee.games.archimage.rules.reading import Reading


@final
class Hand:
    """Seven cards at their best. Hands compare: the stronger is the greater, and two that tie are equal."""

    def __init__(self, held: i64) -> None:
        self._held = held
        #: Orders hands as they compare.
        self.strength = strength_of(held)

    @property
    def rank(self) -> int:
        """From 1, the strongest, to 19."""
        return rank_of(self.strength)

    @property
    def cards(self) -> list[str]:
        return card_ids(cards_in(self._held))

    @property
    def used(self) -> list[str]:
        """The cards that count: the main part, then its ally or what stands beside it."""
        return card_ids(Reading(self._held).used())

    @property
    def eggs(self) -> dict[str, str]:
        """The card that each egg stands for. One that counts beside a quintessence, or not at all, is left out."""
        return {IDS[egg]: IDS[card] for egg, card in Reading(self._held).stand_ins.items()}

    @property
    def name(self) -> dict[str, str]:
        """The traditional name, under "fr" and "en"."""
        return own_names().say(Reading(self._held))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Hand) and self.strength == other.strength

    def __lt__(self, other: object) -> Any:
        return self.strength < other.strength if isinstance(other, Hand) else NotImplemented

    def __le__(self, other: object) -> Any:
        return self.strength <= other.strength if isinstance(other, Hand) else NotImplemented

    def __gt__(self, other: object) -> Any:
        return self.strength > other.strength if isinstance(other, Hand) else NotImplemented

    def __ge__(self, other: object) -> Any:
        return self.strength >= other.strength if isinstance(other, Hand) else NotImplemented

    def __hash__(self) -> int:
        return self.strength

    def __repr__(self) -> str:
        return f"<Hand of rank {self.rank}: {self.name['en']}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return (Hand, (self._held,))


def evaluate(cards: Iterable[str]) -> Hand:
    """The hand that seven card ids make. A ValueError names an unknown id, a repeat or a wrong count."""
    held: i64 = 0
    if isinstance(cards, list):
        held = _held_in(cards)
    elif isinstance(cards, tuple):
        held = _held_in(list(cards))
    if held:
        return Hand(held)
    numbers = read_cards(cards)
    if len(numbers) != TABLEAU:
        raise ValueError(f"A tableau has {TABLEAU} cards, not {len(numbers)}.")
    return Hand(card_set(numbers))


def _held_in(cards: list[Any]) -> i64:
    """The set of seven different cards, or 0 if anything is amiss."""
    if len(cards) != TABLEAU:
        return 0
    held: i64 = 0
    one: i64 = 1
    try:
        for card_id in cards:
            card: i64 = NUMBERS[card_id]
            if held >> card & 1:
                return 0
            held |= one << card
    except (KeyError, TypeError):
        return 0
    return held

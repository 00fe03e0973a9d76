"""The 61 cards. A card is a number, and a set of cards is an integer with one bit for each.

Bits 0 to 49 are five rows, one for each colour. In a row the stronger kind has the higher bit, so that two sets of
kinds compare as the rules compare them.
"""

from typing import Final

from mypy_extensions import i64

TABLEAU: Final = 7
SHORT_DECK: Final = 53
FULL_DECK: Final = 61

KINDS: Final = ["crown", "sign", "tower", "gate", "flower", "sword", "lance", "horse", "ship", "dagger"]
COLOURS: Final = ["white", "red", "blue", "green", "black"]
IDS: Final = [
    *[f"{kind}-{colour}" for colour in COLOURS for kind in KINDS[::-1]],
    *["crown-gold", "egg-light", "egg-dark"],
    *["wind-north", "wind-south", "wind-east", "wind-west"],
    *["element-water", "element-earth", "element-fire", "element-air"],
]
NUMBERS: Final = {card_id: card for card, card_id in enumerate(IDS)}

ROW: Final = 10
GOLD_CROWN: Final = 50
LIGHT_EGG: Final = 51
DARK_EGG: Final = 52
FIRST_WIND: Final = 53
FIRST_ELEMENT: Final = 57

# Sets of kinds.
CROWN: Final = 0b10000_00000
FLOWER: Final = 0b00001_00000
WONDERS: Final = 0b11111_00000
WEAPONS: Final = 0b00000_11111
ALL_KINDS: Final = 0b11111_11111


def kind_of(card: int) -> int:
    """A set of one kind, or of none for an egg, a wind or an element."""
    return 1 << (card % ROW) if card < GOLD_CROWN else CROWN if card == GOLD_CROWN else 0


def card_of(kind: int, colour: int) -> int:
    return colour * ROW + kind.bit_length() - 1


def kind_word(kind: int) -> str:
    return KINDS[ROW - kind.bit_length()]


def each_kind(kinds: int) -> list[int]:
    """Strongest first."""
    return [CROWN >> place for place in range(ROW) if kinds & (CROWN >> place)]


def card_set(cards: list[int]) -> int:
    held: i64 = 0
    one: i64 = 1
    for card in cards:
        held |= one << card
    return held


def cards_in(held: int) -> list[int]:
    return [card for card in range(FULL_DECK) if held >> card & 1]


def card_ids(cards: list[int]) -> list[str]:
    return [IDS[card] for card in cards]


def card_numbers(ids: list[str]) -> list[int]:
    return [NUMBERS[card_id] for card_id in ids]


def most_players(deck: int) -> int:
    return deck // TABLEAU

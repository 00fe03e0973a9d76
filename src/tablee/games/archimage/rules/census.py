"""Counts all tableaux by rank.

A rank does not change when two weapons trade places, or two wonders other than the crown, or two winds, two elements
or the two eggs. So one tableau is read for each class of look-alikes, and counts for as many as its class holds.
"""

from math import comb, factorial
from typing import Final

from tablee.games.archimage.rules.cards import (
    COLOURS,
    CROWN,
    FIRST_ELEMENT,
    FIRST_WIND,
    FULL_DECK,
    GOLD_CROWN,
    LIGHT_EGG,
    TABLEAU,
    WEAPONS,
    WONDERS,
    card_of,
    card_set,
    each_kind,
)
from tablee.games.archimage.rules.ranking import NOTHING, rank_of, strength_of

_COLOUR_SETS: Final = 1 << len(COLOURS)

#: By number of cards: a set of cards from one part of the deck, and how many sets it stands for.
Classes = list[list[tuple[int, int]]]


def count_tableaux(deck: int) -> dict[int, int]:
    parts = [_like_kinds(WEAPONS), _like_kinds(WONDERS & ~CROWN), _like_kinds(CROWN)]
    parts += [_like_cards(GOLD_CROWN, 1), _like_cards(LIGHT_EGG, 2)]
    if deck == FULL_DECK:
        parts += [_like_cards(FIRST_WIND, 4), _like_cards(FIRST_ELEMENT, 4)]
    counts = dict.fromkeys(range(1, NOTHING + 1), 0)
    _combine(parts, 0, 1, TABLEAU, counts)
    return counts


def _combine(parts: list[Classes], held: int, weight: int, missing: int, counts: dict[int, int]) -> None:
    if not missing:
        counts[rank_of(strength_of(held))] += weight
    elif parts:
        others = parts[:-1]
        for size in range(0 if others else missing, missing + 1):
            for cards, alike in parts[-1][size]:
                _combine(others, held | cards, weight * alike, missing - size, counts)


def _like_cards(first: int, count: int) -> Classes:
    return [[(((1 << size) - 1) << first, comb(count, size))] if size <= count else [] for size in range(TABLEAU + 1)]


def _like_kinds(family: int) -> Classes:
    """Each kind is held in some set of colours. Only the order in which these sets never decrease is kept."""
    kinds = each_kind(family)
    choices: list[list[int]] = [[]]
    for _ in kinds:
        longer = [[*chosen, more] for chosen in choices for more in range(chosen[-1] if chosen else 0, _COLOUR_SETS)]
        choices = [chosen for chosen in longer if sum(colours.bit_count() for colours in chosen) <= TABLEAU]
    classes: Classes = [[] for _ in range(TABLEAU + 1)]
    for chosen in choices:
        orders = factorial(len(kinds))
        for colours in set(chosen):
            orders //= factorial(chosen.count(colours))
        cards = [
            card_of(kind, colour)
            for place, kind in enumerate(kinds)
            for colour in range(len(COLOURS))
            if chosen[place] >> colour & 1
        ]
        classes[len(cards)].append((card_set(cards), orders))
    return classes

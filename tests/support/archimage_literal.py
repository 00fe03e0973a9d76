"""Archimage's ranks, read slowly and literally: try every card that a polymorph can be, and every choice of cards."""

from itertools import combinations, product

from archimage_scene import COLOURS, EGGS, ELEMENTS, WEAPONS, WINDS, WONDERS

KINDS = WONDERS + WEAPONS


def literal_value(cards):
    """The rank, then the places of the kinds that decide within it. The lower value is the stronger."""
    if set(WINDS) <= set(cards):
        return (5, 0)
    if set(ELEMENTS) <= set(cards):
        return (5, 1)
    cards = [card for card in cards if card not in WINDS + ELEMENTS]
    # A polymorph's colour matters only to a loyal run, in which all have the same.
    guises = [KINDS if card in EGGS else [card.split("-")[0]] for card in cards]
    return min(value for kinds in product(*guises) for value in _values(cards, kinds))


def _values(cards, kinds):
    yield (19,)
    everything = range(len(cards))
    sets = [
        (set(chosen), KINDS.index(kind))
        for kind in set(kinds)
        for size in (3, 4, 5)
        for chosen in combinations([one for one in everything if kinds[one] == kind], size)
    ]
    runs = [
        (set(chosen), sorted(KINDS.index(kinds[one]) for one in chosen))
        for family in (WONDERS, WEAPONS)
        for size in (4, 5)
        for chosen in combinations([one for one in everything if kinds[one] in family], size)
        if len({kinds[one] for one in chosen}) == size
    ]
    for chosen, places in runs:
        loyal = len({cards[one].split("-")[1] for one in chosen} & set(COLOURS)) == 1
        yield ({(5, True): 7, (4, True): 12, (5, False): 15, (4, False): 18}[len(chosen), loyal], *places)
    for chosen, place in sets:
        beside = [cards[one] for one in everything if one not in chosen]
        eggs = sum(card in EGGS for card in beside)
        crown = any(card.startswith("crown") for card in beside)
        pure = not any(cards[one] in EGGS for one in chosen)
        ranks = {
            3: {17: True, 16: crown},
            4: {14: True, 13: crown},
            5: {9: True, 8: crown and not pure, 4: crown and pure, 3: eggs, 2: eggs and crown, 1: eggs == 2},
        }
        yield from ((rank, place) for rank, holds in ranks[len(chosen)].items() if holds)
        for trio, ally in sets:
            if len(trio) == 3 and not trio & chosen:
                yield (6 if len(chosen) == 4 else 10, place, ally)
        for run, places in runs:
            if not run & chosen:
                yield (11, place, *places)

"""How strong a tableau is, as one number. It reads up to seven cards, and all ten kinds at once, bit by bit.

A strength holds, from its high bits down: the rank, the kinds of the main part, and those of its ally.
"""

from typing import Final

from mypy_extensions import i64

from tablee.games.archimage.rules.cards import (
    ALL_KINDS,
    CROWN,
    DARK_EGG,
    FIRST_ELEMENT,
    FIRST_WIND,
    GOLD_CROWN,
    LIGHT_EGG,
    ROW,
    WEAPONS,
    WONDERS,
    each_kind,
)

QUINTESSENCE_TWO_EGGS: Final = 1
QUINTESSENCE_EGG_CROWN: Final = 2
QUINTESSENCE_EGG: Final = 3
PURE_QUINTESSENCE_CROWN: Final = 4
MASTER: Final = 5
TRIO_AND_QUATER: Final = 6
MYTHIC_LOYAL_RUN: Final = 7
QUINTESSENCE_CROWN: Final = 8
QUINTESSENCE: Final = 9
TWO_TRIOS: Final = 10
RUN_AND_TRIO: Final = 11
LOYAL_RUN: Final = 12
QUATER_CROWN: Final = 13
QUATER: Final = 14
MYTHIC_RUN: Final = 15
TRIO_CROWN: Final = 16
TRIO: Final = 17
RUN: Final = 18  # an illusion or an ost
NOTHING: Final = 19

# What stands for the kinds of a master.
WINDS: Final = 2
ELEMENTS: Final = 1

_MYTHIC: Final = 1024
_ALL_FOUR: Final = 0b1111


def _best_run(kinds: int, eggs: int) -> int:
    """The kinds of the best illusion or ost, with `_MYTHIC` if there are five; or 0."""
    best = 0
    for family in (WONDERS, WEAPONS):
        run = (kinds & family) + sum(each_kind(family & ~kinds)[:eggs])
        if len(each_kind(run)) >= 4:
            best = max(best, run | _MYTHIC if run == family else run)
    return best


_RUNS: Final = [_best_run(kinds, eggs) for eggs in range(3) for kinds in range(ALL_KINDS + 1)]
_STRONGEST: Final = [sum(each_kind(kinds)[:1]) for kinds in range(ALL_KINDS + 1)]


def rank_of(strength: int) -> int:
    return NOTHING - (strength >> 2 * ROW)


def main_of(strength: int) -> int:
    return strength >> ROW & ALL_KINDS


def ally_of(strength: int) -> int:
    return strength & ALL_KINDS


def strength_of(held: i64) -> i64:
    if held >> FIRST_WIND & _ALL_FOUR == _ALL_FOUR:
        return _strength(MASTER, WINDS)
    if held >> FIRST_ELEMENT == _ALL_FOUR:
        return _strength(MASTER, ELEMENTS)
    eggs: i64 = (held >> LIGHT_EGG & 1) + (held >> DARK_EGG & 1)
    gold: i64 = (held >> GOLD_CROWN & 1) * CROWN

    # The kinds of which there are at least one, two… six cards.
    one: i64 = gold
    two: i64 = 0
    three: i64 = 0
    four: i64 = 0
    five: i64 = 0
    six: i64 = 0
    rows: i64 = held & ((1 << GOLD_CROWN) - 1)
    while rows:
        row: i64 = rows & ALL_KINDS
        six |= five & row
        five |= four & row
        four |= three & row
        three |= two & row
        two |= one & row
        one |= row
        rows >>= ROW

    trios: i64 = three if eggs == 0 else two if eggs == 1 else one
    run: i64 = _run(one, eggs)
    best: i64 = _as_run(held, run, gold, eggs) if run else 0
    if not trios:
        return best
    quaters: i64 = four if eggs == 0 else three if eggs == 1 else two
    quintessence: i64 = five if eggs == 0 else four if eggs == 1 else three
    if quintessence:
        spare_eggs: i64 = eggs if quintessence & five else eggs - 1 if quintessence & four else 0
        crowned = (one & CROWN & ~quintessence | six) != 0
        best = max(best, _strength(_quintessence_rank(spare_eggs, crowned, five != 0), quintessence))
    elif quaters:
        best = max(best, _as_set(quaters, one, QUATER_CROWN, QUATER))
    else:
        best = max(best, _as_set(trios, one, TRIO_CROWN, TRIO))

    if trios & (trios - 1):
        # Each way to share the eggs between two sets.
        best = max(best, _as_alliance(TWO_TRIOS, trios, three))
        best = max(best, _as_alliance(TRIO_AND_QUATER, quaters, three))
        if eggs:
            best = max(best, _as_alliance(TWO_TRIOS, three, trios))
            best = max(best, _as_alliance(TRIO_AND_QUATER, four, trios))
        if eggs == 2:
            best = max(best, _as_alliance(TWO_TRIOS, two, two))
            best = max(best, _as_alliance(TRIO_AND_QUATER, three, two))
    while run and trios:
        trio: i64 = _STRONGEST[trios]
        eggs_left: i64 = eggs if trio & three else eggs - 1 if trio & two else 0
        ally: i64 = _run(one & ~trio | four & trio, eggs_left)
        if ally:
            return max(best, _strength(RUN_AND_TRIO, trio) | ally)
        trios ^= trio
    return best


def _strength(rank: i64, main: i64) -> i64:
    return ((NOTHING - rank) << ROW | main) << ROW


def _run(kinds: i64, eggs: i64) -> i64:
    return _RUNS[eggs << ROW | kinds]


def _as_run(held: i64, run: i64, gold: i64, eggs: i64) -> i64:
    loyal: i64 = 0
    rows: i64 = held & ((1 << GOLD_CROWN) - 1)
    while rows:
        loyal = max(loyal, _run(rows & ALL_KINDS | gold, eggs))
        rows >>= ROW
    if loyal:
        return _strength(MYTHIC_LOYAL_RUN if loyal & _MYTHIC else LOYAL_RUN, loyal & ALL_KINDS)
    return _strength(MYTHIC_RUN if run & _MYTHIC else RUN, run & ALL_KINDS)


def _quintessence_rank(spare_eggs: i64, crowned: bool, pure: bool) -> i64:
    if spare_eggs == 2:
        return QUINTESSENCE_TWO_EGGS
    if spare_eggs == 1:
        return QUINTESSENCE_EGG_CROWN if crowned else QUINTESSENCE_EGG
    if crowned:
        return PURE_QUINTESSENCE_CROWN if pure else QUINTESSENCE_CROWN
    return QUINTESSENCE


def _as_set(sets: i64, kinds: i64, crowned_rank: i64, plain_rank: i64) -> i64:
    """Crowns with a crown to spare would be a longer set, so only another kind is ever crowned."""
    others: i64 = sets & ~CROWN
    if others and kinds & CROWN:
        return _strength(crowned_rank, _STRONGEST[others])
    return _strength(plain_rank, _STRONGEST[sets])


def _as_alliance(rank: i64, mains: i64, allies: i64) -> i64:
    while mains:
        main: i64 = _STRONGEST[mains]
        ally: i64 = _STRONGEST[allies & ~main]
        if ally:
            return _strength(rank, main) | ally
        mains ^= main
    return 0

"""What a resampled position plays instead of the story: cards that nobody wrote, and backs made from hints."""

from itertools import permutations
from typing import Final

from tablee.engine.rng import Rng
from tablee.games.dilemme.rules.content import BLANK, Card, Hint, Outcome, Page, Passage, Step
from tablee.games.dilemme.rules.terms import BID, DILEMMA, RESOURCES

_NO_WORDS: Final = Passage(BLANK, [])
#: How far a hinted resource moves.
_AMOUNTS: Final = [1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3]
_FARTHEST: Final = 3


def _trades(raised: str, lowered: str, third: str) -> list[Card]:
    """Aye raises one resource at another's cost, and nay undoes some of that."""
    aye = Outcome(BLANK, [Hint(raised, 1), Hint(lowered, -1)], _NO_WORDS, [])
    nays = [
        [Hint(lowered, 1), Hint(raised, -1)],
        [Hint(lowered, 1), Hint(third, -1)],
        [Hint(lowered, 1) if raised < lowered else Hint(raised, -1)],
    ]
    cards = []
    for number, hints in enumerate(nays):
        # No pack can use such an id.
        page = Page(f"?{raised}/{lowered}/{third}/{number}", "", BLANK, _NO_WORDS, "herald", "hall")
        cards.append(Card(page, DILEMMA, [aye, Outcome(BLANK, hints, _NO_WORDS, [])]))
    return cards


STAND_INS: Final = [card for names in permutations(RESOURCES, 3) for card in _trades(names[0], names[1], names[2])]
STAND_IN_BY_ID: Final = {card.id: card for card in STAND_INS}

_MOVES: Final = [
    [Step("resource", amount, resource, "signer", [], BLANK) for amount in range(-_FARTHEST, _FARTHEST + 1)]
    for resource in RESOURCES
]


def guess_back(card: Card, outcome: Outcome, chance: Rng) -> list[Step]:
    # Each back takes the same from `chance`, so that a search meets the same later cards whichever side wins.
    rng = chance.split()
    if card.kind != DILEMMA:
        return _as_shown(card, outcome, rng)
    back = [
        _chronicle(hint.sign, rng) if hint.resource < 0 else _move(hint.resource, hint.sign * rng.pick(_AMOUNTS))
        for hint in outcome.hints
    ]
    if rng.below(2) == 0:  # a back may hold more than its hints
        resource = rng.below(len(RESOURCES))
        if not any(hint.resource == resource for hint in outcome.hints):
            back.append(_move(resource, 2 * rng.below(2) - 1))
    return back


def _as_shown(card: Card, outcome: Outcome, rng: Rng) -> list[Step]:
    """An event's front shows neither a chronicle's resource, nor what happens if nobody bids."""
    if card.kind == BID and outcome is not card.outcomes[0]:
        return []
    return [_chronicle(step.amount, rng) if step.kind == "chronicle" else step for step in outcome.steps if step.shown]


def _move(resource: int, amount: int) -> Step:
    return _MOVES[resource][amount + _FARTHEST]


def _chronicle(sign: int, rng: Rng) -> Step:
    return Step("chronicle", sign, rng.pick(RESOURCES), "signer", [], BLANK)


def guess_skull(rng: Rng) -> bool:
    return rng.below(5) < 2

"""What a resampled position plays instead of the story: cards that nobody wrote, and backs made from hints."""

from typing import Final

from tablee.engine.rng import Rng
from tablee.games.dilemme.rules.content import BLANK, Card, Hint, Outcome, Page, Passage, Step
from tablee.games.dilemme.rules.terms import DILEMMA, RESOURCES

_NO_WORDS: Final = Passage(BLANK, [])


def _trade(raised: str, lowered: str) -> Card:
    aye = Outcome(BLANK, [Hint(raised, 1), Hint(lowered, -1)], _NO_WORDS, [])
    nay = Outcome(BLANK, [Hint(lowered, 1)], _NO_WORDS, [])
    if raised < lowered:
        nay = Outcome(BLANK, [Hint(raised, -1)], _NO_WORDS, [])
    # No pack can use such an id.
    return Card(Page(f"?{raised}/{lowered}", "", BLANK, _NO_WORDS, "herald", "hall"), DILEMMA, [aye, nay])


STAND_INS: Final = [_trade(raised, lowered) for raised in RESOURCES for lowered in RESOURCES if raised != lowered]
STAND_IN_BY_ID: Final = {card.id: card for card in STAND_INS}


def guess_back(card: Card, outcome: Outcome, rng: Rng) -> list[Step]:
    if card.kind != DILEMMA:
        return [Step(one.kind, one.amount, one.word, one.to, [], BLANK) for one in outcome.steps if one.shown]
    return [
        Step("chronicle", hint.sign, rng.pick(RESOURCES), "signer", [], BLANK)
        if hint.resource < 0
        else Step("resource", hint.sign * (1 + rng.below(2)), hint.what, "signer", [], BLANK)
        for hint in outcome.hints
    ]


def guess_skull(rng: Rng) -> bool:
    return rng.below(2) == 0

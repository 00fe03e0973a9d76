"""What each kind of study plays. Nothing here is slow to import, so that play begins at once."""

from dataclasses import dataclass, replace
from itertools import combinations, pairwise
from typing import Final

from tablee.lab.batch import Batch
from tablee.lab.subject import Subject, searches

#: A batch, and how many of its matches to play.
Order = tuple[Batch, int]

#: A rung of skill gets one match for this many of the report's, since its effect is larger than a card's.
_MATCHES_FOR_ONE_OF_SKILL: Final = 5


@dataclass(frozen=True)
class Budget:
    #: Matches for each batch. None leaves it to the game and to `think`.
    games: int | None
    #: Seconds of processor for the bots that search, in all.
    think: float

    def shared(self, subject: Subject, batches: list[Batch], wanted: int) -> list[int]:
        slow = sum(any(searches(bot) for seating in batch.seatings for bot in seating) for batch in batches)
        return [subject.affordable(batch, wanted, self.think / max(1, slow)) for batch in batches]


def report_orders(subject: Subject, ladder: list[str], budget: Budget) -> dict[tuple[str, ...], Order]:
    """The main batch under (), then skill's: under (worse, better) among rivals, or (level,) for a whole table."""
    main, players = subject.batch(), subject.terms.players
    count = budget.games or subject.affordable(main, subject.usual_count, budget.think)
    skill: dict[tuple[str, ...], Batch] = {}
    if subject.goal == "rivals":
        for worse, better in pairwise(ladder):
            seatings = [[better if seat == turn else worse for seat in range(players)] for turn in range(players)]
            skill[worse, better] = subject.batch(seatings)
    elif subject.goal == "together":
        skill = {(level,): subject.batch([[level] * players]) for level in ladder}
    wanted = max(min(count, 40), count // _MATCHES_FOR_ONE_OF_SKILL)
    counts = budget.shared(subject, list(skill.values()), wanted)
    return {(): (main, count), **dict(zip(skill, zip(skill.values(), counts, strict=True), strict=True))}


def variant_orders(variants: dict[str, Subject], budget: Budget) -> list[Order]:
    """As many matches for each, so that each has its twin."""
    batches = [variant.batch() for variant in variants.values()]
    count = budget.games or min(
        variant.affordable(batch, max(1, 2 * variant.usual_count // max(2, len(batches))), budget.think / len(batches))
        for variant, batch in zip(variants.values(), batches, strict=True)
    )
    return [(batch, count) for batch in batches]


def duel_orders(subject: Subject, bots: list[str], budget: Budget) -> dict[tuple[str, str], Order]:
    """Each pair takes every other seat, and swaps. So each bot has each seat in half of the matches."""
    pairs, seats = list(combinations(bots, 2)), range(subject.terms.players)
    if not budget.games and any(bot != "random" and not searches(bot) for bot in bots):
        # A slow bot's few matches say most against a worthy rival, which then links it to `random`.
        pairs = [pair for pair in pairs if "random" not in pair or not any(map(searches, pair))]
    batches = [subject.batch([[pair[(seat + swap) % 2] for seat in seats] for swap in (0, 1)]) for pair in pairs]
    if budget.games:
        counts = [budget.games + budget.games % 2] * len(pairs)
    else:
        counts = budget.shared(subject, batches, subject.usual_count // max(2, len(pairs)))
    return dict(zip(pairs, zip(batches, counts, strict=True), strict=True))


def tables_of(subject: Subject, bots: list[str]) -> dict[str, Subject]:
    return {bot: replace(subject, bot=bot) for bot in bots}

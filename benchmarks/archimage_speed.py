"""Times Archimage's `evaluate` beside eval7's, and the table's odds.

Run it on a compiled build, after `pip install eval7`. Times are processor time, and the best of several rounds.
"""

import importlib
import random
import sys
import time
from collections.abc import Callable, Sequence
from typing import Any

from tablee.cli.build import describe_build
from tablee.games.archimage import evaluate
from tablee.games.archimage.rules.cards import FULL_DECK, IDS, SHORT_DECK, TABLEAU, card_set
from tablee.games.archimage.rules.odds import TABLE_EFFORT, odds_of

HANDS = 20_000
ROUNDS = 25


def hands_a_second(rank: Callable[[Any], object], hands: Sequence[object]) -> float:
    start = time.process_time()
    for hand in hands:
        rank(hand)
    return len(hands) / (time.process_time() - start)


def race(eval7: Any, rng: random.Random) -> None:
    """Each takes a list of seven cards in its own form: ids here, and ready-made `Card` objects there."""
    poker_deck = list(eval7.Deck().cards)
    ours = [rng.sample(IDS[:SHORT_DECK], TABLEAU) for _ in range(HANDS)]
    theirs = [rng.sample(poker_deck, TABLEAU) for _ in range(HANDS)]
    rounds = [(hands_a_second(evaluate, ours), hands_a_second(eval7.evaluate, theirs)) for _ in range(ROUNDS)]
    own_best, their_best = map(max, zip(*rounds, strict=True))
    print(f"archimage  {own_best:12,.0f} hands a second")
    print(f"eval7      {their_best:12,.0f} hands a second")
    print(f"ratio      {own_best / their_best:12.2f}")


def odds_milliseconds(players: int, shown: int, rng: random.Random) -> float:
    """With that many cards face up in all, spread evenly."""
    cards = rng.sample(range(FULL_DECK), shown)
    tableaux = tuple(card_set(cards[seat::players]) for seat in range(players))
    unseen = card_set(list(range(FULL_DECK))) & ~card_set(cards)
    odds_of.cache_clear()
    start = time.process_time()
    odds_of(tableaux, unseen, TABLE_EFFORT)
    return (time.process_time() - start) * 1000


def time_odds(rng: random.Random) -> None:
    stages = [(players, shown) for players in range(2, 9) for shown in range(1, players * TABLEAU + 1)]
    slowest = max(min(odds_milliseconds(players, shown, rng) for _ in range(3)) for players, shown in stages)
    print(f"odds       {slowest:12.1f} ms at the slowest stage of a deal, for 2 to 8 players")


def main() -> None:
    try:
        eval7 = importlib.import_module("eval7")
    except ImportError:
        sys.exit("This benchmark compares with eval7: pip install eval7")
    print(describe_build())
    rng = random.Random(0)
    race(eval7, rng)
    time_odds(rng)


if __name__ == "__main__":
    main()

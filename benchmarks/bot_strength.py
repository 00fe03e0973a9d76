"""Seats one bot among others of another level, in every seat in turn, and gives its share of wins with a 95% interval.

    python benchmarks/bot_strength.py fourberies hard easy --players 4 --games 120

Each seed is played once from each seat, which cancels the seats' advantage and much of the deal's. The interval is
taken over seeds, since the matches of one seed are not independent.
"""

import argparse
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean, quantiles, stdev

from scipy.stats import t as student
from whole_campaign import MOST_MATCHES, play_campaign

import tablee
from tablee.bots import Bot
from tablee.cli.option_flags import parse_options
from tablee.engine import Move, Result
from tablee.engine.values import win_share
from tablee.lab.moments import wilson_interval
from tablee.lab.playing import play_out


@dataclass
class Timed:
    """Keeps the processor time of each of a bot's real choices."""

    bot: Bot
    seconds: list[float] = field(default_factory=list)

    def choose(self, match: tablee.Match, seat: int) -> Move | None:
        began = time.process_time()
        move = self.bot.choose(match, seat)
        if seat in match.waiting and len(match.legal(seat)) > 1:
            self.seconds.append(time.process_time() - began)
        return move


@dataclass
class Round:
    """One seed, played from each seat."""

    wins: float
    #: The bot's score less its rivals' mean.
    margin: float
    seconds: list[float]


def play(asked: argparse.Namespace, seed: int, bots: list[Bot]) -> Result:
    options, blindfold = parse_options(asked.option), Random(seed)
    if asked.campaigns:
        campaign = tablee.new_campaign(asked.game, asked.players, seed, options)
        play_campaign(campaign, bots, blindfold)
        if campaign.result is None:
            raise SystemExit(f"A campaign of {asked.game} has no winner after {MOST_MATCHES} matches.")
        return campaign.result
    match = tablee.new_match(asked.game, asked.players, seed, options)
    play_out(match, bots, blindfold)
    assert match.result is not None
    return match.result


def play_round(asked: argparse.Namespace, seed: int) -> Round:
    wins, margins, seconds = [], [], []
    for seat in range(asked.players):
        bots = [tablee.new_bot(asked.rivals, seed * 100 + other) for other in range(asked.players)]
        bots[seat] = timed = Timed(tablee.new_bot(asked.bot, seed * 100 + seat))
        result = play(asked, seed, bots)
        scores = result.scores
        wins.append(win_share(result, seat))
        margins.append(scores[seat] - (sum(scores) - scores[seat]) / (asked.players - 1))
        seconds += timed.seconds
    return Round(fmean(wins), fmean(margins), seconds)


def interval(values: list[float]) -> tuple[float, float]:
    margin = student.ppf(0.975, len(values) - 1) * stdev(values) / sqrt(len(values))
    return fmean(values) - margin, fmean(values) + margin


def describe(asked: argparse.Namespace, rounds: list[Round]) -> str:
    wins, margins = [one.wins for one in rounds], [one.margin for one in rounds]
    games = len(rounds) * asked.players
    # A bot that does as well on every seed has no spread to measure.
    low, high = interval(wins) if stdev(wins) else wilson_interval(fmean(wins), len(wins))
    least, most = interval(margins)
    seconds = [second for one in rounds for second in one.seconds]
    return (
        f"{asked.game}, one {asked.bot} among {asked.rivals}, {asked.players} players, "
        f"{games} {'campaigns' if asked.campaigns else 'matches'}: "
        f"wins {fmean(wins):.1%} ({max(low, 0):.1%} to {min(high, 1):.1%}), "
        f"{fmean(wins) * asked.players:.2f} times an even share; "
        f"score margin {fmean(margins):+.2f} ({least:+.2f} to {most:+.2f}); "
        f"{fmean(seconds) * 1000:.0f} ms a choice, {quantiles(seconds, n=10)[-1] * 1000:.0f} at the ninth decile"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    for name in ("game", "bot", "rivals"):
        parser.add_argument(name)
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--games", type=int, default=120)
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument("--option", action="append", default=[], metavar="KEY=VALUE")
    parser.add_argument("--campaigns", action="store_true", help="each game is a whole campaign")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--progress", action="store_true", help="print the figures after each seed")
    asked = parser.parse_args()
    seeds = range(asked.first_seed, asked.first_seed + max(2, asked.games // asked.players))
    rounds: list[Round] = []
    with ProcessPoolExecutor(asked.jobs) as pool:
        for played in pool.map(partial(play_round, asked), seeds):
            rounds.append(played)
            if len(rounds) == len(seeds) or (asked.progress and len(rounds) > 1):
                print(describe(asked, rounds), flush=True)


if __name__ == "__main__":
    main()

"""How whole campaigns of Le Dilemme du Roi go between `easy` bots, at 3, 4 and 5 houses. It prints no story.

Seats take houses at random, so that each house sits about as often as any other.
"""

import argparse
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from random import Random
from statistics import fmean

from whole_campaign import play_campaign

import tablee
from tablee.bots.workers import usable_cores
from tablee.engine import Json, Result
from tablee.engine.values import win_share


@dataclass
class Shares:
    """Wins, against those that chance alone would give: one in N for each appearance among N houses."""

    won: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))
    due: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))

    def count(self, names: list[str], result: Result) -> None:
        for seat, name in enumerate(names):
            self.won[name] += win_share(result, seat)
            self.due[name] += 1 / len(names)

    def ratios(self) -> dict[str, float]:
        return {name: self.won[name] / self.due[name] for name in sorted(self.due)}


@dataclass
class Campaign:
    result: Result | None
    houses: list[str]
    #: As `match.chronicle()` gives them.
    reigns: list[Json]
    crown: str
    #: The ids of all the cards and envelopes that it met.
    met: set[str]


def play(players: int, pack: str | None, seed: int) -> Campaign:
    rng = Random(seed)
    campaign = tablee.new_campaign("dilemme", players, seed, pack=pack)
    bots = [tablee.new_bot("easy", rng.getrandbits(64)) for _ in range(players)]
    match = play_campaign(campaign, bots, rng)
    view, chronicle = match.view(None), match.chronicle()
    assert chronicle is not None
    houses = [house["banner"]["name"]["en"] for house in view["houses"]]
    met = {row[0] for row in match.state.bequeath({})["tale"]}
    return Campaign(campaign.result, houses, chronicle["reigns"], (view["epilogue"] or {}).get("crown", ""), met)


def figures(campaigns: list[Campaign], endings: list[str], arcs: int, story: set[str]) -> dict[str, str]:
    reigns = [reign for campaign in campaigns for reign in campaign.reigns]
    lengths = [len(campaign.reigns) for campaign in campaigns]
    agendas, houses, houses_by_reign = Shares(), Shares(), Shares()
    for campaign in campaigns:
        if campaign.result:
            houses.count(campaign.houses, campaign.result)
        for reign in campaign.reigns:
            result = Result([score["seat"] for score in reign["scores"] if score["place"] == 1], [])
            agendas.count([score["agenda"] for score in reign["scores"]], result)
            houses_by_reign.count(campaign.houses, result)
    reached = [sum(ending in campaign.met for campaign in campaigns) for ending in endings]
    dilemmas = fmean(sum(entry["kind"] == "dilemma" for entry in reign["entries"]) for reign in reigns)
    seen = [one.met & story for one in campaigns]
    rows = {
        "Campaigns that reach the finale": f"{sum(one.result is not None for one in campaigns)} of {len(campaigns)}",
        "…with every arc ended": f"{sum(len(one.met & set(endings)) == arcs for one in campaigns)}",
        "Reigns, finale included: mean (least to most)": f"{fmean(lengths):.1f} ({min(lengths)} to {max(lengths)})",
        "Campaigns of 8 to 12 reigns": f"{fmean(8 <= length <= 12 for length in lengths):.1%}",
        "Dilemmas a reign": f"{dilemmas:.1f}",
        "Story dilemmas that a campaign sees": f"{fmean(map(len, seen)):.0f} of {len(story)}",
        "Story dilemmas that some campaign sees": f"{len(set().union(*seen))}",
        "Endings that occur": f"{sum(count > 0 for count in reached)} of {len(endings)}",
        "Campaigns with the rarest ending": f"{min(reached) / len(campaigns):.1%}",
    }
    for ending, name in (("died", "death"), ("top", "abdication at the top"), ("bottom", "abdication at the bottom")):
        rows[f"Reigns ended by {name}"] = f"{fmean(reign['ending'] == ending for reign in reigns):.1%}"
    rows["The crown holds"] = f"{fmean(campaign.crown == 'holds' for campaign in campaigns):.1%}"
    rows |= {f"Reigns won, over its share: {name}": f"{ratio:.2f}" for name, ratio in agendas.ratios().items()}
    by_reign = houses_by_reign.ratios()
    for name, ratio in houses.ratios().items():
        rows[f"Campaigns (reigns) won, over its share: {name}"] = f"{ratio:.2f} ({by_reign[name]:.2f})"
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--campaigns", type=int, default=200, help="at each number of houses")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--pack", help="a pack's folder")
    parser.add_argument("--jobs", type=int, default=usable_cores())
    flags = parser.parse_args()
    if flags.campaigns < 1 or flags.jobs < 1:
        parser.error("--campaigns and --jobs must be at least 1")
    try:
        content = tablee.new_match("dilemme", 3, pack=flags.pack).state.setup.content
    except ValueError as error:
        parser.error(str(error))
    endings = [envelope.id for envelope in content.envelopes.values() if envelope.ending]
    story = {card.id for card in content.cards.values() if card.arc and card.kind == "dilemma"}

    columns = []
    with ProcessPoolExecutor(flags.jobs) as pool:
        for players in (3, 4, 5):
            seeds = [(flags.seed * 10 + players) * 10**7 + index for index in range(flags.campaigns)]
            campaigns = list(pool.map(partial(play, players, flags.pack), seeds))
            columns.append(figures(campaigns, endings, len(content.arcs), story))
    print("| | 3 houses | 4 houses | 5 houses |\n|---|---|---|---|")
    for row in dict.fromkeys(row for column in columns for row in column):
        print(f"| {row} | {' | '.join(column.get(row, '') for column in columns)} |")


if __name__ == "__main__":
    main()

"""What a simulation found, seat by seat."""

from collections import defaultdict
from collections.abc import Iterable

from tablee.engine import Json
from tablee.engine.values import win_share
from tablee.lab.moments import Moments, wilson_interval
from tablee.lab.simulation import Played, Run


def summarise(run: Run, played: Iterable[Played]) -> Json:
    wins, scores = [Moments() for _ in run.bots], [Moments() for _ in run.bots]
    figures: defaultdict[str, Moments] = defaultdict(Moments)
    for match in played:
        for seat in range(len(run.bots)):
            wins[seat].add(win_share(match.result, seat))
            if match.result.scores[seat] is not None:
                scores[seat].add(match.result.scores[seat])
        for name, value in match.figures.items():
            figures[name].add(value)
    seats = [
        {
            "seat": seat,
            "bot": bot,
            "win_rate": wins[seat].mean,
            "win_rate_interval": wilson_interval(wins[seat].mean, wins[seat].count),
            "mean_score": scores[seat].mean if scores[seat].count else None,
        }
        for seat, bot in enumerate(run.bots)
    ]
    return {
        "game": run.game,
        "players": len(run.bots),
        "options": run.options,
        "seed": str(run.seed),
        "games": wins[0].count,
        "seats": seats,
        "figures": {name: moments.mean for name, moments in figures.items()},
    }

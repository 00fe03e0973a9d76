"""What a simulation found, seat by seat."""

from math import sqrt
from statistics import NormalDist, fmean

from tablee.engine import Json
from tablee.engine.values import win_share
from tablee.lab.simulation import Played, Run

_Z_95 = NormalDist().inv_cdf(0.975)


def wilson_interval(rate: float, trials: int) -> list[float]:
    """A 95% interval. Shared wins only lower the variance, so it errs on the wide side."""
    weight = _Z_95**2 / trials
    centre = (rate + weight / 2) / (1 + weight)
    margin = _Z_95 * sqrt(rate * (1 - rate) / trials + weight / (4 * trials)) / (1 + weight)
    return [max(0.0, centre - margin), min(1.0, centre + margin)]


def summarise(run: Run, played: list[Played]) -> Json:
    results = [match.result for match in played]
    names = dict.fromkeys(name for match in played for name in match.figures)
    seats = []
    for seat, bot in enumerate(run.bots):
        rate = fmean(win_share(result, seat) for result in results)
        scores = [result.scores[seat] for result in results if result.scores[seat] is not None]
        seats.append(
            {
                "seat": seat,
                "bot": bot,
                "win_rate": rate,
                "win_rate_interval": wilson_interval(rate, len(results)),
                "mean_score": fmean(scores) if scores else None,
            }
        )
    return {
        "game": run.game,
        "players": len(run.bots),
        "options": run.options,
        "seed": str(run.seed),
        "games": len(results),
        "seats": seats,
        "figures": {name: fmean(match.figures[name] for match in played if name in match.figures) for name in names},
    }

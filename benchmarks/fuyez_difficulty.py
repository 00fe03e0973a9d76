"""How often `easy` bots win FUYEZ in `coop`, by level and number of players. Run it on the compiled build.

With --tune, it finds instead the seconds a phase at which each level meets its target, for levels.json.
"""

import argparse
from statistics import fmean

from tablee.catalog.terms import terms_from_folder
from tablee.lab.simulation import Run, stream

TARGETS = {"easy": 0.85, "normal": 0.55, "hard": 0.25}
PLAYERS = range(1, 6)
SECONDS_TRIED = (40, 296)


def measure(flags: argparse.Namespace, players: int, **options: object) -> tuple[float, float]:
    """The share of games won, and their mean length in minutes."""
    terms = terms_from_folder("fuyez", players, {"mode": "coop", "pace": flags.pace, **options}, flags.pack)
    assert terms.pack is not None
    run = Run("fuyez", terms.options, terms.pack.files, ("easy",) * players, flags.seed)
    games = list(stream(run, flags.games, flags.jobs))
    return fmean(bool(game.result.winners) for game in games), fmean(game.figures["seconds"] for game in games) / 60


def tuned_seconds(flags: argparse.Namespace, players: int, level: str) -> str:
    """By bisection: more sand never makes an escape harder."""
    too_few, enough = SECONDS_TRIED
    while enough - too_few > 1:
        seconds = (too_few + enough) // 2
        if measure(flags, players, level=level, phase_seconds=seconds)[0] < TARGETS[level]:
            too_few = seconds
        else:
            enough = seconds
    return f"{enough} s"


def wins_and_length(flags: argparse.Namespace, players: int, level: str) -> str:
    won, minutes = measure(flags, players, level=level)
    return f"{won:.0%}, {minutes:.1f} min"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="for each figure")
    parser.add_argument("--seed", type=int, default=2)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--pace", type=float, default=1.0)
    parser.add_argument("--pack", help="a pack's folder")
    parser.add_argument("--levels", nargs="+", choices=[*TARGETS, "classic"], default=list(TARGETS))
    parser.add_argument("--tune", action="store_true")
    flags = parser.parse_args()
    if flags.tune and "classic" in flags.levels:
        parser.error("classic is the author's level, and has no target to tune it to")
    figure = tuned_seconds if flags.tune else wins_and_length
    print(f"| Players | {' | '.join(map(str, PLAYERS))} |\n|{'---|' * (len(PLAYERS) + 1)}")
    for level in flags.levels:
        print(f"| `{level}` | {' | '.join(figure(flags, players, level) for players in PLAYERS)} |", flush=True)


if __name__ == "__main__":
    main()

"""Who wins a race of FUYEZ between `easy` bots, by place in the order of play. The lab goes by seat."""

import argparse
from random import Random

import tablee
from tablee.engine.values import win_share
from tablee.lab.moments import wilson_interval
from tablee.lab.playing import play_out


def shares_by_place(players: int, seed: int) -> list[float]:
    match = tablee.new_match("fuyez", players, seed)
    first = match.view(None)["first"]
    play_out(match, [tablee.new_bot("easy", seed * 100 + seat) for seat in range(players)], Random(seed))
    assert match.result is not None
    return [win_share(match.result, (first + place) % players) for place in range(players)]


def described(shares: tuple[float, ...]) -> str:
    share = sum(shares) / len(shares)
    low, high = wilson_interval(share, len(shares))
    return f"{share:.0%} ({100 * low:.0f} to {100 * high:.0f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="for each size of table")
    games = parser.parse_args().games
    for players in (3, 4, 5):
        races = [shares_by_place(players, seed) for seed in range(1, games + 1)]
        print(f"{players} players, from first to last: {', '.join(map(described, zip(*races, strict=True)))}")


if __name__ == "__main__":
    main()

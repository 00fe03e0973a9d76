"""How much faster `tablee lab report` is on two cores than on one, and its peak memory at ten times the matches.

    python benchmarks/lab_scaling.py

It takes about a minute, on a machine that does nothing else. Times are of the whole command, start-up and page
included. The ceiling is what the machine itself gains on two loops that share nothing.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from tablee.lab.simulation import Run, stream

_LOOP = "for _ in range(50_000_000): pass"


@dataclass(frozen=True)
class Measured:
    seconds: float
    #: Of the largest process, which is the one that gathers the results.
    megabytes: float
    figures: object


def report(game: str, games: int, jobs: int) -> Measured:
    with TemporaryDirectory() as folder:
        page, figures = Path(folder, "report.html"), Path(folder, "figures.json")
        command = [sys.executable, "-m", "tablee", "lab", "report", game, "--skill", "random,easy"]
        command += ["--games", str(games), "--jobs", str(jobs), "--out", str(page), "--json", str(figures)]
        began = time.perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        _, process.returncode, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - began
        if process.returncode:
            sys.exit("The report failed.")
        megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
        print(f"{games:>7,} matches, --jobs {jobs}: {seconds:5.1f} s, {megabytes:.0f} MB at the peak", flush=True)
        return Measured(seconds, megabytes, json.loads(figures.read_text()))


def loops(count: int) -> float:
    began = time.perf_counter()
    for process in [subprocess.Popen([sys.executable, "-c", _LOOP]) for _ in range(count)]:
        process.wait()
    return time.perf_counter() - began


def matches_in(game: str, seconds: float) -> int:
    began, trials = time.perf_counter(), 50
    for _ in stream(Run(game, {}, None, ("easy",) * 4, seed=1), trials, 1):
        pass
    return max(100, int(round(seconds * trials / (time.perf_counter() - began), -2)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--game", default="fourberies")
    parser.add_argument("--games", type=int, help="by default, as many as one core plays in about 30 s")
    flags = parser.parse_args()
    games = flags.games or matches_in(flags.game, 30)

    tenth = report(flags.game, games // 10, 2)  # first, so that it also fills the disk's cache
    one, two = report(flags.game, games, 1), report(flags.game, games, 2)
    if one.figures != two.figures:
        sys.exit("The figures depend on --jobs.")
    ceiling = 2 * loops(1) / loops(2)
    print(f"Speed-up on two cores: {one.seconds / two.seconds:.2f}x (the machine's ceiling: {ceiling:.2f}x)")
    print(f"Memory at ten times the matches: {two.megabytes / tenth.megabytes:.2f}x")


if __name__ == "__main__":
    main()

"""Trains the three networks with which `hard` plays the Archimage, and writes them in a folder.

    python benchmarks/archimage_training/train.py src/tablee/games/archimage/judgement/networks

The mimic learns what `normal` plays. The pupil starts as its copy and practises against it, against players who count
chips, and against itself. The critic learns what the pupil's situations are worth.
"""

import argparse
from pathlib import Path

import numpy as np
from imitation import HIDDEN, imitate, watch
from learner import Learner
from practice import SEEDS_A_ROUND, improve, varied_tables
from tables import play_out

#: Far from the seeds on which strength is measured.
FIRST_SEED = 1_000_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--watched", type=int, default=120, help="matches of normal that the mimic learns from")
    parser.add_argument("--rounds", type=int, default=800, help=f"of practice, each on {SEEDS_A_ROUND} seeds")
    asked = parser.parse_args()
    if asked.watched < 10 or asked.rounds < 1:
        parser.error("--watched must be at least 10, and --rounds at least 1")
    asked.folder.mkdir(parents=True, exist_ok=True)
    rng = np.random.default_rng(0)
    mimic = imitate(watch(asked.watched), rng)
    pupil = Learner([layer.copy() for layer in mimic.layers])
    critic = Learner.untrained([len(mimic.layers[0]) - 1, *HIDDEN, 1], rng)
    for done in range(asked.rounds):
        choices = play_out(varied_tables(FIRST_SEED + done * SEEDS_A_ROUND), pupil, mimic, rng)
        improve(pupil, critic, choices, 1 - done / asked.rounds, rng)
        print(f"Round {done + 1} of {asked.rounds}: {len(choices.played)} choices", flush=True)
    for name, learner in {"mimic": mimic, "pupil": pupil, "critic": critic}.items():
        learner.write(asked.folder / f"{name}.json")


if __name__ == "__main__":
    main()

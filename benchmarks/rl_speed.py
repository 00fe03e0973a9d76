"""Steps a second of each environment, beside PettingZoo's texas_holdem_v4 in the same loop and the same run.

    python benchmarks/rl_speed.py [--sample] [archimage fourberies fuyez dilemme]

A step is `last()`, with its observation and mask, a random allowed action, then `step`. Resets and the steps that
retire agents cost time and are not counted. Slices of the two alternate, and are timed by the processor's clock.
With --sample, each side's `action_space.sample(mask)` picks the action.
"""

import sys
import time
from collections.abc import Callable
from random import Random
from statistics import median
from typing import Any

from pettingzoo import AECEnv
from pettingzoo.classic import texas_holdem_v4

import tablee.rl
from tablee.cli.build import describe_build

SLICES = 15
SLICE_SECONDS = 0.1
peer: Callable[..., AECEnv[str, Any, Any]] = texas_holdem_v4.env
PLAYERS = {"archimage": 4, "fourberies": 4, "fuyez": 3, "dilemme": 4}


def episodes(env: AECEnv[str, Any, Any], sampled: bool) -> Callable[[], int]:
    env.reset(seed=1)
    random = Random(1).random

    def one_episode() -> int:
        env.reset()
        steps = 0
        for agent in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            if observation is None or terminated or truncated:
                env.step(None)
                continue
            if sampled:
                env.step(env.action_space(agent).sample(observation["action_mask"]))
            else:
                allowed = observation["action_mask"].nonzero()[0]
                env.step(int(allowed[int(random() * len(allowed))]))
            steps += 1
        return steps

    return one_episode


def rate(one_episode: Callable[[], int]) -> float:
    began, steps = time.process_time(), 0
    while time.process_time() - began < SLICE_SECONDS:
        steps += one_episode()
    return steps / (time.process_time() - began)


def main(words: list[str]) -> None:
    sampled, games = "--sample" in words, [word for word in words if word != "--sample"]
    print(describe_build())
    for game in games or PLAYERS:
        players = PLAYERS[game]
        ours, theirs = episodes(tablee.rl.env(game, players), sampled), episodes(peer(num_players=players), sampled)
        ours(), theirs()  # fills the caches
        slices = [(rate(ours), rate(theirs)) for _ in range(SLICES)]
        ratios = sorted(our / their for our, their in slices)
        print(
            f"{game}, {players} players: {median(our for our, _ in slices):,.0f} steps a second; "
            f"texas_holdem_v4: {median(their for _, their in slices):,.0f}; "
            f"ratio {median(ratios):.1f} (slices from {ratios[0]:.1f} to {ratios[-1]:.1f})"
        )


if __name__ == "__main__":
    main(sys.argv[1:])

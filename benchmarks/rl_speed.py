"""Steps a second of each environment, beside PettingZoo's texas_holdem_v4 in the same loop and the same run.

A step is `last()`, with its observation and mask, a random allowed action, then `step`. Resets and the steps that
retire agents cost time and are not counted.
"""

from collections.abc import Callable
from random import Random
from typing import Any

from pettingzoo import AECEnv
from pettingzoo.classic import texas_holdem_v4
from side_by_side import Work, parser_of_rows, side_by_side

import tablee.rl
from tablee.cli.build import describe_build

peer: Callable[..., AECEnv[str, Any, Any]] = texas_holdem_v4.env
PLAYERS = {"archimage": 4, "fourberies": 4, "fuyez": 3, "dilemme": 4}


def episodes(env: AECEnv[str, Any, Any], sampled: bool) -> Work:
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


def main() -> None:
    parser = parser_of_rows(__doc__, PLAYERS)
    parser.add_argument("--sample", action="store_true", help="pick actions with `action_space.sample(mask)`")
    asked = parser.parse_args()
    print(describe_build())
    for game in asked.rows:
        players = PLAYERS[game]
        ours, theirs = tablee.rl.env(game, players), peer(num_players=players)
        rates = side_by_side(episodes(ours, asked.sample), episodes(theirs, asked.sample))
        print(
            f"{game}, {players} players: {rates.ours:,.0f} steps a second; "
            f"texas_holdem_v4: {rates.theirs:,.0f}; {rates.ratio}"
        )


if __name__ == "__main__":
    main()

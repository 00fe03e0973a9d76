"""Trains an agent to beat `random` at Fourberies with NumPy alone, in about a minute.

    python examples/train_agent.py [--matches N] [--trials N] [--seed S]

The policy is a softmax over the allowed actions, linear in the observation. It learns by REINFORCE, from the écus that
follow each choice, and is then tried on seeds that it has never met.
"""

import argparse
from math import sqrt
from typing import Any

import numpy as np
from numpy.typing import NDArray

import tablee.rl

GAME, PLAYERS = "fourberies", 3
DISCOUNT, POLICY_RATE, VALUE_RATE = 0.9, 0.01, 0.002
Array = NDArray[Any]


class Agent:
    def __init__(self, features: int, actions: int, seed: int) -> None:
        self.policy = np.zeros((actions, features))
        self.value = np.zeros(features)
        self.rng = np.random.default_rng(seed)

    def chances(self, seen: dict[str, Array]) -> tuple[Array, Array]:
        """The allowed actions, and the chance of each."""
        allowed = seen["action_mask"].nonzero()[0]
        liking = self.policy[allowed] @ seen["observation"]
        weights = np.exp(liking - liking.max())
        return allowed, weights / weights.sum()

    def best(self, seen: dict[str, Array]) -> int:
        allowed, chances = self.chances(seen)
        return int(allowed[chances.argmax()])

    def practise(self, env: tablee.rl.gym_env, seed: int) -> None:
        """Play one match, then favour each choice that earned more than was expected."""
        seen, _ = env.reset(seed=seed)
        steps, over = [], False
        while not over:
            allowed, chances = self.chances(seen)
            chosen = self.rng.choice(len(allowed), p=chances)
            features = seen["observation"]
            seen, ecus, over, _, _ = env.step(allowed[chosen])
            steps.append((features, allowed, chances, chosen, ecus))
        earned = 0.0
        for features, allowed, chances, chosen, ecus in reversed(steps):
            earned = ecus / 5 + DISCOUNT * earned
            surprise = earned - self.value @ features
            self.value += VALUE_RATE * surprise * features
            slope = (np.arange(len(allowed)) == chosen) - chances
            self.policy[allowed] += POLICY_RATE * surprise * np.outer(slope, features)


def trial(agent: Agent, seeds: range) -> tuple[float, float]:
    """The agent's share of wins, and half the width of its 95% interval."""
    env = tablee.rl.gym_env(GAME, PLAYERS, bots="random", seat=None)
    wins = []
    for seed in seeds:
        seen, _ = env.reset(seed=seed)
        won, over = 0.0, False
        while not over:
            seen, won, over, _, _ = env.step(agent.best(seen))
        wins.append(won)
    return float(np.mean(wins)), 1.96 * float(np.std(wins)) / sqrt(len(wins))


def main() -> None:
    parser = argparse.ArgumentParser(description="Train an agent to beat `random` at Fourberies.")
    parser.add_argument("--matches", type=int, default=4000, help="matches to learn from")
    parser.add_argument("--trials", type=int, default=1000, help="matches to be judged on")
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()

    env = tablee.rl.gym_env(GAME, PLAYERS, bots="random", seat=None, reward="score")
    seen, _ = env.reset(seed=asked.seed)
    agent = Agent(len(seen["observation"]), len(seen["action_mask"]), asked.seed)
    first = asked.seed * 10**9
    for seed in range(first, first + asked.matches):
        agent.practise(env, seed)
        if (seed - first + 1) % 500 == 0:
            print(f"{seed - first + 1:,} matches played", flush=True)
    wins, margin = trial(agent, range(first + asked.matches, first + asked.matches + asked.trials))
    print(f"It wins {wins:.1%} ± {margin:.1%} of {asked.trials:,} new matches. A fair share is {1 / PLAYERS:.1%}.")


if __name__ == "__main__":
    main()

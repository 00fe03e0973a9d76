from random import Random

import pytest


@pytest.fixture
def walk():
    """Plays an AEC environment at random to the end of its episode, pausing before each action."""

    def walking(env, seed):
        rng = Random(seed)
        env.reset(seed=seed)
        while not any(env.last(observe=False)[2:4]):
            yield env.possible_agents.index(env.agent_selection)
            env.step(rng.choice(sorted(env.moves)))

    return walking


@pytest.fixture
def returns():
    """Plays an AEC environment at random as its manual says, and gives what each agent was paid in all."""

    def playing(env, seed):
        rng, paid = Random(seed), dict.fromkeys(env.possible_agents, 0)
        env.reset(seed=seed)
        for agent in env.agent_iter():
            seen, reward, terminated, truncated, _ = env.last()
            paid[agent] += reward
            env.step(None if terminated or truncated else rng.choice(seen["action_mask"].nonzero()[0]))
        return list(paid.values())

    return playing

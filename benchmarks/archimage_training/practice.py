"""The pupil improves by playing, and a critic learns what its situations are worth: proximal policy optimisation."""

from random import Random

import numpy as np
from learner import Floats, Learner, likelihoods
from tables import COUNTER, MIMIC, PUPIL, Choices, Table, from_each_seat

SEEDS_A_ROUND = 80
PASSES = 2
BATCH = 1024
#: How far a choice is judged by what followed it, and not by the critic's next word.
HINDSIGHT = 0.7
#: How far one round may change a play's likelihood.
CLIP = 0.2


def varied_tables(first_seed: int) -> list[Table]:
    tables = []
    for seed in range(first_seed, first_seed + SEEDS_A_ROUND):
        dice = Random(seed)
        players, options = 4, {}
        if dice.random() < 0.3:
            players = dice.choice([2, 2, 2, 3, 3, 3, 4, 5, 5, 6, 7])
            options = {"deals": dice.choice([2, 5, 10, 10]), "stack": dice.choice([100, 200, 200, 400])}
        company = dice.choices([[MIMIC], [COUNTER], [PUPIL, PUPIL, MIMIC, COUNTER]], [55, 15, 30])[0]
        tables += from_each_seat(seed, [PUPIL, *dice.choices(company, k=players - 1)], options)
    return tables


def surprises(choices: Choices, worths: list[float]) -> Floats:
    """How much better than the critic expected each choice turned out."""
    better = [0.0] * len(worths)
    for choice in reversed(range(len(worths))):
        after = choices.following[choice]
        outcome = choices.rewards[choice] if after < 0 else worths[after] + HINDSIGHT * better[after]
        better[choice] = outcome - worths[choice]
    return np.array(better, np.float32)


def improve(pupil: Learner, critic: Learner, choices: Choices, pace: float, rng: np.random.Generator) -> None:
    """`pace` falls from 1 to 0 over the training, and with it the steps and the reward for variety."""
    situations, allowed = np.concatenate(choices.situations), np.concatenate(choices.allowed)
    played = np.eye(allowed.shape[1], dtype=np.float32)[choices.played]
    worths = critic.answer(situations)[:, 0]
    better = surprises(choices, worths.tolist())
    before = (likelihoods(pupil.answer(situations), allowed) * played).sum(1)
    for _ in range(PASSES):
        for batch in np.array_split(rng.permutation(len(played)), 1 + len(played) // BATCH):
            errors = critic.answer(situations[batch]) - (worths + better)[batch, None]
            critic.learn(errors, 0.0002 + 0.0015 * pace)
            now = likelihoods(pupil.answer(situations[batch]), allowed[batch])
            change = (now * played[batch]).sum(1) / (before[batch] + 1e-9)
            free = np.where(better[batch] > 0, change < 1 + CLIP, change > 1 - CLIP)
            slopes = (now - played[batch]) * (better[batch] * np.minimum(change, 3) * free)[:, None]
            logs = np.log(now + 1e-9)
            slopes += (0.0005 + 0.003 * pace) * now * (logs - (now * logs).sum(1, keepdims=True))
            pupil.learn(slopes, 0.0001 + 0.001 * pace)

"""Trains the network with which `hard` judges a FUYEZ race, by temporal differences in races against itself and `easy`.

    python benchmarks/fuyez_training.py src/tablee/games/fuyez/judgement/weights.json

Run it on the compiled build.
"""

import argparse
import json
import time
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import cast

import numpy as np
from scipy.sparse import csr_matrix

import tablee
from tablee.engine import Rng
from tablee.games.fuyez.judgement.habit import habit
from tablee.games.fuyez.judgement.network import PARTS, Network
from tablee.games.fuyez.judgement.outlook import Outlook
from tablee.games.fuyez.judgement.racecraft import Racecraft, after, every_choice
from tablee.games.fuyez.rules import moves
from tablee.games.fuyez.rules.stages import STAND
from tablee.games.fuyez.rules.state import Fuyez

TRAITS, UNITS = 939, 32
PLAYERS = (2,) * 5 + (3,) * 11 + (4, 4, 4, 5)
DISTANCES = (4, 5, 6, 6, 7, 8, 10, 12, 12, 12, 12, 20)
PACES = (0.5, 0.75, 1, 1, 1, 1, 1, 1.5)
#: The share of a race's rivals who play by habit. With none, it learns to count on others to stop a leader.
RIVALS_BY_HABIT = (0, 0, 0.5, 1, 1, 1)
#: How much of a position's lesson comes from later ones, and not from the next: the λ of TD(λ).
HINDSIGHT = 0.8
#: The shares of the pupil's moves made at random: among the plausible, and among all.
STRAYING, ROAMING = 0.05, 0.02
POSITIONS_A_BATCH, BATCHES_A_ROUND = 500, 40
ROUNDS_REMEMBERED, LESSONS_A_BATCH = 25, 6
FIRST_RATE, LAST_RATE, DECAY = 0.004, 0.0003, 0.02


@dataclass
class Position:
    """Its lists go by runner."""

    seats: list[int]
    traits: list[list[int]]
    head_starts: list[float]
    chances: list[float]
    #: Whether a random move led to it.
    strayed: bool


@dataclass
class Batch:
    """Positions, with a row for each runner."""

    traits: list[int] = field(default_factory=list)
    row_ends: list[int] = field(default_factory=lambda: [0])
    head_starts: list[float] = field(default_factory=list)
    chances: list[float] = field(default_factory=list)
    runners: list[int] = field(default_factory=list)

    def add(self, position: Position, chances: list[float]) -> None:
        for row in position.traits:
            self.traits += row
            self.row_ends.append(len(self.traits))
        self.head_starts += position.head_starts
        self.chances += chances
        self.runners.append(len(chances))


class Lesson:
    """A batch, as arrays."""

    def __init__(self, batch: Batch) -> None:
        ones = np.ones(len(batch.traits), np.float32)
        self.traits = csr_matrix((ones, batch.traits, batch.row_ends), (len(batch.chances), TRAITS))
        self.head_starts = np.array(batch.head_starts, np.float32)
        self.chances = np.array(batch.chances, np.float32)
        self.runners = np.array(batch.runners)
        self.first_rows = np.cumsum(self.runners) - self.runners


class Learner:
    """Adam on the cross-entropy of who wins. The last row of `weights` leads to the score."""

    def __init__(self, seed: int) -> None:
        self.weights = np.random.default_rng(seed).normal(0, 0.03, (TRAITS + 1, UNITS)).astype(np.float32)
        self.weights[-1] = np.resize([0.2, -0.2], UNITS)
        self._drift, self._spread = np.zeros_like(self.weights), np.zeros_like(self.weights)
        self._steps = 0

    def study(self, lesson: Lesson, rate: float) -> None:
        hidden = np.maximum(lesson.traits @ self.weights[:-1], 0)
        odds = np.exp(np.minimum(lesson.head_starts + hidden @ self.weights[-1], 50))
        totals = 1 + np.add.reduceat(odds, lesson.first_rows)
        errors = (odds / np.repeat(totals, lesson.runners) - lesson.chances) / len(totals)
        slopes = np.vstack([lesson.traits.T @ (np.outer(errors, self.weights[-1]) * (hidden > 0)), errors @ hidden])
        self._steps += 1
        self._drift += 0.1 * (slopes - self._drift)
        self._spread += max(0.002, 1 / self._steps) * (slopes * slopes - self._spread)
        self.weights -= rate * (self._drift / (np.sqrt(self._spread) + 1e-5) + DECAY * self.weights)

    def rows(self) -> list[list[int]]:
        return cast("list[list[int]]", np.rint(self.weights * PARTS).astype(int).tolist())


def new_race(dice: Random) -> Fuyez:
    options = {"distance": dice.choice(DISTANCES), "pace": dice.choice(PACES)}
    match = tablee.new_match("fuyez", dice.choice(PLAYERS), dice.getrandbits(64), options)
    return cast(Fuyez, match.state.clone())


def play(game: Fuyez, pupil: int, network: Network, dice: Random) -> tuple[list[Position], list[int]]:
    """The positions as the pupil judged them, and the winners."""
    craft, rng, share = Racecraft(game, network), Rng.seeded(dice.getrandbits(64)), dice.choice(RIVALS_BY_HABIT)
    by_habit = [seat != pupil and dice.random() < share for seat in range(game.players)]
    routes, seen = Outlook(game, pupil).routes, []
    while game.result is None:
        seat, throw, strayed = game.first_waited(), dice.random(), False
        if by_habit[seat] or game.stage == STAND:
            move = habit(Outlook(game, seat, routes, hasty=True), rng)
        elif strayed := seat == pupil and throw < STRAYING + ROAMING:
            move = dice.choice(every_choice(game, seat) if throw < ROAMING else craft.plausible(game, seat))
        else:
            move = craft.best(game, seat)
        drawing, before, game = move is moves.DRAW, game, after(game, seat, move)
        if drawing or (game.result is None and game.stage != STAND):
            judged = craft.field(before if drawing else game)
            seats = [runner.seat for runner in judged.runners]
            head_starts = [judged.head_start(runner) for runner in judged.runners]
            chances = craft.chances(judged, pupil, drawing)
            seen.append(Position(seats, judged.traits(pupil, drawing), head_starts, chances, strayed))
    return seen, game.result.winners


def lessons_of(seen: list[Position], winners: list[int]) -> Iterator[tuple[Position, list[float]]]:
    """From the last position back: the chances that it should have been given, knowing what followed."""
    outcome, astray = dict.fromkeys(winners, 1.0), False
    for position in reversed(seen):
        # What follows a random move says nothing of the position before it.
        lesson = position.chances if astray else [outcome.get(seat, 0.0) for seat in position.seats]
        if not astray:
            yield position, lesson
        blended = [
            HINDSIGHT * later + (1 - HINDSIGHT) * now for later, now in zip(lesson, position.chances, strict=True)
        ]
        outcome, astray = dict(zip(position.seats, blended, strict=True)), position.strayed


def fresh_lessons(network: Network, dice: Random) -> list[Lesson]:
    """A round's races, with their positions scattered among its batches."""
    batches, positions = [Batch() for _ in range(BATCHES_A_ROUND)], 0
    while positions < POSITIONS_A_BATCH * BATCHES_A_ROUND:
        game = new_race(dice)
        for position, chances in lessons_of(*play(game, dice.randrange(game.players), network, dice)):
            dice.choice(batches).add(position, chances)
            positions += 1
    return [Lesson(batch) for batch in batches]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="written after each round")
    parser.add_argument("--rounds", type=int, default=130, help="of 20,000 positions")
    parser.add_argument("--seed", type=int, default=100_000)
    flags = parser.parse_args()
    dice, learner = Random(flags.seed), Learner(flags.seed)
    lessons: deque[Lesson] = deque(maxlen=ROUNDS_REMEMBERED * BATCHES_A_ROUND)
    for done in range(flags.rounds):
        lessons.extend(fresh_lessons(Network(learner.rows()), dice))
        for _ in range(LESSONS_A_BATCH * BATCHES_A_ROUND):
            learner.study(dice.choice(lessons), FIRST_RATE + (LAST_RATE - FIRST_RATE) * done / flags.rounds)
        lines = ",\n".join(json.dumps(row, separators=(",", ":")) for row in learner.rows())
        flags.file.write_text(f"[\n{lines}\n]\n")
        print(f"round {done + 1}, {time.process_time():.0f} s", flush=True)


if __name__ == "__main__":
    main()

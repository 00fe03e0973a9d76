"""A network learns to guess what `normal` plays, which is far quicker than to ask it."""

from collections.abc import Iterator

import numpy as np
from learner import Learner, likelihoods

import tablee
from tablee.engine import Move, Rng
from tablee.games.archimage.judgement import plays
from tablee.games.archimage.judgement.glance import Glance
from tablee.games.archimage.judgement.situation import situation
from tablee.games.archimage.rules.state import Archimage

FIRST_SEED = 100_000
HIDDEN = [64, 48]
ENDINGS = 400
PASSES = 60


def watch(matches: int) -> Iterator[tuple[Archimage, int, Move]]:
    for seed in range(FIRST_SEED, FIRST_SEED + matches):
        match = tablee.new_match("archimage", 4, seed)
        bots = [tablee.new_bot("normal", seed * 100 + seat) for seat in range(4)]
        while not match.over:
            seat = match.waiting[0]
            move = bots[seat].choose(match, seat)
            assert move is not None
            assert isinstance(match.state, Archimage)
            yield match.state, seat, move
            match.play(seat, move)


def nearest_play(game: Archimage, seat: int, move: Move, allowed: list[int]) -> int:
    if move.type == "lead":
        return plays.LEAD_FEWEST if move.args["cards"] == 1 else plays.LEAD_MOST
    bets = [play for play in reversed(allowed) if play in plays.SHARES_OF_POT]
    if "amount" in move.args and bets:
        return min(bets, key=lambda play: abs(plays.move_of(game, seat, play).args["amount"] - move.args["amount"]))
    return allowed[0] if move.type in ("fold", "sit-out", "sacrifice") else plays.STAY


def imitate(watched: Iterator[tuple[Archimage, int, Move]], rng: np.random.Generator) -> Learner:
    rows: list[list[float]] = []
    masks, answers = [], []
    for game, seat, move in watched:
        if plays.has_plays(game):
            chances = Glance(Rng.seeded(len(rows)), ENDINGS).chances(game, seat)
            allowed = plays.open_plays(game, seat, chances[seat])
            rows.append(situation(game, seat, chances))
            masks.append([play in allowed for play in range(plays.PLAYS)])
            answers.append(nearest_play(game, seat, move, allowed))
    inputs, allowed_in, played = np.array(rows, np.float32), np.array(masks), np.array(answers)
    learner = Learner.untrained([inputs.shape[1], *HIDDEN, plays.PLAYS], rng)
    kept_apart = len(rows) // 10
    for done in range(PASSES):
        for batch in np.array_split(kept_apart + rng.permutation(len(rows) - kept_apart), 1 + len(rows) // 128):
            blurred = inputs[batch] + rng.normal(0, 0.08, inputs[batch].shape).astype(np.float32)
            slopes = likelihoods(learner.answer(blurred), allowed_in[batch])
            slopes[np.arange(len(batch)), played[batch]] -= 1
            learner.learn(slopes, 0.004 * (1 - done / PASSES), decay=0.2)
    guesses = likelihoods(learner.answer(inputs[:kept_apart]), allowed_in[:kept_apart]).argmax(1)
    right = (guesses == played[:kept_apart])[allowed_in[:kept_apart].sum(1) > 1].mean()
    print(f"{len(rows)} moves of normal. Of the choices in the tenth kept apart, it guesses {right:.0%}.")
    return learner

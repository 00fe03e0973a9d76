"""Many matches played in step, so that one product of matrices serves them all."""

from dataclasses import dataclass, field

import numpy as np
from learner import Floats, Learner, likelihoods
from numpy.typing import NDArray

import tablee
from tablee.engine import Json, Rng
from tablee.games.archimage.judgement import plays
from tablee.games.archimage.judgement.glance import Glance
from tablee.games.archimage.judgement.habit import Habits
from tablee.games.archimage.judgement.situation import situation
from tablee.games.archimage.judgement.standing import Standing
from tablee.games.archimage.judgement.trained_guide import reward
from tablee.games.archimage.rules.state import Archimage

PUPIL, MIMIC, COUNTER = "the pupil", "the mimic of normal", "a counter of chips"
ENDINGS = 120
_BITS = 1 << np.arange(plays.PLAYS)


class Table:
    def __init__(self, game: Archimage, sitters: list[str], glance: Glance, rng: Rng) -> None:
        self.game = game
        self.sitters = sitters
        self._glance = glance
        self._rng = rng
        self._habits = Habits(Standing(game), [False] * game.players, glance)
        #: By seat, the number of the pupil's last choice.
        self.last_choice: dict[int, int] = {}

    def next_choice(self) -> tuple[list[float], int] | None:
        """Plays on until a network must choose. Gives the situation and a bit for each play, or None at the end."""
        game = self.game
        while game.result is None:
            seat = game.first_waited()
            if self.sitters[seat] == COUNTER or not plays.has_plays(game):
                game.apply(seat, self._habits.move(game, seat, self._rng))
                continue
            chances = self._glance.chances(game, seat)
            allowed = plays.open_plays(game, seat, chances[seat])
            if len(allowed) > 1:
                return situation(game, seat, chances), sum([1 << play for play in allowed])
            game.apply(seat, plays.move_of(game, seat, allowed[0]))
        return None


def from_each_seat(seed: int, sitters: list[str], options: Json) -> list[Table]:
    """The same cards, with the sitters moved round. They share their odds, which are most of the cost."""
    game = tablee.new_match("archimage", len(sitters), seed, options).state
    assert isinstance(game, Archimage)
    rng = Rng.seeded(-seed)
    glance = Glance(rng, ENDINGS)
    return [Table(game.clone(), sitters[turn:] + sitters[:turn], glance, rng) for turn in range(min(4, len(sitters)))]


@dataclass
class Choices:
    """The pupil's, in the order in which they were made."""

    situations: list[Floats] = field(default_factory=list)
    allowed: list[NDArray[np.bool_]] = field(default_factory=list)
    played: list[int] = field(default_factory=list)
    #: The same seat's next choice, or -1 for its last, which has a reward.
    following: list[int] = field(default_factory=list)
    rewards: dict[int, float] = field(default_factory=dict)


def play_out(tables: list[Table], pupil: Learner, mimic: Learner, rng: np.random.Generator) -> Choices:
    choices = Choices()
    playing = tables
    while asked := [(table, choice) for table in playing if (choice := table.next_choice())]:
        playing = [table for table, _ in asked]
        situations = np.array([choice[0] for _, choice in asked], np.float32)
        allowed = (np.array([choice[1] for _, choice in asked])[:, None] & _BITS) > 0
        is_pupil = np.array([table.sitters[table.game.turn] == PUPIL for table in playing])
        scores = np.where(is_pupil[:, None], pupil.answer(situations), mimic.answer(situations))
        # The greatest, once Gumbel's noise is added, is a fair draw by likelihood.
        noisy = np.log(likelihoods(scores, allowed) + 1e-30) + rng.gumbel(size=scores.shape)
        choices.situations.append(situations[is_pupil])
        choices.allowed.append(allowed[is_pupil])
        for table, play in zip(playing, noisy.argmax(1).tolist(), strict=True):
            seat = table.game.turn
            if table.sitters[seat] == PUPIL:
                if seat in table.last_choice:
                    choices.following[table.last_choice[seat]] = len(choices.played)
                table.last_choice[seat] = len(choices.played)
                choices.played.append(play)
                choices.following.append(-1)
            table.game.apply(seat, plays.move_of(table.game, seat, play))
    choices.rewards = {last: reward(table.game, seat) for table in tables for seat, last in table.last_choice.items()}
    return choices

"""The search, on small games whose best moves follow from arithmetic."""

from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from playing import play_out
from toy_games import GUESS, HOURGLASS

import tablee
from tablee.bots.search import Search
from tablee.engine import Game, Guide, Move, Result, Rng, State
from tablee.engine.match import seen_by
from tablee.lab import playing

DOORS = [Move("open", door=door) for door in range(6)]


class Doors(State):
    """A die lies hidden. Each door wins on some of its faces, and door 4 on the most."""

    WINS_ON = ({0}, {1, 2}, {0, 5}, set(), {1, 2, 3, 4}, {3, 4, 5})

    def start(self):
        self.die = self.rng.below(6)
        self.ask([0])

    def legal(self, seat):
        return DOORS.copy() if self.waits_for(seat) else []

    def apply(self, seat, move):
        self.finish(Result([0] if self.die in self.WINS_ON[move.args["door"]] else [], [0]))

    def redeal(self, seat):
        self.die = self.rng.below(6)

    def clone(self):
        twin = Doors(self.setup)
        twin.copy_base(self)
        twin.die = self.die
        return twin


GAME = Game(
    id="doors",
    folder=Path(__file__).parent,
    players=range(1, 2),
    state=Doors,
    moves={"open": {"door": int}},
    rule_of_thumb=lambda *_: DOORS[0],
)


def choice(game=GAME, level="normal", seed=1):
    return tablee.new_bot(level, seed).choose(tablee.new_match(game, 1, seed), 0)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_plays_the_odds_and_never_the_hidden_die(level):
    assert {tablee.new_match(GAME, 1, seed).state.die for seed in range(30)} == set(range(6))
    assert {choice(level=level, seed=seed) for seed in range(30)} == {DOORS[4]}


def test_the_rule_of_thumb_stands_when_nothing_is_better():
    class Indifferent(Guide):
        def worth(self, world):
            return world.die

    assert {choice(replace(GAME, guide=Indifferent), seed=seed) for seed in range(10)} == {DOORS[0]}


def test_a_guide_narrows_the_candidates_and_tilts_the_worlds():
    class Narrow(Guide):
        def candidates(self, favourite, rng):
            return DOORS[1:4]

        def imagine(self, world, rng):
            world.die = 5

    assert choice(replace(GAME, guide=Narrow)) == DOORS[2]


def test_given_time_a_guide_may_hand_over_to_one_with_a_favourite_of_its_own():
    class Hasty(Guide):
        def suited_to(self, milliseconds):
            return Opinionated(self.state, self.seat) if milliseconds > 100 else self

    class Opinionated(Guide):
        def favourite(self, usual):
            return DOORS[3]

        def worth(self, world):
            return 0

    assert [choice(replace(GAME, guide=Hasty), level) for level in ("normal", "hard")] == [DOORS[4], DOORS[3]]


def test_with_no_guide_it_plays_as_easy_does():
    assert choice(replace(GAME, guide=None), "hard") == DOORS[0]


def test_a_guide_is_told_its_time_and_may_consult_a_shorter_search():
    told = []

    class Asking(Guide):
        def prepare(self, milliseconds, consult, rng):
            told.append(milliseconds)
            if milliseconds == 1000:
                told.append(consult(self.state, 0, 40))

    choice(replace(GAME, guide=Asking), "hard")
    assert told == [1000, 40, DOORS[4]]


@pytest.mark.parametrize("budget", [0, 100, 5000])
def test_the_budget_is_a_count_that_one_world_at_most_overruns(budget):
    class Noise(Guide):
        def worth(self, world):
            return chance.random()

    chance = Random(1)
    search = Search(Noise(tablee.new_match(GAME, 1, 1).state, 0), Rng.seeded(1))
    search.best(DOORS[0], budget)
    assert budget <= search.steps <= budget + 8 + 3 * len(DOORS)


@pytest.mark.parametrize("game", [GUESS, HOURGLASS], ids=lambda game: game.id)
def test_it_plays_a_game_that_gives_it_no_help(game):
    match = tablee.new_match(game, 2, seed=1)
    playing.play_out(match, [tablee.new_bot("normal", seat) for seat in range(2)], Random(1))
    assert match.over


@pytest.mark.parametrize("game", ["fourberies", "archimage", "fuyez", "dilemme", "fursas"])
def test_hard_chooses_the_same_whatever_it_cannot_know(game):
    match = play_out(tablee.new_match(game, 3, seed=5), "easy", moves=12)
    seat = match.waiting[0]
    chosen = tablee.new_bot("hard", seed=2).choose(match, seat)
    assert tablee.new_bot("hard", seed=2).choose(seen_by(match, seat, Random(3)), seat) == chosen
    match.play(seat, chosen)

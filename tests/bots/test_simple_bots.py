import pytest
from playing import play_out
from toy_games import GUESS

import tablee

each_level = pytest.mark.parametrize("level", ["random", "easy"])


@pytest.mark.parametrize("level", ["genius", "", None, ["easy"]])
def test_an_unknown_level_is_refused_with_the_known_ones(level):
    with pytest.raises(ValueError, match="Levels: random, easy"):
        tablee.new_bot(level)


@each_level
def test_a_bot_makes_the_same_choices_from_the_same_seed(level):
    def inputs(seed):
        return play_out(tablee.new_match("fourberies", 3, seed=1), level, seed, moves=20).record()["inputs"]

    assert inputs(1) == inputs(1) != inputs(2)


@each_level
def test_a_bot_plays_any_game_and_has_no_move_out_of_turn(level):
    match = tablee.new_match(GUESS, 2, seed=1)
    assert tablee.new_bot(level).choose(match, 1) is None
    assert play_out(match, level).over
    assert tablee.new_bot(level).choose(match, 0) is None


@each_level
def test_a_bot_refuses_a_seat_that_does_not_exist(level):
    with pytest.raises(ValueError, match="no seat 5"):
        tablee.new_bot(level).choose(tablee.new_match("fourberies", 2), 5)


def test_random_plays_every_legal_move():
    match, bot = tablee.new_match(GUESS, 2), tablee.new_bot("random", seed=1)
    assert {bot.choose(match, 0) for _ in range(60)} == set(match.legal(0))

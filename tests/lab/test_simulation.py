from dataclasses import replace

import pytest
from toy_games import GUESS, HOURGLASS, STUCK

from tablee.catalog.terms import terms_from_files
from tablee.lab.simulation import Run, play_match, stream

RUN = Run("fourberies", {}, None, ("random",) * 3, seed=1)


def results(run, games, jobs=1):
    return [match.result for match in stream(run, games, jobs)]


def toy_results(game, bots, games):
    run, terms = Run(game.id, {}, None, bots, seed=1), terms_from_files(game, len(bots), {}, None)
    return [play_match(run, terms, index).result for index in range(games)]


def test_each_match_has_a_seed_of_its_own_even_across_neighbouring_runs():
    played = results(RUN, 8) + results(replace(RUN, seed=2), 8)
    assert len({tuple(result.scores) for result in played}) == 16


def test_results_depend_neither_on_the_workers_nor_on_the_length_of_the_run():
    assert results(RUN, 35, jobs=2) == results(RUN, 40)[:35]


def test_a_bot_is_not_handed_the_truth():
    def peek(state, seat, rng):
        return state.legal(seat)[state.numbers[1 - seat] - 1]

    played = toy_results(replace(GUESS, rule_of_thumb=peek), ("easy", "easy"), 300)
    assert sum(result.scores[0] for result in played) / 300 == pytest.approx(1 / 3, abs=0.1)


def test_time_passes_when_no_seat_is_waited_for():
    assert toy_results(HOURGLASS, ("random",) * 2, 1)[0].winners == [0, 1]


def test_a_stuck_game_stops_the_run():
    with pytest.raises(RuntimeError, match="stuck"):
        toy_results(STUCK, ("random",) * 2, 1)

from toy_games import SAGA, SPRINT

from tablee.catalog.terms import terms_from_files
from tablee.lab.simulation import Run, play_match
from tablee.lab.summary import summarise


def played(game, players, level="easy", **options):
    run = Run(game.id, options, None, (level,) * players, seed=1)
    return run, play_match(run, terms_from_files(game, players, options, None), 0)


def test_bots_take_a_persons_time_and_those_asked_together_take_it_together():
    _, match = played(SPRINT, 2, sand=20_000, knock=3000)
    assert (match.result.scores, match.figures) == ([17_000, 17_000], {"seconds": 3})


def test_a_deadline_on_the_way_does_not_make_a_bot_start_again():
    _, match = played(SPRINT, 1, sand=7000, knock=3000)  # the bell rings after 2 s
    assert match.result.scores == [4000]


def test_a_bot_that_is_too_slow_loses_to_the_clock():
    _, match = played(SPRINT, 1, sand=2000, knock=3000)
    assert (match.result.winners, match.figures) == ([], {"seconds": 2})


def test_bots_speak_out_of_turn_and_the_games_own_figures_are_averaged():
    run, match = played(SAGA, 4)
    _, silent = played(SAGA, 4, "random")
    assert summarise(run, [match, silent])["figures"] == {"lines": 1.5}

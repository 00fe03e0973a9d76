import copy
import doctest
import pickle
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from pettingzoo.test import api_test, seed_test
from toy_games import GUESS, HOURGLASS, MOOT

import tablee
import tablee.rl

CONTESTS = ["fourberies", "archimage", "fuyez", "dilemme"]


def name_of(game):
    return getattr(game, "id", None)


@pytest.mark.filterwarnings("error", "ignore:Action mask numpy array is all zeros")  # as it is once the match is over
@pytest.mark.parametrize(
    ("game", "players"), [*((game, 3) for game in CONTESTS), (GUESS, 3), (HOURGLASS, 2), (MOOT, 2)], ids=name_of
)
def test_it_passes_pettingzoos_own_tests(game, players):
    api_test(tablee.rl.env(game, players), num_cycles=200)
    seed_test(lambda: tablee.rl.env(game, players), num_cycles=15)


@pytest.mark.parametrize(
    ("game", "options"),
    [("archimage", {"deck": 61, "stack": 37}), ("fuyez", {"mode": "coop"}), ("fourberies", {}), ("dilemme", {})],
)
def test_reset_with_a_seed_keeps_the_options_and_the_seed_reaches_the_game(game, options):
    env = tablee.rl.env(game, 3, options=options)
    for seed in (5, np.int64(6), 0, -5, 2**100):
        env.reset(seed=seed, options={})
        expected = tablee.new_match(game, 3, int(seed), options)
        assert env.match.record() == expected.record()
        assert data_equivalence(env.last()[0], encoded(env, expected, expected.waiting[0]))


def encoded(env, match, seat):
    return env.encode(match.view(seat), seat, match.legal(seat))[0]


def test_reset_without_a_seed_goes_on_from_the_last_one():
    def seeds(first):
        env = tablee.rl.env("archimage", 2)
        return [env.reset(seed=seed) or env.match.record()["seed"] for seed in (first, None, None)]

    assert seeds(1) == seeds(1)
    assert len({*seeds(1), *seeds(-1), *seeds(2), *seeds(None), *seeds(None)}) == 15


def test_reset_says_that_it_does_not_change_a_games_options():
    env = tablee.rl.env("archimage", 2, {"deals": 2})
    with pytest.warns(UserWarning, match="ignores .'deals'"):
        env.reset(seed=1, options={"deals": 5})
    assert env.match.view(None)["deals"] == 2


@pytest.mark.parametrize("action", [8, -1, 10**6, 2.0, None, "2", [2], np.array([1, 2])], ids=repr)
def test_an_illegal_action_is_named_and_changes_nothing(action):
    env = tablee.rl.env("fourberies", 3)
    env.reset(seed=7)
    before = env.last(), env.agent_selection, env.match.record()
    with pytest.raises(
        tablee.IllegalMove, match=r"not allowed to seat 0 now. Its mask allows 0, 1, 2, 3, 4, 5, 6, 7\."
    ):
        env.step(action)
    assert data_equivalence((env.last(), env.agent_selection, env.match.record()), before)
    env.step(np.array(2))
    assert env.match.view(0)["you"]["route"] == [3]


def test_a_secret_choice_shows_to_its_seat_alone():
    def seen_after(action):
        env = tablee.rl.env("fourberies", 3)
        env.reset(seed=7)
        env.step(action)
        assert env.agent_selection == "player_1"
        return [env.observe(agent) for agent in env.agents]

    one, other = seen_after(0), seen_after(5)
    assert not data_equivalence(one[0], other[0])
    assert data_equivalence(one[1:], other[1:])
    assert [seen["action_mask"].any() for seen in one] == [False, True, False]


@pytest.mark.parametrize("game", CONTESTS)
def test_the_win_reward_is_a_share_of_the_win_and_the_match_replays(game, returns):
    env = tablee.rl.env(game, 3)
    paid = returns(env, 2)
    winners = tablee.replay(env.match.record()).result.winners
    assert paid == [1 / len(winners) if seat in winners else 0 for seat in range(3)]
    assert env.agents == []
    with pytest.raises(RuntimeError, match="call reset"):
        env.step(None)


@pytest.mark.parametrize(
    ("game", "options", "start"),
    [("fourberies", {}, 3), ("archimage", {"stack": 20, "rebuy": True}, 20), ("dilemme", {}, 0)],
)
def test_score_rewards_add_up_to_what_was_gained(game, options, start, returns):
    env = tablee.rl.env(game, 4, options, reward="score")
    assert returns(env, 3) == [score - start for score in env.match.result.scores]


def test_chips_are_rewarded_as_a_deal_ends_and_not_as_they_are_bet():
    env = tablee.rl.env("archimage", 2, reward="score")
    env.reset(seed=1)
    opener = env.agent_selection
    for action in (env.actions["open"][1], env.actions["match"], env.actions["lead"][0], env.actions["wager"][0]):
        env.step(action)
        assert set(env.rewards.values()) == {0}
    env.step(env.actions["fold"])
    assert (env.rewards[opener], sum(env.rewards.values())) == (-2, 0)  # the other led and bet, and takes the stake


def test_playing_on_the_copy_of_the_match_leaves_the_environment_alone():
    env = tablee.rl.env("fourberies", 3)
    env.reset(seed=7)
    env.match.play(0, {"type": "travel", "city": 8})
    env.step(0)
    assert env.match.record()["inputs"] == [{"seat": 0, "move": {"type": "travel", "city": 1}}]


@pytest.mark.parametrize("game", CONTESTS)
def test_a_copy_of_the_match_stays_as_it_was_taken(game):
    env = tablee.rl.env(game, 3)
    env.reset(seed=7)
    before = env.match
    record, events = before.record(), before.events(0)
    env.step(min(env.moves))
    assert env.match.record()["inputs"]
    assert (before.record(), before.events(0)) == (record, events)


@pytest.mark.parametrize(
    "twin_of", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))], ids=["copy", "pickle"]
)
@pytest.mark.parametrize("game", CONTESTS)
def test_a_copy_goes_on_alike_and_apart(game, twin_of):
    env = tablee.rl.env(game, 3)
    env.reset(seed=4)
    env.step(min(env.moves))
    twin = twin_of(env)
    for one in (env, twin):
        for _ in range(12):
            one.step(min(one.moves))
    assert data_equivalence(twin.last(), env.last())
    assert twin.match.record() == env.match.record()


def test_sampling_from_a_mask_is_fair_among_the_allowed_actions():
    space = tablee.rl.env("archimage", 2).action_space("player_0")
    space.seed(1)
    mask = np.zeros(space.n, np.int8)
    assert space.sample(mask) == 0
    mask[[1, 4, space.n - 1]] = 1
    counts = np.bincount([space.sample(mask) for _ in range(3000)])
    assert np.all(abs(counts - 1000.0 * mask) <= 100 * mask)  # about four standard deviations


@pytest.mark.parametrize("game", CONTESTS)
def test_it_renders_in_words_from_start_to_end(game, returns):
    env = tablee.rl.env(game, 3, render_mode="ansi")
    env.reset(seed=1)
    first = env.render()
    returns(env, 1)
    assert "player_1" in first
    assert env.render() != first


@pytest.mark.parametrize("make", [tablee.rl.env, tablee.rl.gym_env])
def test_for_a_human_each_reset_and_step_prints_the_position(make, capsys):
    shown, silent = (make("fourberies", 3, render_mode=mode) for mode in ("human", "ansi"))
    for act in (lambda env: env.reset(seed=1), lambda env: env.step(0)):
        act(silent)
        act(shown)
        assert capsys.readouterr().out == f"{silent.render()}\n\n"


def test_it_loads_where_gymnasiums_discrete_takes_no_type():
    """As in Gymnasium 1.0 to 1.2.0, which the extra allows."""
    code = "from gymnasium import spaces; spaces.Discrete.__class_getitem__ = None; import tablee.rl"
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"game": "fursas"}, "a game master runs it"),
        ({"game": "chess"}, "chess"),
        ({"players": 9}, "9"),
        ({"options": {"colour": 1}}, "colour"),
        ({"pack": "no-such-folder"}, "no-such-folder"),
        ({"reward": "points"}, '"win" or "score"'),
        ({"max_steps": 0}, "max_steps"),
        ({"render_mode": "rgb_array"}, "render_mode"),
    ],
)
def test_bad_input_names_its_cause(given, cause):
    for make in (tablee.rl.env, tablee.rl.gym_env):
        with pytest.raises(ValueError, match=cause):
            make(**{"game": "fourberies", "players": 3, **given})


def test_before_a_reset_it_asks_for_one():
    env = tablee.rl.env("fourberies", 3)
    for call in (env.last, lambda: env.step(0), lambda: env.observe("player_0")):
        with pytest.raises(RuntimeError, match="call reset"):
            call()


def test_without_the_extra_games_load_and_the_import_says_what_to_install():
    program = f"""
import importlib, sys
sys.modules.update(numpy=None, gymnasium=None, pettingzoo=None)
for game in {CONTESTS}:
    importlib.import_module(f"tablee.games.{{game}}.encoding")
import tablee.rl
"""
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=False)
    assert "tablee.rl needs gymnasium" in ran.stderr.splitlines()[-1]
    assert "[rl]" in ran.stderr.splitlines()[-1]


def test_the_manuals_examples_run():
    manual = Path(__file__).parents[2] / "docs" / "environments.md"
    outcome = doctest.testfile(str(manual), module_relative=False, encoding="utf-8")
    assert outcome.attempted
    assert not outcome.failed

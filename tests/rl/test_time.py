from dataclasses import replace

import pytest
from toy_games import GUESS, HOURGLASS, SPRINT, STUCK
from toy_games.sprint import Sprint

import tablee.rl
from tablee.engine import Move, Result


def stood(players, options, **more):
    env = tablee.rl.env("fuyez", players, options, **more)
    env.reset(seed=1)
    for _ in range(players):
        env.step(min(env.moves))
    return env


def turn_a_card(env):
    env.step(next(action for action, move in env.moves.items() if move.type == "rotate"))


def test_an_action_costs_a_persons_time():
    env = stood(2, {"phase_seconds": 60})
    left = []
    for _ in range(3):
        turn_a_card(env)
        left.append(env.match.view(None)["sand"]["left"])
    assert left == [56_000, 53_000, 49_000]  # 3 s an action, and 1 s more for the first of a turn


def test_the_floor_falls_under_agents_who_dawdle():
    env = stood(2, {"phase_seconds": 20})
    for _ in range(5):  # 4 s a pass
        assert not any(env.terminations.values())
        env.step(env.actions["pass"])
    assert all(env.terminations.values())
    assert set(env.rewards.values()) == {0}


def flee(env, bot):
    """Plays as a bot would, to the end of the episode. Gives each step's reward."""
    rewards = []
    while not any(env.last(observe=False)[2:4]):
        move = bot.choose(env.match, 0)
        env.step(next(action for action, allowed in env.moves.items() if allowed == move))
        rewards.append(env.rewards["player_0"])
    return rewards


def test_endless_pays_each_phase_survived():
    env = stood(1, {"mode": "endless", "phase_seconds": 40})
    rewards = flee(env, tablee.new_bot("easy", 1))
    assert rewards.count(1) == sum(rewards) == env.match.result.scores[0] > 0
    assert (env.terminations["player_0"], env.truncations["player_0"]) == (True, False)


def test_endless_truncates_after_five_hundred_moves():
    """Only a very long phase lets a pawn last so long without running."""
    env = stood(1, {"mode": "endless", "phase_seconds": 600, "pace": 4})
    for _ in range(499):
        assert not env.truncations["player_0"]
        env.step(env.actions["pass"])
    seen, _, terminated, truncated, _ = env.last()
    assert (terminated, truncated, seen["action_mask"].any()) == (False, True, False)
    env.step(None)
    assert env.agents == []


def test_any_game_truncates_at_max_steps(walk):
    env = tablee.rl.env("fourberies", 3, max_steps=7)
    assert len(list(walk(env, 1))) == 7
    assert (set(env.truncations.values()), set(env.terminations.values())) == ({True}, {False})
    assert set(env.rewards.values()) == {0}


def test_a_match_that_ends_on_the_last_step_is_not_truncated(walk):
    env = tablee.rl.env(GUESS, 2, max_steps=2)
    assert len(list(walk(env, 1))) == 2
    assert (set(env.truncations.values()), set(env.terminations.values())) == ({False}, {True})


def test_time_runs_on_while_nobody_is_waited_for(returns):
    assert returns(tablee.rl.env(HOURGLASS, 2), 1) == [0.5, 0.5]


def test_a_move_that_takes_too_long_is_lost(returns):
    assert returns(tablee.rl.env(SPRINT, 2, {"sand": 5000, "knock": 3000}), 1) == [1, 0]


def test_a_stuck_game_is_an_error_and_no_endless_loop(returns):
    with pytest.raises(RuntimeError, match="stuck"):
        returns(tablee.rl.env(STUCK, 2), 1)


def test_a_bots_move_with_an_amount_that_is_not_listed_takes_its_time_and_plays():
    class Knocks(Sprint):
        def legal(self, seat):
            return [Move("knock", times=1)] if self.waits_for(seat) else []

        def refusal(self, seat, move):
            return None

        def apply(self, seat, move):
            if self.answered(seat):
                self.finish(Result([seat], [move.args["times"]] * self.players))

    class Insistent:
        def choose(self, match, seat):
            return {"type": "knock", "times": 7}

    game = replace(SPRINT, state=Knocks, moves={"knock": {"times": int}})
    env = tablee.rl.gym_env(game, 2, {"knock": 1000}, bots=Insistent(), max_steps=5)
    env.reset(seed=1)
    env.step(0)
    assert env.match.result.scores == [7, 7]

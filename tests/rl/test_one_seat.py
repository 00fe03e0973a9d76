import pickle
from dataclasses import replace

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from toy_games import GUESS
from toy_games.guess import Guess

import tablee
import tablee.rl


def play(env, seed):
    """With the lowest allowed action. Gives the rewards."""
    seen, _ = env.reset(seed=seed)
    rewards, over = [], False
    while not over:
        assert np.array_equal(env.action_masks(), seen["action_mask"])
        seen, reward, terminated, truncated, _ = env.step(seen["action_mask"].argmax())
        rewards.append(reward)
        over = terminated or truncated
    return rewards


class Fixed:
    """A user's bot, which notes what it is shown."""

    def __init__(self, move):
        self.move, self.seats, self.matches = move, [], []

    def choose(self, match, seat):
        self.seats.append(seat)
        self.matches.append(match)
        return self.move


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("game", ["fourberies", "archimage", "fuyez", "dilemme"])
def test_it_passes_gymnasiums_own_check(game):
    """That check ignores masks, so it needs `illegal_reward`."""
    settings = {"game": game, "players": 3, "seat": None, "illegal_reward": -1, "render_mode": "ansi"}
    spec = gymnasium.envs.registration.EnvSpec("Tablee-v1", "tablee.rl:gym_env", kwargs=settings)
    check_env(gymnasium.make(spec).unwrapped)


@pytest.mark.parametrize("game", ["fourberies", "archimage", "fuyez", "dilemme"])
def test_a_seed_gives_the_games_own_match_and_the_same_bots(game):
    env = tablee.rl.gym_env(game, 3, bots=["easy", "random"], seat=1)
    rewards, record = play(env, 3), env.match.record()
    winners = tablee.replay(record).result.winners
    assert record["seed"] == "3"
    assert rewards == [0] * (len(rewards) - 1) + [1 / len(winners) if 1 in winners else 0]
    assert (play(env, 3), env.match.record()) == (rewards, record)
    with pytest.raises(RuntimeError, match="call reset"):
        env.step(0)


def test_score_rewards_count_what_happens_in_others_turns():
    env = tablee.rl.gym_env("archimage", 3, {"deals": 4}, seat=2, reward="score")
    assert sum(play(env, 1)) == env.match.result.scores[2] - 200 != 0


def test_bots_sit_in_the_order_of_play_after_the_learner():
    first, second = Fixed({"type": "pass"}), Fixed({"type": "guess", "number": 2})
    env = tablee.rl.gym_env(GUESS, 3, bots=[first, second], seat=1)
    play(env, 1)
    assert (first.seats, second.seats, env.match.view(None)["guesses"]) == ([2], [0], [2, 1, 0])


def test_with_no_seat_given_each_is_drawn():
    env = tablee.rl.gym_env(GUESS, 3, seat=None)
    assert {env.reset(seed=seed)[1]["seat"] for seed in range(20)} == {0, 1, 2}


def test_a_users_bot_is_only_handed_a_resampled_match():
    spy = Fixed({"type": "pass"})
    env, right = tablee.rl.gym_env(GUESS, 2, {"highest": 9, "order": "together"}, bots=spy), []
    for seed in range(30):
        play(env, seed)
        truth, handed = env.match.state, spy.matches[-1]
        assert handed.state.numbers[1] == truth.numbers[1]
        right.append([handed.state.numbers[0] == truth.numbers[0], handed.state.guesses[0] == truth.guesses[0]])
        assert handed.events(0) == []
        with pytest.raises(ValueError, match="record"):
            handed.record()
    assert np.mean(right, axis=0).max() < 0.4  # by chance, about one in nine


@pytest.mark.parametrize("move", [None, {"type": "guess", "number": 9}, "pass"], ids=repr)
def test_a_bot_that_breaks_the_rules_is_named(move):
    env = tablee.rl.gym_env(GUESS, 2, bots=Fixed(move))
    env.reset(seed=1)
    with pytest.raises(RuntimeError, match=r"The bot in seat 1, .*Fixed"):
        env.step(0)
    with pytest.raises(RuntimeError, match="call reset"):
        env.step(0)


def test_an_illegal_action_changes_nothing_unless_it_has_a_price():
    env = tablee.rl.gym_env(GUESS, 2)
    env.reset(seed=1)
    with pytest.raises(tablee.IllegalMove):
        env.step(8)
    assert env.match.record()["inputs"] == []
    assert env.step(0)[2]

    env = tablee.rl.gym_env(GUESS, 2, illegal_reward=-2)
    env.reset(seed=1)
    assert env.step(8)[1:] == (-2, True, False, {"seat": 0, "illegal": True})


class Abrupt(Guess):
    """It ends at the first move, unless seat 0 was dealt a 1."""

    def apply(self, seat, move):
        super().apply(seat, move)
        if not self.over and self.numbers[0] != 1:
            self.end()


def test_a_match_that_ends_before_the_learners_turn_is_dealt_again():
    env = tablee.rl.gym_env(replace(GUESS, state=Abrupt), 2, seat=1)
    for seed in range(6):
        env.reset(seed=seed)
        assert env.match.waiting == [1]
    with pytest.raises(RuntimeError, match="before seat 2 had a decision"):
        tablee.rl.gym_env(GUESS, 3, seat=2, max_steps=1).reset()


def test_it_can_be_vectorised_and_pickled():
    env = tablee.rl.gym_env("archimage", 2)
    env.reset(seed=1)
    twin, action = pickle.loads(pickle.dumps(env)), min(env.moves)
    assert data_equivalence(twin.step(action), env.step(action))
    many = gymnasium.vector.SyncVectorEnv([lambda: tablee.rl.gym_env(GUESS, 2)] * 3)
    seen, _ = many.reset(seed=1)
    assert many.step(seen["action_mask"].argmax(axis=1))[2].all()


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"bots": "genius"}, "genius"),
        ({"bots": ["easy"] * 3}, "or 2; not 3"),
        ({"bots": Fixed}, "an object with choose"),
        ({"bots": None}, "an object with choose"),
        ({"seat": 3}, "seat runs from 0 to 2"),
        ({"seat": "1"}, "seat runs from 0 to 2"),
    ],
)
def test_bad_input_names_its_cause(given, cause):
    with pytest.raises(ValueError, match=cause):
        tablee.rl.gym_env("fourberies", 3, **given)

"""Games that bring no encoding."""

import json
from dataclasses import replace
from typing import Annotated, Literal

from gymnasium.utils.env_checker import data_equivalence
from msgspec import Meta
from toy_games import GUESS, MOOT

import tablee
import tablee.rl
from tablee.engine import Move


def test_a_move_with_few_forms_keeps_its_action_whatever_is_legal():
    env = tablee.rl.env(GUESS, 2, {"highest": 2})
    env.reset(seed=1)
    assert env.moves == {0: Move("guess", number=1), 1: Move("guess", number=2), 9: Move("pass")}


def test_each_kind_of_argument_is_listed_or_falls_back_on_the_order_of_legal_moves():
    shapes = {
        "few": {"side": Literal["left", "right"] | None, "fast": bool},
        "many": {"amount": Annotated[int, Meta(ge=0, le=10**12)]},
        "free": {"cards": list[str]},
    }
    env = tablee.rl.env(replace(GUESS, moves=shapes), 2)
    assert [len(actions) for actions in env.actions.values()] == [6, 128, 128]
    legal = [Move("few", fast=True), Move("few", side="left", fast=True), Move("free", cards=["a"])]
    moves = env.encode({}, 0, legal + [Move("many", amount=amount) for amount in range(500, 700)])[1]
    assert [move for move in moves.values() if move.type != "many"] == legal
    assert [moves[action].args["amount"] for action in env.actions["many"]] == list(range(500, 628))


def test_a_square_has_an_action_of_its_own_as_a_tuple_or_as_json():
    square = tuple[Annotated[int, Meta(ge=0, lt=3)], Annotated[int, Meta(gt=0, le=4)]]
    shapes = {"place": {"cell": square}, "slide": {"path": tuple[square, square]}, "roam": {"cell": tuple[int, int]}}
    env = tablee.rl.env(replace(GUESS, moves=shapes), 2)
    assert [len(actions) for actions in env.actions.values()] == [3 * 4, 12 * 12, 128]
    legal = [Move("place", cell=(2, 4)), Move("slide", path=((0, 1), (1, 1)))]
    as_sent = json.loads(json.dumps([tablee.as_json(move) for move in legal]))
    assert list(env.encode({}, 0, legal)[1]) == list(env.encode({}, 0, as_sent)[1]) == [11, 12 + 4]


def test_an_observation_tells_a_seat_its_own_secret_and_no_other():
    env, by_own_number = tablee.rl.env(GUESS, 2, {"order": "together"}), {}
    for seed in range(20):
        env.reset(seed=seed)
        env.step(seed % 3)
        seen = env.last()[0]
        assert data_equivalence(by_own_number.setdefault(env.match.view(1)["numbers"][1], seen), seen)
    assert len({seen["observation"].tobytes() for seen in by_own_number.values()}) == 3


def test_a_cooperative_win_pays_each_seat_in_full():
    env = tablee.rl.env(GUESS, 2, {"cooperative": True})
    env.reset(seed=1)
    env.step(tablee.new_match(GUESS, 2, 1).view(1)["numbers"][1] - 1)
    env.step(env.actions["pass"][0])
    assert env.rewards == {"player_0": 1, "player_1": 1}


def test_scores_are_paid_at_the_end(returns):
    assert returns(tablee.rl.env(MOOT, 3, reward="score"), 1) == [1, 1, 1]


def test_a_map_of_the_packs_cards_is_no_feature_but_a_list_of_cards_is():
    env = tablee.rl.env(GUESS, players=2)

    def seen(**more):
        return env.encode({"round": 1, **more}, 0, [])[0]["observation"].tolist()

    assert seen(cards={"ace": {"value": 11}}) == seen()
    assert seen(cards=["ace"]) != seen()

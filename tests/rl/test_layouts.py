"""A trained agent depends on every place below. To change one, raise the game's version and add it here."""

import re
from pathlib import Path

import numpy as np
import pytest
from toy_games import GUESS

import tablee
import tablee.rl
from tablee.catalog.games import find_game
from tablee.catalog.packs import default_pack

# P players, R requests, C the chameleons + 1, F friendly troupes, E effects, H houses; Q is P - 1, and S is R + 1.
LAYOUTS = {
    ("fourberies", 1): (
        """phase:6 asking:6 season:2 deck needle mood:2 first_seat:P resolving:8 cities:8,26 city_worth:8,3 discards:26
        ox:P,8 ecus:P lead balance:P on_stage:P galloping:P spent:P,8 voyage:P,8 actors:P,10 ready:P,7 used:P,7
        secret_requests:P revealed:P,R friends_spent:F,8 own_friend:8 own_route:8 own_requests:R own_discards:R
        own_worth:R""",
        "travel:8 gallop:28 steal:Q court:10 pass ox:8 horse monkey:2,2 fox magpie:28 cat:10 discard:R show:C,S",
    ),
    ("archimage", 1): (
        """asking:8 round:5 deals_left due stock stake pot to_call pot_odds dealer:P leader:P status:P,5 chips:P bet:P
        paid:P rebuys:P face_down:P rank:P,19 strongest:P cards:P,61 discards:61""",
        "open:4 lead:3 wager:4 sacrifice:5 match sit-out check call fold turn accuse rebuy pass",
    ),
    ("fuyez", 1): (
        """mode:4 stage:7 picking:2 actions acted hand:5 deck phase sand:2 turn:P fate:P,3 friend:P next_actions:P
        ahead:P to_exit:P safety:P around:5,4 ground:25 doomed:25 exit:25,5 walls:25,5 paths:25,5,4 pawns:P,25,5
        effect:E played:E""",
        "draw pass move:4 grab:Q pull:P,4 stand:15 rotate:25,5,2 remove:25,5 pick:25,5 lay:25,5,15 out_of_sight",
    ),
    ("dilemme", 1): (
        """phase:12 time stability pool rows:5 markers:5,17 rising:5 momentum:5 steady:5 chronicles:5,2 agenda_points:6
        hints:2,6,2 event:3,16 votes:2 leader:P moderator:P stance:P,4 stake:P prestige:P crave:P own_power own_coins
        own_agenda:6 houses:P,H""",
        "agenda:6 vote:2,40 pass:2 raise:40 stay decide:2 pick:P choose:3 bid:41 name house:H",
    ),
    ("guess", 1): ("seat:P values:512 amounts:512", "guess:9 pass:1"),
}


def sizes_in_pack(game):
    if game is GUESS:
        return {}
    files = default_pack(find_game(game)).files
    if game == "fourberies":
        requests = len(files["requests.toml"]["request"])
        copies = {entry["power"]: entry["copies"] for entry in files["encounters.toml"]["acrobat"]}
        return {"R": requests, "S": requests + 1, "C": copies["chameleon"] + 1, "F": 0}
    if game == "fuyez":
        return {"E": len(files["effects.toml"]["effect"])}
    return {"H": len(files["houses.toml"]["house"])} if game == "dilemme" else {}


@pytest.mark.parametrize(
    "game", ["fourberies", "archimage", "fuyez", "dilemme", GUESS], ids=lambda g: getattr(g, "id", g)
)
def test_each_layout_is_that_of_its_version(game):
    env, name = tablee.rl.env(game, 3), getattr(game, "id", game)
    sizes = {"P": 3, "Q": 2, **sizes_in_pack(game)}
    assert str(env) == f"tablee_{name}_v{env.version}"
    spaces = env.observation_space("player_0")
    totals = spaces["observation"].shape[0], env.action_space("player_0").n
    for segments, pinned, total in zip((env.features, env.actions), LAYOUTS[name, env.version], totals, strict=True):
        parts = [re.split("[:,]", word) for word in pinned.split()]
        expected = [(part[0], tuple(int(sizes.get(size, size)) for size in part[1:])) for part in parts]
        assert [(segment, at.shape) for segment, at in segments.items()] == expected
        assert list(np.concatenate([at.ravel() for at in segments.values()])) == list(range(total))


@pytest.mark.parametrize("game", ["fourberies", "archimage", "fuyez", "dilemme"])
def test_the_manual_names_every_segment_and_the_version(game):
    manual = (Path(__file__).parents[2] / "docs" / "environments.md").read_text("utf-8")
    env = tablee.rl.env(game, 3)
    (section,) = [section for section in manual.split("\n## ") if section.startswith(f"`{env}`")]
    assert [name for name in [*env.features, *env.actions] if f"`{name}`" not in section] == []

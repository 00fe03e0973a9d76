"""At every decision of random matches, for each number of players, option and a changed pack."""

import json
from collections import defaultdict
from itertools import combinations
from random import Random

import dilemme_packs
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from pack_folders import add_request, edit

import tablee
import tablee.rl
from tablee.catalog.games import find_game
from tablee.catalog.packs import copy_default_pack

_ARCHIMAGE = {"deals": 3, "odds": False}
TERMS = {
    "fourberies": [(2, {}), (3, {}), (4, {}), (5, {}), (3, "pack")],
    "archimage": [
        (2, {"deals": 1}),
        (3, {**_ARCHIMAGE, "limit": "fixed"}),
        (4, {**_ARCHIMAGE, "limit": "none"}),
        (5, {**_ARCHIMAGE, "opening": "chosen", "stack": 30}),
        (6, {**_ARCHIMAGE, "stake": 1, "stack": 1_000_000}),
        (7, {**_ARCHIMAGE, "stake": 7, "stack": 5, "rebuy": True}),
        (8, {**_ARCHIMAGE, "deck": 61}),
    ],
    "fuyez": [
        (1, {"mode": "endless", "placement": "loose"}),
        (2, {"level": "hard", "pace": 0.05}),
        (3, {"distance": 4}),
        (4, {"mode": "teams", "teams": [0, 0, 1, 1]}),
        (5, {"mode": "coop"}),
        (3, "pack"),
    ],
    "dilemme": [(3, {}), (4, {}), (5, {}), (3, "pack")],
}
LEFT_OUT = {"dilemme": {"give", "offer", "name"}}  # the first name that is suggested stays

ACTORS = [f"{kind}-{level}" for kind in ("comedian", "tragedian") for level in (1, 2, 3, 4, 5)]
PAIRS = [list(pair) for pair in combinations(range(1, 9), 2)]
PATHS = ["N", "E", "NE", "S", "NS", "ES", "NES", "W", "NW", "EW", "NEW", "SW", "NSW", "ESW", "NESW"]
AGENDAS = ["opulent", "opportunist", "moderate", "rebel", "greedy", "extremist"]


def changed_pack(game, folder):
    if game == "dilemme":
        return dilemme_packs.write(folder, dilemme_packs.rich())
    copy_default_pack(find_game(game), folder)
    if game == "fourberies":
        add_request(folder, 'pays = 99\nper = { count = "ecus" }', "avarice")
        deck = '[[purse]]\necus = 9\ncopies = 9\n[[actor]]\nkind = "comedian"\nlevel = 2\ncopies = 9\n'
        deck += 'name = { fr = "Un", en = "One" }\n'
        powers = ["chameleon", "ox", "horse", "monkey", "fox", "magpie", "cat"]
        deck += "".join(f'[[acrobat]]\npower = "{power}"\ncopies = 4\n' for power in powers)
        (folder / "encounters.toml").write_text(deck, "utf-8")
    else:
        steps = '[{ do = "sand", amount = 6 }, { do = "wall" }, { do = "pull" }, { do = "lay", amount = 4 }]'
        words = '{ fr = "Tout", en = "All" }'
        new = f'[[effect]]\nid = "all"\nname = {words}\ntext = {words}\ncopies = 30\nsteps = {steps}\n\n[[effect]]\nid'
        edit(folder / "effects.toml", "[[effect]]\nid", new)
    return folder


def meaning(game, name, at, view, seat, players):
    """The move that docs/environments.md gives for an action: `at` is its place in the segment `name`."""
    first, last = (at[0], at[-1]) if at else (0, 0)
    other = (seat + first + (name in ("steal", "grab"))) % players
    if game == "fourberies":
        requests = sorted(view["pack"]["requests"])
        args = {
            ("travel", "ox"): lambda: {"city": first + 1},
            ("gallop", "magpie"): lambda: {"cities": PAIRS[first]},
            ("court", "cat"): lambda: {"card": ACTORS[first]},
            ("steal",): lambda: {"seat": other},
            ("monkey",): lambda: {"toward": ["comedy", "tragedy"][first], "steps": last + 1},
            ("discard",): lambda: {"request": requests[first]},
            ("show",): lambda: {"comedians": first} | ({"request": requests[last - 1]} if last else {}),
        }
    elif game == "archimage":
        own, wager = view["seats"][seat], view["wager"]
        args = {
            ("lead",): lambda: {"cards": first + 1},
            ("sacrifice",): lambda: {"card": "flower-" + ["white", "red", "blue", "green", "black"][first]},
        }
        if name == "wager":
            called, pot = own["bet"] + wager["call"], view["pot"] + wager["call"]
            amount = [wager["least"], called + pot // 2, called + pot, own["bet"] + own["chips"]][first]
            return {"type": "raise" if called else "bet", "amount": amount}
        if name == "open":
            return {"type": name, "amount": [1, view["usual"], 5 * view["usual"], own["chips"]][first]}
    elif game == "fuyez":

        def beside(pawn):
            north, east = [(1, 0), (0, 1), (-1, 0), (0, -1)][last]
            return {"row": pawn["row"] + north, "column": pawn["column"] + east}

        cell = {"row": view["pawns"][seat]["row"] + first - 12, "column": at[1] if len(at) > 1 else None}
        args = {
            ("move",): lambda: beside(view["pawns"][seat]),
            ("grab",): lambda: {"seat": other},
            ("pull",): lambda: {"seat": other, **beside(view["pawns"][other])},
            ("stand",): lambda: {"paths": PATHS[first]},
            ("rotate",): lambda: {**cell, "way": ["left", "right"][last]},
            ("remove", "pick"): lambda: cell,
            ("lay",): lambda: {**cell, "paths": PATHS[last]},
        }
    else:
        taken = [house["banner"] for house in view["houses"] if house["banner"]]
        args = {
            ("house",): lambda: {"house": sorted(banner["id"] for banner in view["banners"] + taken)[first]},
            ("agenda",): lambda: {"agenda": AGENDAS[first]},
            ("vote",): lambda: {"side": ["aye", "nay"][first], "power": last + 1},
            ("pass",): lambda: {"aim": ["power", "moderator"][first]},
            ("raise",): lambda: {"power": first + 1},
            ("decide",): lambda: {"side": ["aye", "nay"][first]},
            ("pick",): lambda: {"seat": other},
            ("choose",): lambda: {"option": first + 1},
            ("bid",): lambda: {"coins": first},
        }
    return {"type": name, **next((make() for names, make in args.items() if name in names), {})}


def check_actions(game, env, named, match, seat, view):
    legal, moves = match.legal(seat), env.moves
    assert sorted(moves) == list(env.last()[0]["action_mask"].nonzero()[0])
    assert moves
    assert all(move in legal for move in moves.values())
    assert {move.type for move in legal if move not in moves.values()} <= LEFT_OUT.get(game, set())
    for action, move in moves.items():
        if move.type != "name":
            assert move.as_json() == meaning(game, *named[action], view, seat, match.players)


def check_observation(env, match, seat, view, rng):
    """It is what the view gives, once sent as JSON, and what any other deal of the secrets gives."""
    seen = env.observe(f"player_{seat}")
    assert seen in env.observation_space(f"player_{seat}")
    twin = match.state.resample(seat, rng)
    for shown, legal in ((json.loads(json.dumps(view)), match.legal(seat)), (twin.view(seat), twin.legal(seat))):
        assert data_equivalence(
            env.encode(shown, seat, legal if seat in match.waiting[:1] else [])[0], seen, exact=True
        )
    return seen["observation"]


@pytest.mark.parametrize("game", TERMS)
def test_actions_keep_their_meaning_and_observations_come_from_the_view(game, walk, tmp_path):
    rng, met = Random(1), defaultdict(bool)
    for seed, (players, options) in enumerate(TERMS[game]):
        pack = changed_pack(game, tmp_path / "pack") if options == "pack" else None
        options = {} if pack else options
        env = tablee.rl.env(game, players, options, pack)
        named = {int(at[place]): (name, place) for name, at in env.actions.items() for place in np.ndindex(at.shape)}
        for seat in (seat for again in range(3 if pack else 1) for seat in walk(env, seed + 100 * again)):
            match, anyone = env.match, rng.randrange(players)
            view = match.view(seat) | {"usual": options.get("stake", 2)}
            check_actions(game, env, named, match, seat, view)
            seen = check_observation(env, match, anyone, view if anyone == seat else match.view(anyone), rng)
            for name, at in env.features.items():
                met[name] = met[name] or seen[at].any()
        for seat in range(players):
            check_observation(env, env.match, seat, env.match.view(seat), rng)
    assert [name for name, found in met.items() if not found] == []

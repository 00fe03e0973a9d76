"""Positions that are set up by hand, and the numbers that docs/environments.md gives for them."""

import archimage_scene
import dilemme_council
import fourberies_scene
import fuyez_scene
import numpy as np
from dilemme_packs import dilemma, event, side, write
from fourberies_scene import tragedy, troupe
from pytest import approx  # noqa: PT013

import tablee.rl


class Seen:
    def __init__(self, env, match, seat):
        self._env = env
        seen, self._moves = env.encode(match.view(seat), seat, [move.as_json() for move in match.legal(seat)])
        self._numbers = seen["observation"]

    def __getitem__(self, name):
        return self._numbers[self._env.features[name]]

    def marked(self, name):
        return [tuple(place) if len(place) > 1 else place[0] for place in np.argwhere(self[name]).tolist()]

    def moves(self, name):
        """By place in the segment, the arguments of each allowed move."""
        actions = self._env.actions[name].ravel().tolist()
        return {place: self._moves[action].args for place, action in enumerate(actions) if action in self._moves}


def test_fourberies():
    mine = troupe(ecus=20, actors="tragedian-3 tragedian-3 comedian-1", requests="tragedians", spent=[2, 8], managers=1)
    cities = {3: "comedian-5 tragedian-1 purse-2 purse-3 tragedian-1"}
    scene = fourberies_scene.Scene(troupe(ecus=30), mine, troupe(ecus=0), needle=tragedy(2), cities=cities)
    seen = Seen(tablee.rl.env("fourberies", 3), scene.match, 1)
    assert (seen["needle"], seen.marked("mood"), seen.marked("first_seat")) == (approx(-2 / 5), [1], [2])
    assert seen["ecus"] == approx([20 / 40, 0, 30 / 50])
    assert seen["lead"] == approx(-10 / 20)
    assert seen["balance"] == approx([5 / 10, 0, 0])
    assert seen["on_stage"] == approx([1 / 3, 0, 0])
    assert seen["actors"][0] == approx([1 / 2, 0, 0, 0, 0, 0, 0, 2 / 3, 0, 0])
    assert seen.marked("spent") == [(0, 1), (0, 7)]
    assert seen["cities"][2].nonzero()[0].tolist() == [4, 5, 18, 19]
    assert seen["city_worth"][2] == approx([2 / 7, 5 / 10, 5 / 10])
    requests = scene.match.view(1)["pack"]["requests"]
    place, pays = sorted(requests).index("tragedians"), 2 * requests["tragedians"]["pays"]
    assert (seen.marked("own_requests"), seen["own_worth"][place]) == ([place], approx(pays / (pays + 5)))
    assert list(seen.moves("travel")) == [0, 2, 3, 4, 5, 6]


def test_archimage():
    scene = archimage_scene.Scene(archimage_scene.NOTHING, archimage_scene.PRINCE, archimage_scene.DONJON)
    scene.play("open 2, match, sit-out, lead 2, bet 4")
    seen = Seen(tablee.rl.env("archimage", 3), scene.match, 0)
    assert (seen.marked("asking"), seen.marked("round"), seen["deals_left"]) == ([3], [1], approx(0.9))
    assert [seen["pot"], seen["to_call"], seen["pot_odds"]] == approx([8 / 28, 4 / 24, 4 / 12])
    assert (seen.marked("dealer"), seen.marked("leader"), seen.marked("strongest")) == ([2], [1], [1])
    assert seen.marked("status") == [(0, 1), (1, 1), (2, 2)]
    assert seen["chips"] == approx([198 / 398, 194 / 394, 200 / 400])
    assert (seen["bet"], seen["paid"]) == (approx([0, 4 / 24, 0]), approx([2 / 22, 2 / 22, 0]))
    assert seen.marked("rank") == [(0, 18), (1, 16), (2, 18)]  # a trio is 17th, and nothing 19th
    assert seen.marked("cards") == [(0, 28), (0, 37), (0, 38), (1, 9), (1, 19), (1, 29)]
    # The least raise, to 8; a call of 4 then half of 12, and all of 12. All in is over the pot limit.
    assert seen.moves("wager") == {0: {"amount": 8}, 1: {"amount": 10}, 2: {"amount": 16}}


def test_two_sizes_that_come_to_one_amount_are_both_allowed():
    scene = archimage_scene.Scene(archimage_scene.PRINCE, archimage_scene.DONJON).play("open 2, match, lead 1")
    seen = Seen(tablee.rl.env("archimage", 2), scene.match, 1)
    assert seen.moves("wager") == {0: {"amount": 2}, 1: {"amount": 2}, 2: {"amount": 4}}


def test_an_accusation_can_be_made_or_declined():
    usurper = "crown-white crown-red crown-blue sword-white sword-red lance-white lance-red"
    accuser = "tower-white tower-red tower-blue sword-blue sword-green lance-blue lance-green"
    scene = archimage_scene.Scene(usurper, accuser).enter().idle()
    seen = Seen(tablee.rl.env("archimage", 2), scene.match, 1)
    assert (seen.marked("asking"), seen.moves("accuse"), seen.moves("pass")) == ([5], {0: {}}, {0: {}})


def test_fuyez():
    scene = fuyez_scene.Scene(
        """
        .  #  ┌  .  .
        .  .  ├0 ─1 .
        .  .  │  .  .
        """,
        floor=3,
    )
    scene.wait(15)
    seen = Seen(tablee.rl.env("fuyez", 2, scene.options), scene.match, 0)
    assert seen["sand"] == approx([45 / 60, 45 / 75])
    assert seen.marked("pawns") == [(0, 12, 2), (1, 12, 3)]
    assert (seen.marked("exit"), seen.marked("walls"), seen.marked("doomed")) == ([(20, 2)], [(13, 1)], [11])
    assert seen.marked("ground") == list(range(11, 21))
    assert seen["around"].tolist() == [[0, 1, 1, 0], [0, 1, 0, 1], [1, 0, 1, 0], [0, 0, 0, 0], [1, 1, 1, 0]]
    assert seen["paths"][13, 2].tolist() == [0, 1, 1, 0]
    assert (seen["to_exit"], seen["safety"], seen["friend"]) == (approx([8 / 20] * 2), approx([0, 0]), approx([1, 0]))
    assert seen.moves("move") == {0: {"row": 5, "column": 2}, 2: {"row": 3, "column": 2}}
    assert seen.moves("grab") == {0: {"seat": 1}}


def test_a_card_with_no_place_in_sight_goes_to_the_nearest():
    picture = "\n".join([". . │ . .", *[". . . . ."] * 15, "╷0 . . . ."])
    scene = fuyez_scene.Scene(picture, distance=30, deck=["straight"])
    env = tablee.rl.env("fuyez", 1, scene.options)
    seen = Seen(env, scene.match, 0)
    assert ({move["row"] for move in seen.moves("rotate").values()}, seen.moves("out_of_sight")) == ({0}, {})
    scene.play(0, "draw")
    seen = Seen(env, scene.match, 0)
    assert (seen.moves("lay"), seen.moves("out_of_sight")) == ({}, {0: {"row": 15, "column": 2, "paths": "NS"}})


def test_dilemme(tmp_path):
    aye = {"steps": [{"wealth": 2}], "hints": ["+wealth"]}
    nay = {"steps": [{"morale": -1}], "hints": ["-morale"]}
    choices = [side("pay", [{"coins": -3}, {"wealth": 1}]), side("levy", [{"power": 1, "to": "each"}])]
    pack = dilemme_council.story(dilemma("tax", aye, nay), event("toll", chooser="leader", choice=choices))
    env = tablee.rl.env("dilemme", 4, pack=write(tmp_path, pack))
    council = dilemme_council.Council(pack)
    council.vote("aye 2, nay 1")
    seen = Seen(env, council.match, 1)
    assert seen.marked("hints") == [(0, 1, 0), (1, 2, 1)]
    assert (seen.marked("stance"), seen.marked("leader"), seen.marked("moderator")) == ([(0, 1), (3, 0)], [3], [2])
    assert (seen["votes"], seen["stake"]) == (approx([2 / 10, 1 / 9]), approx([1 / 9, 0, 0, 2 / 10]))
    assert [seen["own_power"], seen["own_coins"], seen["stability"]] == approx([7 / 15, 10 / 20, 0])

    council.vote("pass, pass")  # wealth rises by 2, and by 1 for its momentum
    seen = Seen(env, council.match, 0)
    assert (seen["rows"], seen.marked("momentum")) == (approx([0, 3 / 8, 0, 0, 0]), [1])
    assert (seen["stability"], seen.marked("markers")[:2]) == (approx(3 / 8), [(0, 8), (1, 11)])
    assert seen.marked("event") == [(0, 1), (0, 8), (1, 13)]
    assert seen["event"][0, 8] == approx(-3 / 6)


def test_amounts_above_forty_are_left_out(tmp_path):
    council = dilemme_council.Council()
    council.state.houses[0].power = 45
    seen = Seen(tablee.rl.env("dilemme", 4, pack=write(tmp_path, dilemme_council.story())), council.match, 0)
    assert [move["power"] for move in seen.moves("vote").values()] == 2 * list(range(1, 41))

"""What `hard` does with its time: it foresees rivals who think, and imagines wiser habits."""

from random import Random

import pytest
from fourberies_scene import Scene, comedy, troupe
from pack_folders import copied_pack, edit

import tablee
from tablee.bots.search import Search, dealt_anew
from tablee.engine import Move, Rng
from tablee.engine.match import seen_by
from tablee.games.fourberies.judgement.guide import FourberiesGuide
from tablee.games.fourberies.judgement.rule_of_thumb import rule_of_thumb

NOTHING = dict.fromkeys(range(1, 9), "")


def guide_with(milliseconds, state, seat, rng):
    guide = FourberiesGuide(dealt_anew(state, seat, rng), seat)
    guide.prepare(milliseconds, lambda world, rival, _: rule_of_thumb(world, rival, rng), rng)
    return guide


def habit(milliseconds, scene, seed=1):
    rng, state = Rng.seeded(seed), scene.match.state
    return guide_with(milliseconds, state, 0, rng).habit(state, 0, rng)


def lure():
    """The big purse wins and the small one ties. Seat 1 gains nothing from the acrobats, which only habit fancies."""
    return Scene(
        troupe(ecus=10, spent=(4,)),
        troupe(ecus=0, spent=(1, 2, 3, 5, 7, 8)),
        troupe(ecus=12, spent=(2, 4, 6)),
        cities=NOTHING | {2: "purse-2", 4: "cat fox magpie ox horse monkey", 6: "purse-3"},
        season=2,
        deck="",
        request_deck="",
    )


def test_it_leaves_a_purse_to_a_rival_who_thinks_and_normal_does_not():
    match = lure().match
    assert tablee.new_bot("normal", 1).choose(match, 0) == Move("travel", city=6)
    assert tablee.new_bot("hard", 1).choose(match, 0) == Move("travel", city=2)


def test_it_foresees_the_same_of_a_rival_who_has_chosen_whatever_the_choice():
    match = lure().match
    match.play(1, Move("travel", city=4))
    for table in (match, seen_by(match, 0, Random(1))):
        assert tablee.new_bot("hard", 1).choose(table, 0) == Move("travel", city=2)


def test_its_imagined_self_prefers_a_safe_purse_to_one_that_all_rivals_want():
    rival = troupe(spent=(1, 2, 3, 4, 5, 7))
    scene = Scene(troupe(requests="comedy tragedy stars"), rival, rival, cities=NOTHING | {2: "purse-2", 6: "purse-3"})
    assert {habit(1000, scene, seed) for seed in range(8)} == {Move("travel", city=2)}


def test_its_imagined_seats_move_the_needle_for_a_request_and_leave_the_table_as_it_was():
    # Nobody has an actor, so only the request makes the mood matter.
    scene = Scene(troupe(acrobats="monkey", requests="tragedy"), needle=comedy(2), before_show=True)
    before = scene.match.state.save()
    assert habit(50, scene) == Move("pass")
    assert habit(1000, scene) == Move("monkey", toward="tragedy", steps=2)
    assert scene.match.state.save() == before


@pytest.mark.parametrize(("players", "power"), [(2, "horse"), (3, "ox"), (4, "cat"), (5, "horse")])
def test_its_guide_plays_whole_matches(tmp_path, players, power):
    pack = copied_pack(tmp_path)
    edit(pack / "encounters.toml", f'power = "{power}"\ncopies = 1', f'power = "{power}"\ncopies = 8')
    match, rng = tablee.new_match("fourberies", players, seed=1, pack=pack), Rng.seeded(1)
    while not match.over:
        seat = match.waiting[0]
        move = rule_of_thumb(match.state, seat, rng)
        if seat == 0:
            move = Search(guide_with(1000, match.state, seat, rng), rng).best(move, 200)
        match.play(seat, move)
    assert f"{power}-used" in {event["key"] for event in match.events(None)}

from collections import Counter
from random import Random

import pytest
from fourberies_scene import Scene, comedy, tragedy, troupe
from pack_folders import add_request, copied_pack, edit

import tablee
from tablee.bots.searching import SearchBot
from tablee.engine import Rng
from tablee.engine.match import seen_by


def choice(level, scene, seat=0, seed=1):
    return tablee.as_json(tablee.new_bot(level, seed).choose(scene.match, seat))


def last_round(*troupes, **table):
    return Scene(*troupes, season=2, deck="", **table)


def test_it_robs_the_rival_who_would_win_and_easy_robs_the_richest():
    # After the show seat 0 has 12 + 1, seat 1 has 5, and seat 2 has 2 + 1 + 5 + 5 unless it is robbed.
    scene = last_round(
        troupe(ecus=12),
        troupe(ecus=5),
        troupe(ecus=2, actors="comedian-4"),
        needle=comedy(5),
        cities={1: "tragedian-2", 2: "", 3: ""},
        request_deck="",
    ).travel(1, 2, 3)
    assert choice("normal", scene) == {"type": "steal", "seat": 2}
    assert choice("easy", scene) == {"type": "steal", "seat": 1}


def test_it_gives_up_ecus_to_ruin_the_leader_and_easy_does_not():
    # With comedy the show leaves 10 + 1 + 5 against 8 + 1 + 5 + 5; with tragedy, 10 against 8.
    scene = Scene(
        troupe(ecus=10, actors="comedian-1", acrobats="monkey"),
        troupe(ecus=8, actors="comedian-4"),
        needle=comedy(2),
        season=2,
        before_show=True,
    )
    assert choice("normal", scene) == {"type": "monkey", "toward": "tragedy", "steps": 2}
    assert choice("easy", scene) == {"type": "pass"}


def test_it_sails_to_the_only_purse_that_wins():
    cities = dict.fromkeys(range(1, 9), "") | {2: "purse-1", 6: "purse-3"}
    rival = troupe(ecus=5, spent=(2, 6))
    scene = last_round(troupe(ecus=3), rival, rival, cities=cities, request_deck="")
    assert choice("normal", scene) == {"type": "travel", "city": 6}


def test_it_keeps_clear_of_its_friendly_troupe():
    cities = dict.fromkeys(range(1, 9), "") | {2: "purse-2", 7: "purse-3 purse-3"}
    scene = last_round(troupe(ecus=3), troupe(ecus=4, spent=(2, 7)), players=2, cities=cities, request_deck="")
    assert choice("normal", scene) == {"type": "travel", "city": 2}


def test_it_plays_for_ecus_when_the_match_is_lost():
    scene = Scene(troupe(requests="comedy tragedy"), troupe(ecus=900), needle=tragedy(2), season=2, before_show=True)
    assert choice("normal", scene)["request"] == "tragedy"


def test_it_knows_what_a_designers_request_will_pay_at_the_next_show(tmp_path):
    # Nobody has an acrobat yet, so `comedy` pays 7 more now. But each that is hired later pays 40.
    pack = copied_pack(tmp_path)
    add_request(pack, 'pays = 40\nper = { count = "acrobats" }', "circus")
    scene = Scene(troupe(requests="circus comedy", ecus=3), needle=comedy(1), before_show=True, pack=pack)
    assert choice("normal", scene)["request"] == "circus"


def test_normal_chooses_the_same_for_a_seed_whatever_it_cannot_know():
    match, rng, easy = tablee.new_match("fourberies", 4, seed=3), Random(3), tablee.new_bot("easy", 3)
    asked = Counter()
    while not match.over:
        seat = match.waiting[-1]  # so that seat 0 finds the secret choices of the others already made
        asking = match.view(None)["asking"]
        if seat == match.waiting[0] and asked[asking] < 2:
            asked[asking] += 1
            tables = (match, seen_by(match, seat, rng), seen_by(match, seat, rng))
            assert len({tablee.new_bot("normal", 5).choose(table, seat) for table in tables}) == 1
        match.play(seat, easy.choose(match, seat))
    assert set(asked) == {"acrobats", "travel", "steal", "court", "discard", "show"}


def play(match, milliseconds=1):
    """Search bots in every seat. `match.play` refuses any move that is not legal."""
    bots = [SearchBot(Rng.seeded(seat), milliseconds) for seat in range(match.players)]
    while not match.over:
        seat = match.waiting[0]
        match.play(seat, bots[seat].choose(match, seat))
    return match


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_search_bots_play_whole_matches(players):
    assert play(tablee.new_match("fourberies", players, seed=players)).result.winners


@pytest.mark.parametrize("power", ["ox", "horse", "magpie", "monkey", "cat", "fox"])
def test_they_play_a_pack_that_is_full_of_one_acrobat(tmp_path, power):
    pack = copied_pack(tmp_path)
    edit(pack / "encounters.toml", f'power = "{power}"\ncopies = 1', f'power = "{power}"\ncopies = 16')
    match = play(tablee.new_match("fourberies", 3, seed=1, pack=pack))
    assert f"{power}-used" in {event["key"] for event in match.events(None)}


def test_bots_with_the_same_table_before_them_do_not_all_sail_to_one_city():
    # Every seat is in the same position in round 1, so a search with fixed beliefs would give one answer.
    piles = 0
    for seed in range(6):
        match = tablee.new_match("fourberies", 4, seed)
        piles += len({tablee.new_bot("normal", 4 * seed + seat).choose(match, seat) for seat in range(4)}) == 1
    assert piles <= 3


def test_a_small_search_beats_easy():
    wins = 0
    for seed in range(24):
        match, seat = tablee.new_match("fourberies", 4, seed), seed % 4
        search, easy = SearchBot(Rng.seeded(seed), 3), tablee.new_bot("easy", seed)
        while not match.over:
            asked = match.waiting[0]
            match.play(asked, (search if asked == seat else easy).choose(match, asked))
        wins += seat in match.result.winners
    assert wins >= 12  # a bot no better than `easy` does so once in a hundred tries

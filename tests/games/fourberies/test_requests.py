import pytest
from fourberies_scene import Scene, comedy, tragedy, troupe
from pack_folders import add_request, copied_pack

MIXED = "comedian-1 comedian-1 comedian-2 tragedian-4 tragedian-5"

# A request, what it pays, and the position: seat 0's troupe, its two rivals' and the needle.
CASES = [
    ("comedians", 6, {"actors": MIXED}),
    ("comedians", 0, {"actors": "tragedian-1"}),
    ("tragedians", 4, {"actors": MIXED}),
    ("tragedians", 0, {"actors": "comedian-1"}),
    ("unwanted", 4, {"actors": MIXED, "needle": comedy(1)}),
    ("unwanted", 6, {"actors": MIXED, "needle": tragedy(1)}),
    ("unwanted", 0, {"actors": "comedian-1", "needle": comedy(1)}),
    ("level-1", 6, {"actors": "comedian-1 tragedian-1 comedian-2"}),
    ("level-1", 0, {"actors": "comedian-2"}),
    ("level-2", 6, {"actors": "comedian-2 tragedian-2 comedian-3"}),
    ("level-2", 0, {"actors": "comedian-1"}),
    ("level-3", 6, {"actors": "comedian-3 tragedian-3 comedian-4"}),
    ("level-3", 0, {"actors": MIXED}),
    ("stars", 6, {"actors": MIXED}),
    ("stars", 0, {"actors": "comedian-3"}),
    ("variety", 8, {"actors": MIXED + " tragedian-2"}),
    ("variety", 0, {}),
    ("pairs", 6, {"actors": MIXED}),
    ("pairs", 0, {"actors": "comedian-1 comedian-2"}),
    ("acrobats", 4, {"acrobats": "ox", "used": "fox"}),
    ("acrobats", 0, {"actors": MIXED}),
    ("managers", 6, {"managers": 2, "rivals": troupe(managers=1)}),
    ("managers", 0, {"rivals": troupe(managers=1)}),
    ("voyages", 3, {"spent": [1, 4, 8]}),
    ("voyages", 0, {"rivals": troupe(spent=[1])}),
    ("passion", 8, {"needle": tragedy(4)}),
    ("passion", 2, {"needle": comedy(1)}),  # the needle is never on 0, so it always pays
    ("secrets", 6, {"others": "few even"}),
    ("secrets", 0, {}),
    ("comedy", 7, {"needle": comedy(3)}),
    ("comedy", 0, {"needle": tragedy(1)}),
    ("tragedy", 7, {"needle": tragedy(3)}),
    ("tragedy", 0, {"needle": comedy(1)}),
    ("flop", 8, {"actors": "comedian-2 tragedian-3", "needle": comedy(1)}),
    ("flop", 0, {"actors": "comedian-2 tragedian-3", "needle": tragedy(1)}),
    ("flop", 0, {"actors": "comedian-2 tragedian-2"}),
    ("even", 14, {"actors": "comedian-2 tragedian-2"}),
    ("even", 0, {"actors": "comedian-2 tragedian-3"}),
    ("even", 0, {"actors": "comedian-3 tragedian-2"}),
    ("even", 0, {}),
    ("crowd", 8, {"actors": "comedian-1"}),
    ("crowd", 8, {"actors": "comedian-1", "rivals": troupe(actors="comedian-5")}),
    ("crowd", 0, {"actors": "comedian-5", "rivals": troupe(actors="comedian-1 comedian-1")}),
    ("few", 8, {"rivals": troupe(actors="comedian-1")}),
    ("few", 8, {"actors": "comedian-5", "rivals": troupe(actors="comedian-1")}),
    ("few", 0, {"actors": "comedian-1"}),
    ("purist", 8, {"actors": "tragedian-1 tragedian-4"}),
    ("purist", 0, {"actors": "tragedian-4"}),
    ("purist", 0, {"actors": MIXED}),
    ("poorest", 10, {"ecus": 2}),
    ("poorest", 10, {"ecus": 3}),
    ("poorest", 0, {"ecus": 4}),
]


def pays(request_id, needle=1, rivals=None, others="", pack=None, **mine):
    troupes = [troupe(requests=f"{request_id} {others}", **mine), *[rivals or troupe()] * 2]
    scene = Scene(*troupes, needle=needle, before_show=True, pack=pack)
    return scene.play(0, "show", comedians=0, request=request_id).paid("request")[0]


@pytest.mark.parametrize(("request_id", "ecus", "position"), CASES)
def test_each_request_pays_what_it_says(request_id, ecus, position):
    assert pays(request_id, **position) == ecus


def test_every_request_of_the_pack_has_its_cases():
    assert {case[0] for case in CASES} == set(Scene().view["pack"]["requests"])


def test_a_new_request_needs_no_code(tmp_path):
    pack = copied_pack(tmp_path)
    add_request(
        pack,
        """pays = 5
        per = { count = "actors", kind = "wanted", levels = [3, 4, 5] }
        when = [{ king = "tragedy" }, { count = "ecus", at_most = 10 }]""",
    )
    assert pays("new", actors=MIXED, needle=tragedy(2), ecus=10, pack=pack) == 10
    assert pays("new", actors=MIXED, needle=tragedy(2), ecus=11, pack=pack) == 0
    assert pays("new", actors="comedian-5", needle=comedy(2), pack=pack) == 0


def test_a_request_per_point_of_balance_never_takes_ecus_away(tmp_path):
    pack = copied_pack(tmp_path)
    add_request(pack, 'pays = 2\nper = { count = "balance" }')
    assert [pays("new", actors=actor, pack=pack) for actor in ("comedian-4", "tragedian-4")] == [8, 0]

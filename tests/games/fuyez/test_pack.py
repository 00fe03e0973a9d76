from random import Random

import pytest
from fuyez_scene import Scene
from pack_folders import edit

import tablee
from tablee.catalog.games import find_game
from tablee.catalog.packs import copy_default_pack
from tablee.games.fuyez.judgement.guide import FuyezGuide
from tablee.testing import check_game


@pytest.fixture
def pack(tmp_path):
    copy_default_pack(find_game("fuyez"), tmp_path / "pack")
    return tmp_path / "pack"


def add_effect(pack, steps, name="new", copies=1):
    words = '{ fr = "Nouveau", en = "New" }'
    with (pack / "effects.toml").open("a", encoding="utf-8") as file:
        file.write(
            f'\n[[effect]]\nid = "{name}"\nname = {words}\ntext = {words}\ncopies = {copies}\nsteps = [{steps}]\n'
        )


def test_a_new_effect_needs_no_code(pack):
    add_effect(
        pack, '{ do = "pull", which = "own", times = 2 }, { do = "sink", which = "farthest" }, {do="sand", amount=-3}'
    )
    scene = Scene(". │ │ . .\n. │ │ . .\n. │1 │0 . .", deck=["new"], pack=pack)
    scene.play(0, "draw")
    assert scene.offered(0, "pull") == {"C1"}
    scene.play(0, "pull", "C1", seat=0)
    scene.play(0, "pull", "C2", seat=0)
    scene.play(0, "pick", "C0")
    assert (scene.pawns, "C0" in scene.cards, scene.seconds, scene.view["actions"]) == (["C2", "B0"], False, 30, 1)
    assert scene.view["effects"]["new"]["name"] == {"fr": "Nouveau", "en": "New"}


@pytest.mark.parametrize(("which", "cards"), [("under", {"B0": "N", "C0": "W"}), ("all", {"B0": "W", "C0": "W"})])
def test_a_spin_may_turn_the_card_under_the_pawn_or_all_of_them(pack, which, cards):
    add_effect(pack, f'{{ do = "spin", which = "{which}", amount = -1 }}')
    scene = Scene(". ╵ ╵0 . .", deck=["new"], pack=pack)
    scene.play(0, "draw")
    assert scene.cards == cards


def test_a_pack_full_of_long_effects_passes_the_kit(pack):
    add_effect(pack, '{do="lay", amount=4, times=2}, {do="wall", times=5}, {do="pull", which="other"}', "one", 9)
    add_effect(pack, '{do="pull", times=5}, {do="sink"}, {do="actions", amount=-6}, {do="sand", amount=-2}', "two", 9)
    check_game("fuyez", players=[1, 3], options={"distance": 4, "mode": "coop"}, pack=pack, matches=2, depth=0.05)


def test_hard_races_on_cards_that_its_network_never_saw(pack):
    add_effect(pack, '{do="actions", amount=6}, {do="lay", amount=4, times=2}, {do="wall", times=3}', "one", 20)
    add_effect(pack, '{do="pull", times=2}, {do="next-turn", amount=6}, {do="sand", amount=-6}', "two", 20)
    match = tablee.new_match("fuyez", 5, 1, {"distance": 60, "placement": "loose"}, pack=pack)
    bot, rng, stages = tablee.new_bot("easy", 1), Random(1), set()
    for _ in range(40):
        seat, state = match.waiting[0], match.state.resample(None, rng)
        stages.add(state.stage)
        match.play(seat, FuyezGuide(state, seat).suited_to(1000).favourite(bot.choose(match, seat)))
    assert stages >= {"act", "lay", "pull"}


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        ('{ do = "snad", amount = 1 }', "did you mean sand"),
        ('{ do = "sand" }', 'steps 1: "sand" needs an `amount` from -6 to 6, but not 0'),
        ('{ do = "wall" }, { do = "lay", amount = 5 }', 'steps 2: "lay" needs an `amount` from 1 to 4'),
        ('{ do = "wall", amount = 2 }', '"wall" takes no `amount`'),
        ('{ do = "sink", which = "own" }', "nearest, farthest"),
        ("", "at least 1"),
    ],
)
def test_a_bad_step_is_refused_with_its_file_and_entry(pack, steps, cause):
    add_effect(pack, steps)
    with pytest.raises(ValueError, match=rf'effects.toml: effect 10 \("new"\).*{cause}'):
        tablee.new_match("fuyez", 2, pack=pack)


@pytest.mark.parametrize("name", ["rope", "Bend"])
def test_two_cards_cannot_share_an_id(pack, name):
    add_effect(pack, '{ do = "wall" }', name)
    with pytest.raises(ValueError, match=f"already called {name.lower()}"):
        tablee.new_match("fuyez", 2, pack=pack)


def test_a_shape_is_listed_once(pack):
    edit(pack / "terrain.toml", '"bend"', '"straight"')
    with pytest.raises(ValueError, match="terrain 2: straight is listed twice"):
        tablee.new_match("fuyez", 2, pack=pack)


def test_a_maze_needs_10_terrain_cards(pack):
    (pack / "terrain.toml").write_text('[[terrain]]\nshape = "bend"\ncopies = 9\n', "utf-8")
    with pytest.raises(ValueError, match="9 cards are too few"):
        tablee.new_match("fuyez", 2, pack=pack)

import pytest
from pack_folders import edit
from playing import play_out

import tablee
from tablee.catalog.packs import copy_default_pack, load_pack
from tablee.games.archimage import GAME
from tablee.games.archimage.rules.cards import card_numbers, card_set
from tablee.games.archimage.rules.reading import Reading

KEEP = '{ fr = "Donjon", en = "Keep", gender = "m" }'


@pytest.fixture
def pack(tmp_path):
    copy_default_pack(GAME, tmp_path)
    return tmp_path


def test_the_thirty_sets_have_different_names():
    names = tablee.new_match("archimage", 2, 1).view(None)["names"]
    assert [len({name[language] for name in names.values()}) for language in ("fr", "en")] == [34, 34]


@pytest.mark.parametrize(
    ("entry", "beside", "fr", "en"),
    [
        ('fr = "Ruines", en = "Ruins", gender = "F", plural = true', "crown-red", "des Ruines royales", "royal Ruins"),
        (
            'fr = "Ruines", en = "Ruins", gender = "f", plural = true',
            "sign-red sign-blue sign-green",
            "des Ruines alliées à un Apprenti",
            "Ruins allied to an Apprentice",
        ),
        ('fr = "Faculté", en = "University", gender = "f", article = "a"', "", "une Faculté", "a University"),
    ],
)
def test_a_pack_renames_a_set_and_the_words_around_it_agree(pack, entry, beside, fr, en):
    edit(pack / "names.toml", KEEP, f"{{ {entry} }}")
    reading = Reading(card_set(card_numbers(f"tower-red tower-blue tower-green {beside}".split())))
    assert load_pack(GAME, pack).content.say(reading) == {"fr": fr, "en": en}


def test_a_match_speaks_with_its_pack(pack):
    edit(pack / "names.toml", 'fr = "Ost"', 'fr = "Bataillon"')
    match = play_out(tablee.new_match("archimage", 6, 1, {"deals": 3, "limit": "fixed"}, pack=pack), "easy")
    said = {event["args"].get("hand_fr") for event in match.events(None)}
    assert "un Bataillon" in said
    assert "un Ost" not in said


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (f"trio = {KEEP}", "", "names.toml: tower: missing `trio`"),
        (KEEP, KEEP.replace('"m"', '"n"'), 'names.toml: tower: trio: gender: unknown word "n"'),
        (KEEP, KEEP.replace("Keep", " "), "names.toml: tower: trio: en: expected some text"),
        ("[tower]", "[towers]", "did you mean tower"),
    ],
)
def test_a_faulty_pack_is_refused_by_file_and_entry(pack, old, new, cause):
    edit(pack / "names.toml", old, new)
    with pytest.raises(ValueError, match=cause):
        tablee.new_match("archimage", 2, 1, pack=pack)

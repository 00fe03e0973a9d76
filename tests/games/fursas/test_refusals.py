import pytest
from fursas_evening import ANA, BEN, GM, Evening


@pytest.mark.parametrize(
    ("seat", "kind", "args", "reason"),
    [
        (ANA, "call", {"seats": [BEN]}, "gm-only"),
        (ANA, "reward", {"seat": ANA}, "gm-only"),
        (ANA, "scene", {}, "gm-only"),
        (ANA, "end", {}, "gm-only"),
        (ANA, "notes", {"text": "x"}, "gm-only"),
        (ANA, "correct", {"reserve": "common", "count": 5}, "gm-only"),
        (ANA, "correct-roll", {"test": 1, "faces": [9]}, "gm-only"),
        (ANA, "declare", {"private": True}, "gm-only"),
        (ANA, "declare", {"hidden": True}, "gm-only"),
        (ANA, "amend", {"test": 1, "hidden": False}, "gm-only"),
        (ANA, "effect", {"kind": "situation", "name": "Luck", "value": 9}, "gm-only"),
        (ANA, "effect", {"kind": "constant", "name": "Luck", "value": 1, "test": 1}, "gm-only"),
        (ANA, "declare", {"seat": BEN}, "not-your-character"),
        (ANA, "leave", {"seat": BEN}, "not-your-character"),
        (BEN, "roll", {"test": 1}, "not-your-test"),
        (BEN, "effect", {"kind": "range", "value": -9, "test": 1}, "not-your-test"),
        (ANA, "return", {}, "already-here"),
        (ANA, "save", {"what": "  ", "base": 3}, "name-empty"),
        (ANA, "declare", {"what": "Swim", "save": True}, "base-needed"),
        (ANA, "forget", {"what": "Swim"}, "not-saved"),
        (ANA, "declare", {"base": 100}, "bad-argument"),
        (ANA, "declare", {"base": True}, "bad-argument"),
        (ANA, "declare", {"what": "x" * 41}, "bad-argument"),
        (ANA, "character", {"name": "\ud800"}, "bad-argument"),
        (ANA, "character", {"name": "a\nb"}, "text-unprintable"),
        (ANA, "declare", {"modifiers": [{"value": 1, "name": "\x1b[2J"}]}, "text-unprintable"),
        (ANA, "declare", {"modifiers": [{"value": 0}]}, "modifier-of-zero"),
        (GM, "notes", {"text": "\x00"}, "text-unprintable"),
        (GM, "leave", {}, "gm-stays"),
        (GM, "call", {"seats": [GM]}, "players-only"),
        (GM, "call", {"seats": [3]}, "bad-seat"),
        (GM, "reward", {"seat": 8}, "bad-seat"),
        (GM, "declare", {"seat": ANA, "private": True}, "figures-are-the-gms"),
        (GM, "amend", {"test": 1, "waived": [77]}, "effect-gone"),
        (GM, "effect", {"kind": "situation", "value": -1}, "name-empty"),
        (GM, "effect", {"kind": "situation", "name": "Fog"}, "modifier-of-zero"),
        (GM, "effect", {"kind": "ability", "name": "Rage", "value": -1}, "bad-raises"),
        (GM, "effect", {"kind": "ability", "name": "Rage", "on": 5}, "bad-seat"),
        (GM, "effect", {"kind": "ability", "name": "Rage", "figure": "Ogre"}, "figures-are-the-gms"),
    ],
)
def test_each_refusal_gives_its_reason_and_changes_nothing(seat, kind, args, reason):
    evening = Evening()
    assert evening.declare(ANA) == 1
    assert evening.refused(seat, kind, **args) == reason


def test_sheets_and_effects_have_a_size():
    evening = Evening()
    for number in range(24):
        evening.play(ANA, "save", what=str(number), base=1)
    assert evening.refused(ANA, "save", what="one more", base=1) == "sheet-full"
    evening.play(ANA, "save", what="23", base=2)
    for _ in range(12):
        evening.effect("range", -1)
    assert evening.refused(GM, "effect", kind="range", name="Far", value=-1) == "too-many-effects"


def test_a_text_is_tidied_as_names_are_and_notes_keep_their_lines():
    evening = Evening()
    evening.play(ANA, "character", name=" \u202eDon\u2028 Diego ")
    evening.play(GM, "notes", text="Orsa\n\thas the map")
    assert (evening.view()["people"][ANA]["character"], evening.view()["notes"]) == ("Don Diego", "Orsa\n\thas the map")
    assert evening.refused(ANA, "save", what="\u202e", base=8) == "name-empty"

"""A pack and a lesson as release 0.1 had them must go on loading. Never regenerate them: add one for a new format."""

from pathlib import Path

from playing import play_out

import tablee
from tablee.catalog.games import find_game
from tablee.catalog.lessons import load_lesson
from tablee.catalog.packs import load_any_pack

FIXTURES = Path(__file__).parents[1] / "fixtures"


def test_a_pack_of_format_1_plays():
    game, pack = load_any_pack(FIXTURES / "pack-format-1")
    assert (game.id, len(pack.content.effects)) == ("fuyez", 9)
    assert play_out(tablee.new_match("fuyez", 2, seed=1, pack=FIXTURES / "pack-format-1")).over


def test_a_lesson_of_format_1_plays():
    assert len(load_lesson(find_game("fursas"), FIXTURES / "lesson-format-1", "fr")["steps"]) == 17

import re
from pathlib import Path

import pytest

from tablee import text
from tablee.catalog.games import find_game, game_ids
from tablee.testing.languages import keys_in

WEB = Path(__file__).parents[2] / "web" / "src"


def test_the_shared_messages_are_the_same_in_both_languages():
    assert keys_in("en", text.SHARED_LOCALES) == keys_in("fr", text.SHARED_LOCALES)


@pytest.mark.parametrize("folder", ["shell", "parts", "boards", *(f"games/{game}" for game in game_ids())])
def test_each_message_that_the_page_names_exists(folder):
    sources = [file.read_text("utf-8") for file in (WEB / folder).rglob("*") if file.suffix in (".ts", ".svelte")]
    named = {key for source in sources for key in re.findall(r'\bt\("([\w-]+)"', source)}
    known = keys_in("fr", text.SHARED_LOCALES) | {"game-title", "game-pitch", "game-credits"}
    if folder.startswith("games/"):
        known |= keys_in("fr", find_game(folder.removeprefix("games/")).locales)
    assert named
    assert named - known == set()

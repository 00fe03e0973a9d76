import re
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_the_shared_layer_names_no_game():
    games = [folder.parent.name for folder in (ROOT / "src/tablee/games").glob("*/__init__.py")]
    shared = [
        file
        for top in (ROOT / "src/tablee", ROOT / "web/src")
        for file in top.rglob("*")
        if file.suffix in (".py", ".ftl", ".in", ".ts", ".svelte") and file.relative_to(top).parts[0] != "games"
    ]
    assert games
    assert len(shared) > 100
    assert [file.name for file in shared if re.search("|".join(games), file.read_text("utf-8"), re.IGNORECASE)] == []

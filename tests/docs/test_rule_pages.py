"""A page in docs/rules/ names only tests that exist among its game's."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_each_test_that_a_rules_page_names_exists():
    pages = sorted((ROOT / "docs" / "rules").glob("*.md"))
    assert pages
    for page in pages:
        named = set(re.findall(r"`(test_\w+)`", page.read_text("utf-8")))
        sources = [file.read_text("utf-8") for file in (ROOT / "tests" / "games" / page.stem).rglob("test_*.py")]
        written = set(re.findall(r"^def (test_\w+)", "\n".join(sources), re.MULTILINE))
        assert named, f"{page.name} names no test"
        assert named - written == set(), f"{page.name} names tests that do not exist"

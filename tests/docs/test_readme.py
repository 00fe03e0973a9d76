import doctest
import re
from pathlib import Path

import pytest

from tablee.catalog.games import game_ids

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def test_the_readmes_example_runs():
    outcome = doctest.testfile(str(ROOT / "README.md"), module_relative=False, encoding="utf-8")
    assert outcome.attempted
    assert not outcome.failed


@pytest.mark.parametrize("game", game_ids())
def test_the_readme_shows_each_game_and_leads_to_its_rules(game):
    readme = (ROOT / "README.md").read_text("utf-8")
    assert f"(docs/screenshots/{game}.png)" in readme
    assert f"(docs/rules/{game}.md)" in readme


def test_every_link_between_pages_leads_somewhere():
    links = [(page, to) for page in PAGES for to in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))]
    assert links
    assert [(page.name, to) for page, to in links if not (page.parent / to).exists()] == []

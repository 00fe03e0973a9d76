import doctest

import pytest
from manual import ROOT

from tablee.catalog.games import game_ids


def test_the_readmes_example_runs():
    outcome = doctest.testfile(str(ROOT / "README.md"), module_relative=False, encoding="utf-8")
    assert outcome.attempted
    assert not outcome.failed


@pytest.mark.parametrize("game", game_ids())
def test_the_readme_shows_each_game_and_leads_to_its_rules(game):
    readme = (ROOT / "README.md").read_text("utf-8")
    assert f"(docs/screenshots/{game}.png)" in readme
    assert f"(docs/rules/{game}.md)" in readme

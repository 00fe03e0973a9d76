import doctest
from pathlib import Path

MANUAL = Path(__file__).parents[3] / "docs/rules/archimage.md"


def test_the_manuals_example_runs():
    outcome = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert (outcome.failed, outcome.attempted > 0) == (0, True)

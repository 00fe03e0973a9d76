"""The short form of benchmarks/hardship/kills.py."""

import sys

import kills
import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it sends Linux's signals")


def test_no_move_is_lost_or_played_twice(tmp_path):
    wrongs, figures = kills.trial(tmp_path, f"sqlite:///{tmp_path}/games", kills=1)
    assert wrongs == [], figures

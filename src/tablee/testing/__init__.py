"""The conformance kit: one battery of checks that any game joins in a line.

def test_my_game_conforms():
    tablee.testing.check_game("my-game")
"""

from tablee.testing.battery import check_game
from tablee.testing.failure import ConformanceError

__all__ = ["ConformanceError", "check_game"]

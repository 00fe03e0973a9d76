"""Games of a few lines, for testing all that names no game. None is installed: pass the `Game` itself."""

from toy_games.faulty import LEAKY, STUCK
from toy_games.guess import GUESS
from toy_games.hourglass import HOURGLASS

__all__ = ["GUESS", "HOURGLASS", "LEAKY", "STUCK"]

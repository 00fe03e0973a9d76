"""Games of a few lines, for testing all that names no game. None is installed: pass the `Game` itself."""

from toy_games.faulty import LEAKY, STUCK
from toy_games.guess import GUESS
from toy_games.hourglass import HOURGLASS
from toy_games.moot import MOOT
from toy_games.saga import SAGA
from toy_games.sprint import SPRINT

__all__ = ["GUESS", "HOURGLASS", "LEAKY", "MOOT", "SAGA", "SPRINT", "STUCK"]

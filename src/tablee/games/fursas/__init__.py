"""The Fursas of Les Chants de Loss, by Axelle Bouet, Alysia Lorétan and Émilie Latieule: a game master's table."""

from tablee.games.fursas.chances import odds
from tablee.games.fursas.definition import GAME

__all__ = ["GAME", "odds"]

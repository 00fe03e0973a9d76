"""What `tablee simulate` averages."""

from tablee.games.dilemme.rules import conditions
from tablee.games.dilemme.rules.state import Dilemme
from tablee.games.dilemme.rules.terms import DIED


def figures(game: Dilemme) -> dict[str, float]:
    struck = sum([conditions.count(game, "deals-paid", seat) for seat in game.sitting])
    return {"dilemmas": float(len(game.skulls)), "abdications": float(game.ending != DIED), "deals": float(struck)}

"""What `tablee simulate` averages."""

from tablee.games.dilemme.rules.state import Dilemme
from tablee.games.dilemme.rules.terms import DEALS_PAID, DIED


def figures(game: Dilemme) -> dict[str, float]:
    struck = sum([house.tally[DEALS_PAID] for house in game.houses])
    return {"dilemmas": float(len(game.skulls)), "abdications": float(game.ending != DIED), "deals": float(struck)}

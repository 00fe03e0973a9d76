"""What the end of a reign is worth to a house. A sure win is worth about 1."""

from math import exp
from typing import Final

from tablee.games.dilemme.rules import conditions
from tablee.games.dilemme.rules.content import Goal
from tablee.games.dilemme.rules.pieces import House
from tablee.games.dilemme.rules.state import Dilemme

#: A reign that was only imagined may be out by so many points.
_DOUBT: Final = 1.5
#: So that it still plays well when the reign is won or lost.
_A_POINT: Final = 0.004
_AN_HONOUR: Final = 0.04
_A_CHRONICLE: Final = 0.01
#: In the finale, beside the campaign.
_THE_REIGN: Final = 0.1


def worth(game: Dilemme, seat: int) -> float:
    if game.finale:
        return _chance(_lead_in_standing(game, seat)) + _THE_REIGN * _chance(_lead_in_points(game, seat))
    lead = _lead_in_points(game, seat)
    return _chance(lead) + _A_POINT * lead + _for_later_reigns(game, seat)


def _chance(lead: int) -> float:
    return 1 / (1 + exp(min(50.0, -lead / _DOUBT)))


def _lead_in_points(game: Dilemme, seat: int) -> int:
    own, rivals = 0, []
    for score in game.scores:
        points: int = score["points"]
        if score["seat"] == seat:
            own = points
        else:
            rivals.append(points)
    return own - max(rivals) if rivals else 0


def _lead_in_standing(game: Dilemme, seat: int) -> int:
    rivals = [conditions.count(game, "standing", other) for other in game.sworn_in() if other != seat]
    return conditions.count(game, "standing", seat) - max(rivals)


def _for_later_reigns(game: Dilemme, seat: int) -> float:
    house = game.houses[seat]
    honours = float(house.prestige + house.crave)
    if house.banner is not None:
        honours += _on_their_way(house, house.banner.achievements) + _on_their_way(house, house.banner.lines)
    chronicles = 0
    for row in game.chronicles:
        for chronicle in row:
            if chronicle.signer == seat:
                chronicles += chronicle.sign
    return _AN_HONOUR * honours + _A_CHRONICLE * chronicles


def _on_their_way(house: House, goals: list[Goal]) -> float:
    """Each box counts for its share of the reward. A lasting bonus counts as an honour for each coin or power."""
    honours = 0.0
    for goal in goals:
        ticks = house.ticks.get(goal.key, 0)
        if ticks:
            unpaid = 0 if goal.key in house.earned else goal.prestige + goal.crave
            honours += (unpaid + goal.coins + goal.power) * min(ticks, goal.boxes) / goal.boxes
    return honours

"""What the end of a reign is worth to a house. A sure win is worth about 1."""

from math import exp
from typing import Final

from tablee.engine.values import Json
from tablee.games.dilemme.judgement import posterity
from tablee.games.dilemme.judgement.chances import LEAST_DOUBT, Chances
from tablee.games.dilemme.judgement.prospects import Prospect
from tablee.games.dilemme.rules import conditions, succession
from tablee.games.dilemme.rules.content import Goal
from tablee.games.dilemme.rules.pieces import House
from tablee.games.dilemme.rules.state import Dilemme
from tablee.games.dilemme.rules.terms import DIED

#: A reign that was only imagined may be out by so many points.
_DOUBT: Final = 1.5
#: So that it still plays well when the reign is won or lost.
_A_POINT: Final = 0.004
_AN_HONOUR: Final = 0.04
_A_CHRONICLE: Final = 0.01
#: The part of an open agenda's or an ability's points that is still there some rounds later.
_LASTING: Final = 0.6
#: In the finale, beside the campaign.
_THE_REIGN: Final = 0.1
#: Between the first reign and the finale, likewise.
_A_LATER_REIGN: Final = 0.03


def worth(game: Dilemme, seat: int) -> float:
    if game.finale:
        return _chance(_lead_in_standing(game, seat)) + _THE_REIGN * _chance(_lead_in_points(game, seat))
    lead = _lead_in_points(game, seat)
    return _chance(lead) + _A_POINT * lead + _for_later_reigns(game, seat)


def worth_by_chances(game: Dilemme, seat: int) -> float:
    """Of a reign that may not be over. It is then ended where it stands, for the honours that it would bring."""
    if game.ending:
        points, doubt = [float(score["points"]) for score in game.scores], LEAST_DOUBT
    else:
        chances, coins = Chances(game, Prospect(game, [], 0), len(game.skulls)), [house.coins for house in game.houses]
        succession.end_reign(game, DIED)
        points = [chances.expected(score["seat"], coins) + _from_the_story(score) for score in game.scores]
        doubt = chances.doubt
    own, odds = points[game.sitting.index(seat)], 0.0
    for other in points:
        odds += exp(min(50.0, (other - own) / doubt))
    for_the_reign = 1 / odds + _A_POINT * (own - sum(points) / len(points))
    if game.reign == 1:  # it may be the only one that is played
        return for_the_reign + _for_later_reigns(game, seat)
    return _A_LATER_REIGN * for_the_reign + posterity.worth(game, seat)


def _from_the_story(score: Json) -> float:
    lines: list[Json] = score["lines"]
    points: int = sum([line["points"] for line in lines if line["what"] in ("open-agenda", "ability")])
    return _LASTING * points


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

"""A house's chance to win the campaign, which goes to honours. Who wins a reign has little to do with it."""

from math import exp, sqrt
from typing import Final

from tablee.games.dilemme.rules.pieces import House
from tablee.games.dilemme.rules.state import Dilemme

_USUAL_REIGNS: Final = 10
#: With fewer reigns to come, a goal that is half ticked may never be paid.
_REIGNS_TO_FINISH_A_GOAL: Final = 5
#: What a rival's screen is taken to hold, in goals that are on their way.
_UNSEEN_PRESTIGE: Final = 2
_UNSEEN_CRAVE: Final = 1
#: In standing: how unsure a lead is, beside what the reigns to come may bring.
_LEAST_DOUBT: Final = 1.5
#: So that it still seeks honours when far ahead or far behind.
_AN_HONOUR: Final = 0.02


def worth(game: Dilemme, seat: int) -> float:
    """The crown is taken to be as likely to hold as to fall. Either way, one kind of honour counts double."""
    reigns_left = max(1, _USUAL_REIGNS - game.reign)
    prestige, crave = _honours_in_sight(game.houses[seat], reigns_left)
    doubt = _LEAST_DOUBT + sqrt(reigns_left)
    if_it_holds, if_it_falls = 1.0, 1.0
    for other in game.sworn_in():
        if other != seat:
            more_prestige = game.houses[other].prestige + _UNSEEN_PRESTIGE - prestige
            more_crave = game.houses[other].crave + _UNSEEN_CRAVE - crave
            if_it_holds += exp(min(50.0, (2 * more_prestige + more_crave) / doubt))
            if_it_falls += exp(min(50.0, (more_prestige + 2 * more_crave) / doubt))
    return 0.5 / if_it_holds + 0.5 / if_it_falls + _AN_HONOUR * (prestige + crave)


def _honours_in_sight(house: House, reigns_left: int) -> tuple[float, float]:
    """Prestige and crave, where each box ticked counts for its share of a reward."""
    prestige, crave = float(house.prestige), float(house.crave)
    if house.banner is not None:
        for goal in house.banner.achievements + house.banner.lines:
            if goal.key not in house.earned:
                share = house.ticks.get(goal.key, 0) / goal.boxes * min(1.0, reigns_left / _REIGNS_TO_FINISH_A_GOAL)
                prestige += goal.prestige * share
                crave += goal.crave * share
    return prestige, crave

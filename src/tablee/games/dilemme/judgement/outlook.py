"""What a house can expect of a position, in points, from its own screen and what all can see."""

from typing import Final

from tablee.games.dilemme.judgement.prospects import FORECASTS, MOST_DRIFT, PLACES, Prospect, Sides
from tablee.games.dilemme.rules import goals
from tablee.games.dilemme.rules.agendas import AGENDAS
from tablee.games.dilemme.rules.content import Condition, Step
from tablee.games.dilemme.rules.state import Dilemme

#: What an agenda's markers score in an ordinary reign.
_PAR: Final = 10.0
#: What a point for its rivals costs it.
_RIVALRY: Final = 0.8
_CHRONICLE_WORTH: Final = 0.3
_GOAL_WORTH_A_ROW: Final = 0.15
_HONOUR_WORTH: Final = 2.0
_WORTH: Final = {"power": 0.3, "prestige": _HONOUR_WORTH, "crave": _HONOUR_WORTH * 0.8}


def coin_worth(game: Dilemme, seat: int) -> float:
    agenda = game.houses[seat].agenda
    return 0.4 + (AGENDAS[agenda].coins[0] if agenda else 4) / 40


def _shortfall(wish: Condition, row: int, markers: list[int]) -> int:
    """The rows that a marker lacks for a condition to hold with one to spare."""
    least = max(markers) if wish.rank == "most" else wish.least
    most = min(markers) if wish.rank == "fewest" else wish.most
    lacking = (0 if least is None else max(0, least + 1 - row)) + (0 if most is None else max(0, row + 1 - most))
    return -lacking if wish.negated else lacking


def wishes_of(game: Dilemme, seat: int) -> list[Condition]:
    """What its achievements ask for."""
    house = game.houses[seat]
    return [wish for goal in goals.unlocked(game, house) if goal.key not in house.earned for wish in goal.when]


def stake_in_crown(game: Dilemme, seat: int) -> float:
    """How much more than its rivals it gains if the crown holds rather than falls."""
    gains = [game.houses[other].prestige - game.houses[other].crave for other in game.sworn_in()]
    return game.houses[seat].prestige - game.houses[seat].crave - sum(gains) / len(gains)


def _edge_over_rivals(points: list[float], own: int) -> float:
    """Only places count, and for all it knows a rival holds any of the other agendas."""
    best, total = 0.0, 0.0
    for place, expected in enumerate(points):
        if place != own:
            best = max(best, expected)
            total += expected
    return points[own] - _RIVALRY * (best + total / (len(points) - 1)) / 2


def _worth(game: Dilemme, seat: int, prospect: Prospect, wishes: list[Condition]) -> float:
    edge = _edge_over_rivals(prospect.points, PLACES[game.houses[seat].agenda])
    return with_own_interests(edge, game, seat, prospect, wishes)


def with_own_interests(worth: float, game: Dilemme, seat: int, prospect: Prospect, wishes: list[Condition]) -> float:
    """Adds what it cares for beside its secret agenda: open agendas, achievements, the crown and chronicles."""
    house, markers, stability = game.houses[seat], prospect.markers, prospect.stability
    for resource, _ in house.open_agendas:
        worth += max(-4.0, min(4.0, markers[resource] - sum(markers) / len(markers))) * 0.35
    for wish in wishes:
        if wish.resource >= 0:
            worth -= _shortfall(wish, markers[wish.resource], markers) * _GOAL_WORTH_A_ROW
        elif wish.kind == "count" and wish.words[0] == "stability":
            worth -= _shortfall(wish, stability, markers) * _GOAL_WORTH_A_ROW / 2
        elif wish.kind == "king" and prospect.over and not wish.negated:
            worth += float("abdicated" in wish.words or ("top" if stability > 1 else "bottom") in wish.words)
    if game.finale:  # the crown's fate doubles either prestige or crave
        middle = (game.content.stability_rows + 1) // 2
        worth += max(-4.0, min(4.0, stake_in_crown(game, seat))) * (stability - middle) * 0.1
    return worth + prospect.chronicles * _CHRONICLE_WORTH


def lean(game: Dilemme, seat: int) -> float:
    """By how much aye is worth more than nay."""
    return lean_between(game, seat, Sides(game), wishes_of(game, seat))


def lean_between(game: Dilemme, seat: int, sides: Sides, wishes: list[Condition]) -> float:
    return _worth(game, seat, sides.aye, wishes) - _worth(game, seat, sides.nay, wishes)


def worth_of_steps(game: Dilemme, seat: int, steps: list[Step]) -> float:
    """Of what an event shows, to the house that would sign it."""
    shown = [step for step in steps if step.shown]
    moved = [(step.resource, step.amount) for step in shown if step.kind == "resource"]
    wishes = wishes_of(game, seat)
    worth = _worth(game, seat, Prospect(game, moved, 0), wishes) - _worth(game, seat, Prospect(game, [], 0), wishes)
    for step in shown:
        if step.kind == "chronicle":
            worth += step.amount * _CHRONICLE_WORTH * 3
        elif step.to == "signer":
            worth += step.amount * (coin_worth(game, seat) if step.kind == "coins" else _WORTH.get(step.kind, 0.0))
    return worth


def agenda_appeal(game: Dilemme, seat: int, agenda_id: str) -> float:
    """A little for a good start on the tracks, and a little for a line that is still to fill."""
    agenda, house = AGENDAS[agenda_id], game.houses[seat]
    start = (FORECASTS[PLACES[agenda_id]].points(game.rows, MOST_DRIFT) - _PAR) / 4 if agenda.rows else 0.0
    return start + float(agenda_id not in house.earned)

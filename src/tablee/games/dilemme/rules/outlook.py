"""What a house can expect of a position, in points, from its own screen and what all can see. For bots."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from tablee.games.dilemme.rules import goals, tracks
from tablee.games.dilemme.rules.agendas import AGENDAS, Agenda
from tablee.games.dilemme.rules.content import Condition, Hint, Step
from tablee.games.dilemme.rules.terms import FINALE_DILEMMAS, RESOURCES, TOP_ROW

if TYPE_CHECKING:
    from tablee.games.dilemme.rules.state import Dilemme

#: How far a hinted resource is taken to move, before momentum.
_USUAL_MOVE: Final = 2
#: How far a marker may yet move in a whole reign.
_MOST_DRIFT: Final = 6
#: What an agenda's markers score in an ordinary reign.
_PAR: Final = 10.0
#: What a point for its rivals costs it.
_RIVALRY: Final = 0.8
_CHRONICLE_WORTH: Final = 0.3
_GOAL_WORTH_A_ROW: Final = 0.15
_HONOUR_WORTH: Final = 2.0
_WORTH: Final = {"power": 0.3, "prestige": _HONOUR_WORTH, "crave": _HONOUR_WORTH * 0.8}


def rounds_left(game: Dilemme) -> int:
    """Until the king may die, this one included."""
    return max(1, (FINALE_DILEMMAS if game.finale else game.content.time_spaces) - len(game.skulls))


def coin_worth(game: Dilemme, seat: int) -> float:
    agenda = game.houses[seat].agenda
    return 0.4 + (AGENDAS[agenda].coins[0] if agenda else 4) / 40


def _chance_on(rows: list[int], row: int, drift: int) -> float:
    """That a marker ends on those rows, if it may yet move so far either way: a little more likely than a lot."""
    inside = 0
    for step in range(-drift, drift + 1):
        if max(1, min(TOP_ROW, row + step)) in rows:
            inside += drift + 1 - abs(step)
    return inside / (drift + 1) ** 2


#: By agenda, drift and row.
_CHANCES: Final = {
    agenda.id: [[_chance_on(agenda.rows, row, drift) for row in range(TOP_ROW + 1)] for drift in range(_MOST_DRIFT + 1)]
    for agenda in AGENDAS.values()
}


def _agenda_points(agenda: Agenda, markers: list[int], drift: int) -> float:
    if not agenda.rows:
        return float(agenda.score(markers))
    # The chance of each number of markers on its rows.
    chances = [1.0, 0.0, 0.0, 0.0, 0.0, 0.0]
    by_row = _CHANCES[agenda.id][drift]
    for row in markers:
        chance = by_row[row]
        for count in range(len(RESOURCES), 0, -1):
            chances[count] += (chances[count - 1] - chances[count]) * chance
        chances[0] *= 1 - chance
    return sum([chances[count] * agenda.points[count] for count in range(len(chances))])


def _shortfall(wish: Condition, row: int, markers: list[int]) -> int:
    """The rows that a marker lacks for a condition to hold with one to spare."""
    least = max(markers) if wish.rank == "most" else wish.least
    most = min(markers) if wish.rank == "fewest" else wish.most
    lacking = (0 if least is None else max(0, least + 1 - row)) + (0 if most is None else max(0, row + 1 - most))
    return -lacking if wish.negated else lacking


def _wishes(game: Dilemme, seat: int) -> list[Condition]:
    house = game.houses[seat]
    return [wish for goal in goals.unlocked(game, house) if goal.key not in house.earned for wish in goal.when]


def stake_in_crown(game: Dilemme, seat: int) -> float:
    """How much more than its rivals it gains if the crown holds rather than falls."""
    gains = [game.houses[other].prestige - game.houses[other].crave for other in game.sworn_in()]
    return game.houses[seat].prestige - game.houses[seat].crave - sum(gains) / len(gains)


def _worth_of_position(game: Dilemme, seat: int, markers: list[int], stability: int) -> float:
    house, rows = game.houses[seat], game.content.stability_rows
    agenda = AGENDAS[house.agenda]
    over = stability <= 1 or stability >= rows
    drift = 0 if over else min(5, 1 + rounds_left(game))
    # Only places count, and for all it knows a rival holds any of the other agendas.
    rivals = [_agenda_points(other, markers, drift) for other in AGENDAS.values() if other is not agenda]
    worth = _agenda_points(agenda, markers, drift) - _RIVALRY * (max(rivals) + sum(rivals) / len(rivals)) / 2
    middle = sum(markers) / len(markers)
    for resource, _ in house.open_agendas:
        worth += max(-4.0, min(4.0, markers[resource] - middle)) * 0.35
    for wish in _wishes(game, seat):
        if wish.kind == "count" and wish.words[0] in RESOURCES:
            worth -= _shortfall(wish, markers[RESOURCES.index(wish.words[0])], markers) * _GOAL_WORTH_A_ROW
        elif wish.kind == "count" and wish.words[0] == "stability":
            worth -= _shortfall(wish, stability, markers) * _GOAL_WORTH_A_ROW / 2
        elif wish.kind == "king" and over and not wish.negated:
            worth += float("abdicated" in wish.words or ("top" if stability > 1 else "bottom") in wish.words)
    if game.finale:  # the crown's fate doubles either prestige or crave
        worth += max(-4.0, min(4.0, stake_in_crown(game, seat))) * (stability - (rows + 1) // 2) * 0.1
    return worth


def _worth_of_moves(game: Dilemme, seat: int, moved: list[tuple[int, int]]) -> float:
    markers, stability = game.rows.copy(), game.stability
    for resource, amount in moved:
        extra = tracks.bonus(game, resource, amount > 0)
        full = amount + (extra if amount > 0 else -extra)
        markers[resource] = max(1, min(TOP_ROW, markers[resource] + full))
        stability += full
    return _worth_of_position(game, seat, markers, stability)


def _worth_of_hints(game: Dilemme, seat: int, hints: list[Hint]) -> float:
    moved = [(hint.resource, hint.sign * _USUAL_MOVE) for hint in hints if hint.resource >= 0]
    chronicles = sum([hint.sign for hint in hints if hint.resource < 0])
    return _worth_of_moves(game, seat, moved) + chronicles * _CHRONICLE_WORTH


def lean(game: Dilemme, seat: int) -> float:
    """By how much aye is worth more than nay."""
    assert game.card is not None
    sides = game.card.outcomes
    return _worth_of_hints(game, seat, sides[0].hints) - _worth_of_hints(game, seat, sides[1].hints)


def worth_of_steps(game: Dilemme, seat: int, steps: list[Step]) -> float:
    """Of what an event shows, to the house that would sign it."""
    shown = [step for step in steps if step.shown]
    moved = [(step.resource, step.amount) for step in shown if step.kind == "resource"]
    worth = _worth_of_moves(game, seat, moved) - _worth_of_moves(game, seat, [])
    for step in shown:
        if step.kind == "chronicle":
            worth += step.amount * _CHRONICLE_WORTH * 3
        elif step.to == "signer":
            worth += step.amount * (coin_worth(game, seat) if step.kind == "coins" else _WORTH.get(step.kind, 0.0))
    return worth


def agenda_appeal(game: Dilemme, seat: int, agenda_id: str) -> float:
    """A little for a good start on the tracks, and a little for a line that is still to fill."""
    agenda, house = AGENDAS[agenda_id], game.houses[seat]
    start = (_agenda_points(agenda, game.rows, _MOST_DRIFT) - _PAR) / 4 if agenda.rows else 0.0
    return start + float(agenda_id not in house.earned)

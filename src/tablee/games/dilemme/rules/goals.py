"""The boxes behind a screen: achievements, and the lines of the secret agendas."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tablee.games.dilemme.rules import conditions, steps
from tablee.games.dilemme.rules.content import Goal
from tablee.games.dilemme.rules.pieces import House
from tablee.games.dilemme.rules.telling import flat

if TYPE_CHECKING:
    from tablee.games.dilemme.rules.state import Dilemme


def unlocked(game: Dilemme, house: House) -> list[Goal]:
    banner = house.banner
    if banner is None or house.veiled:
        return []
    return [goal for goal in banner.achievements if not goal.story or banner.id in game.keys]


def tick_all(game: Dilemme) -> None:
    # All are judged before any is paid, so that the order of the seats changes nothing.
    met = [(seat, goal) for seat in game.sitting for goal in _met(game, seat)]
    for seat, goal in met:
        _tick(game, seat, goal)


def _met(game: Dilemme, seat: int) -> list[Goal]:
    house = game.houses[seat]
    if house.banner is None or house.veiled:
        return []
    met = [goal for goal in unlocked(game, house) if conditions.all_hold(game, goal.when, seat)]
    for line in house.banner.lines:
        if line.key == house.agenda:
            met.append(line)
    return [goal for goal in met if goal.key not in house.earned] if house.earned else met


def _tick(game: Dilemme, seat: int, goal: Goal) -> None:
    house = game.houses[seat]
    ticks = house.ticks.get(goal.key, 0) + 1
    house.ticks = {**house.ticks, goal.key: ticks}
    is_line = goal.key == house.agenda
    if game.heard and not is_line:
        game.tell("your-achievement", to=[seat], **flat({"title": goal.title, "ticks": ticks, "boxes": goal.boxes}))
    if ticks < goal.boxes:
        return
    house.earned = [*house.earned, goal.key]
    if is_line:
        game.report("line-completed", {"seat": seat, "agenda": goal.key}, game.feats)
    else:
        game.report("achievement-completed", flat({"seat": seat, "title": goal.title}), game.feats)
    for what, amount in (("prestige", goal.prestige), ("crave", goal.crave)):
        if amount:
            steps.gain(game, seat, what, amount, game.feats)

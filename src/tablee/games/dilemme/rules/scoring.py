"""A reign's points, line by line, and the places that follow."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from tablee.engine.values import Json
from tablee.games.dilemme.rules import steps, telling
from tablee.games.dilemme.rules.agendas import AGENDAS
from tablee.games.dilemme.rules.terms import DIED, RESOURCES, sign_name

if TYPE_CHECKING:
    from tablee.games.dilemme.rules.state import Dilemme

_OPEN_AGENDA_POINTS: Final = [3, 1]
_POWER_POINTS: Final = [2, 1]
_LAST: Final = 4


def rank(value: int, values: list[int]) -> int:
    """Dense, from 1: ties share a place, and the next value takes the next place."""
    place = 1
    for index, other in enumerate(values):
        if other > value and _is_first_of_its_value(values, index):
            place += 1
    return place


def _is_first_of_its_value(values: list[int], index: int) -> bool:
    return all(values[earlier] != values[index] for earlier in range(index))


def _for_rank(points: list[int], place: int) -> int:
    return points[place - 1] if place <= len(points) else 0


def open_agenda_rank(rows: list[int], resource: int, sign: int) -> int:
    """From the top for a positive one, and from the bottom for a negative one."""
    return rank(sign * rows[resource], [sign * row for row in rows])


def _lines(game: Dilemme, seat: int, coins: list[int], power: list[int]) -> list[Json]:
    house = game.houses[seat]
    agenda = AGENDAS[house.agenda]
    lines: list[Json] = [{"what": "agenda", "count": agenda.count(game.rows), "points": agenda.score(game.rows)}]
    place = rank(house.coins, coins)
    lines.append({"what": "coins", "count": house.coins, "rank": place, "points": _for_rank(agenda.coins, place)})
    for resource, sign in house.open_agendas:
        place = open_agenda_rank(game.rows, resource, sign)
        line: Json = {"what": "open-agenda", "resource": RESOURCES[resource], "sign": sign_name(sign), "rank": place}
        lines.append({**line, "points": sign * _for_rank(_OPEN_AGENDA_POINTS, place)})
    place = rank(house.power, power)
    lines.append({"what": "power", "count": house.power, "rank": place, "points": _for_rank(_POWER_POINTS, place)})
    for entry, ability in steps.active_abilities(game, "scoring"):
        source = steps.Source(entry.signer, entry.page.arc, [])
        earned = [step.amount for step in ability if seat in steps.houses_of(game, step, source)]
        if earned:
            title = telling.as_of(game, entry).text(entry.page.title)
            lines.append({"what": "ability", "title": title, "points": sum(earned)})
    return lines


def scores(game: Dilemme) -> list[Json]:
    coins = [game.houses[seat].coins for seat in game.sitting]
    power = [game.houses[seat].power for seat in game.sitting]
    sheets = [_lines(game, seat, coins, power) for seat in game.sitting]
    totals: list[int] = [sum([line["points"] for line in lines]) for lines in sheets]
    scored: list[Json] = []
    for number, seat in enumerate(game.sitting):
        points, agenda = totals[number], game.houses[seat].agenda
        place = rank(points, totals)
        last = place > 1 and points == min(totals)
        prestige, crave = game.content.rewards[game.ending][_LAST if last else place - 1]
        if agenda == "rebel" and game.ending != DIED:
            crave += 1
        scored.append(
            {
                "seat": seat,
                "agenda": agenda,
                "lines": sheets[number],
                "points": points,
                "place": place,
                "last": last,
                "prestige": prestige,
                "crave": crave,
            }
        )
    return scored

"""The conditions of a pack's vocabulary, and the houses that a step's target names."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tablee.games.dilemme.rules import facts
from tablee.games.dilemme.rules.content import Condition, Envelope
from tablee.games.dilemme.rules.pieces import in_order
from tablee.games.dilemme.rules.terms import BOTTOM, TOP

if TYPE_CHECKING:
    from tablee.games.dilemme.rules.state import Dilemme


def all_hold(game: Dilemme, conditions: list[Condition], seat: int) -> bool:
    return all(_is_so(game, condition, seat) != condition.negated for condition in conditions)


def _is_so(game: Dilemme, condition: Condition, seat: int) -> bool:
    kind = condition.kind
    if kind == "count":
        return _count_holds(game, condition, seat)
    if kind == "agenda":
        return game.houses[seat].agenda in condition.words
    if kind == "king":
        return game.ending in condition.words or ("abdicated" in condition.words and game.ending in (TOP, BOTTOM))
    if kind == "crown":
        return game.crown in condition.words
    return facts.is_so(condition, game.tale)


def _count_holds(game: Dilemme, condition: Condition, seat: int) -> bool:
    value = _counted(game, condition, seat)
    if condition.least is not None and value < condition.least:
        return False
    if condition.most is not None and value > condition.most:
        return False
    if not condition.rank:
        return True
    if condition.resource >= 0:
        rivals = game.rows
    else:
        seats = game.sworn_in() if condition.words[0] == "standing" else game.sitting
        rivals = [_counted(game, condition, other) for other in seats]
    return value >= max(rivals) if condition.rank == "most" else value <= min(rivals)


def _counted(game: Dilemme, condition: Condition, seat: int) -> int:
    if condition.resource >= 0:
        return game.rows[condition.resource]
    if condition.tally >= 0:
        return game.houses[seat].tally[condition.tally]
    return count(game, condition.words[0], seat)


def count(game: Dilemme, what: str, seat: int) -> int:
    """Anything but a resource or a tally."""
    if what == "stability":
        return game.stability
    if what == "reign":
        return game.reign
    if what == "round":
        return len(game.skulls) + (game.card is not None)
    house = game.houses[seat]
    if what == "coins":
        return house.coins
    if what == "power":
        return house.power
    if what == "prestige":
        return house.prestige
    if what == "crave":
        return house.crave
    if what == "standing":
        return house.prestige + house.crave + (house.prestige if game.crown == "holds" else house.crave)
    if what == "open-agendas":
        return len(house.open_agendas)
    if what in ("positive-chronicles", "negative-chronicles"):
        sign = 1 if what == "positive-chronicles" else -1
        return len([one for row in game.chronicles for one in row if one.signer == seat and one.sign == sign])
    # Its points or its place. An absent house has no points, and comes after everyone.
    scored: list[int] = [score[what] for score in game.scores if score["seat"] == seat]
    return scored[0] if scored else 0 if what == "points" else len(game.houses)


def targets(game: Dilemme, to: str, signer: int, arc: str) -> list[int]:
    """Only a signer and an arc's champions may be absent."""
    if to == "signer":
        return [signer]
    if to == "leader":
        return [game.leader]
    if to == "moderator":
        return [game.moderator]
    if to == "champions":
        return _champions(game, arc)
    if to == "each":
        return game.sitting
    if to == "others":
        return [seat for seat in game.sitting if seat != signer]
    if to == "passers":
        return [seat for seat in game.sitting if game.houses[seat].passed]
    if to in ("winners", "losers"):
        voters = [seat for seat in game.sitting if game.houses[seat].voted]
        return [seat for seat in voters if (game.houses[seat].stance == game.verdict) == (to == "winners")]
    what = "coins" if to in ("richest", "poorest") else "power" if to in ("strongest", "weakest") else "prestige"
    values = [count(game, what, seat) for seat in game.sitting]
    wanted = max(values) if to in ("richest", "strongest", "foremost") else min(values)
    return [game.sitting[place] for place in range(len(values)) if values[place] == wanted]


def _champions(game: Dilemme, arc: str) -> list[int]:
    signed = [0] * len(game.houses)
    for entry in in_order(game.tale):
        if entry.page.arc == arc and isinstance(entry.page, Envelope):
            signed[entry.signer] += 1
    return [seat for seat in range(len(signed)) if signed[seat] == max(signed)]

"""The five resources, stability, and the rows of chronicles."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tablee.games.dilemme.rules.pieces import Chronicle
from tablee.games.dilemme.rules.reports import Report, ResourceMoved, change
from tablee.games.dilemme.rules.terms import BOTTOM, RESOURCES, TOP, TOP_ROW

if TYPE_CHECKING:
    from tablee.games.dilemme.rules.state import Dilemme


def bonus(game: Dilemme, resource: int, upward: bool) -> int:
    """The extra spaces that a move this way would take."""
    if game.rising[resource] != upward or game.steady[resource]:
        return 0
    return 2 if game.momentum[resource] else 1


def move(game: Dilemme, resource: int, amount: int, effects: list[Report]) -> None:
    upward = amount > 0
    extra = bonus(game, resource, upward)
    if extra:
        game.momentum[resource] = True
    elif game.rising[resource] != upward:
        game.rising[resource] = upward
        game.momentum[resource] = False
    full = amount + (extra if upward else -extra)
    game.rows[resource] = max(1, min(TOP_ROW, game.rows[resource] + full))
    move_stability(game, full)
    game.keep(
        ResourceMoved(resource, full, extra, game.rows[resource], game.momentum[resource], game.stability), effects
    )


def shift(game: Dilemme, resource: int, amount: int, effects: list[Report]) -> None:
    """At set-up: neither stability nor the marker's side moves."""
    game.rows[resource] = max(1, min(TOP_ROW, game.rows[resource] + amount))
    game.report(
        "resource-shifted", {**change(amount), "resource": RESOURCES[resource], "row": game.rows[resource]}, effects
    )


def move_stability(game: Dilemme, amount: int) -> None:
    if not abdication(game):
        game.stability = max(1, min(game.content.stability_rows, game.stability + amount))


def shift_stability(game: Dilemme, amount: int) -> None:
    """At set-up it stops short of the ends, so that no reign is over before it begins."""
    game.stability = max(2, min(game.content.stability_rows - 1, game.stability + amount))


def abdication(game: Dilemme) -> str:
    """The end of its track at which stability stands, if any."""
    return BOTTOM if game.stability == 1 else TOP if game.stability == game.content.stability_rows else ""


def place_chronicle(game: Dilemme, resource: int, chronicle: Chronicle) -> int:
    """In the leftmost free slot, else over the oldest, the leftmost on a tie. Gives the slot."""
    row = game.chronicles[resource].copy()
    if len(row) < game.content.chronicle_slots:
        slot = len(row)
        row.append(chronicle)
    else:
        reigns = [one.reign for one in row]
        slot = reigns.index(min(reigns))
        row[slot] = chronicle
    game.chronicles[resource] = row
    return slot

"""The three kinds of reserve. Every Fursa that moves goes through here, and into the ledger."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from tablee.games.fursas.rules.pieces import GM

if TYPE_CHECKING:
    from tablee.games.fursas.rules.state import Fursas

POOL_CAP: Final = 5
INCOME: Final = ("dealt", "gained-common", "gained-gm", "gained-personal", "corrected")
OUTGOINGS: Final = ("spent-tests", "spent-cancelling", "spent-disasters", "lost-cap", "lost-scene")


def reserve_name(seat: int, personal: bool) -> str:
    return "personal" if personal else "gm" if seat == GM else "common"


def cap(personal: bool) -> int:
    return 1 if personal else POOL_CAP


def held(table: Fursas, seat: int, personal: bool) -> int:
    """What a seat can draw on: its own Fursa, or its side's pool."""
    if personal:
        return table.people[seat].personal
    return table.gm_pool if seat == GM else table.common


def _add(table: Fursas, seat: int, personal: bool, count: int) -> None:
    if personal:
        table.people[seat].personal += count
    elif seat == GM:
        table.gm_pool += count
    else:
        table.common += count


def _fill(table: Fursas, seat: int, personal: bool, count: int, key: str) -> int:
    """Add what fits, tell it, and give how many did."""
    kept = min(count, cap(personal) - held(table, seat, personal))
    _add(table, seat, personal, kept)
    table.ledger["lost-cap"] += count - kept
    reserve = reserve_name(seat, personal)
    whose = {"seat": seat} if personal else {}
    if kept:
        table.tell(key, to=None, reveals=False, reserve=reserve, count=kept, **whose)
    if kept < count:
        table.tell("fursas-lost", to=None, reveals=False, reserve=reserve, count=count - kept, **whose)
    return kept


def deal(table: Fursas, seat: int) -> None:
    table.people[seat].personal = 1
    table.ledger["dealt"] += 1


def gain(table: Fursas, seat: int, personal: bool, count: int) -> int:
    """Give how many fitted."""
    table.ledger["gained-" + reserve_name(seat, personal)] += count
    return _fill(table, seat, personal, count, "fursas-gained")


def spend(table: Fursas, seat: int, personal: bool, count: int, use: str) -> None:
    _add(table, seat, personal, -count)
    table.ledger[use] += count


def give_back(table: Fursas, seat: int, personal: bool, count: int, use: str) -> None:
    table.ledger[use] -= count
    _fill(table, seat, personal, count, "fursas-returned")


def adjust(table: Fursas, seat: int, personal: bool, count: int) -> None:
    """Make a reserve hold `count`, as a correction."""
    before = held(table, seat, personal)
    if count != before:
        _add(table, seat, personal, count - before)
        table.ledger["corrected"] += count - before
        if personal:
            table.tell("personal-corrected", seat=seat, count=count)
        else:
            table.tell("pool-corrected", reserve=reserve_name(seat, False), before=before, count=count)


def pays_personally(table: Fursas, seat: int, reserve: str | None) -> bool:
    """With no reserve named, the pool pays while it can: it is the one that a scene's end empties."""
    if reserve is None:
        return held(table, seat, False) == 0 and held(table, seat, True) > 0
    return reserve == "personal"


def empty_pools(table: Fursas) -> None:
    for reserve, count in (("common", table.common), ("gm", table.gm_pool)):
        if count:
            table.ledger["lost-scene"] += count
            table.tell("pool-emptied", reserve=reserve, count=count)
    table.common = 0
    table.gm_pool = 0

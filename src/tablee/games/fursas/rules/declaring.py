"""A Test before its roll: declared or called for, amended, staked on, perhaps withdrawn."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tablee.engine.values import Json
from tablee.games.fursas.rules import effects, tokens
from tablee.games.fursas.rules.pieces import GM, Test, is_private
from tablee.text.typed import tidy

if TYPE_CHECKING:
    from tablee.games.fursas.rules.state import Fursas


def _open(table: Fursas, seat: int, args: Json) -> Test:
    """A seat has one pending Test, so a new one replaces it: quietly, if that is only a change of mind."""
    former = table.pending_of(seat)
    private: bool = args.get("private", False)
    if former is not None:  # to the players, going behind the screen must look like any withdrawal
        withdraw(table, former, aloud=former.called or private or "seats" in args)
    test = Test(table.new_id(private), seat)
    table.pending.append(test)
    test.figure = tidy(args.get("figure", ""))
    test.what = tidy(args.get("what", ""))
    test.difficulty = args.get("difficulty", test.difficulty)
    test.hidden = test.imposed = args.get("hidden", False)
    for saved in table.people[seat].saved:
        if saved.is_named(test.figure, test.what):
            test.base = saved.base
            effects.set_raises(table, test, saved.raises)
    for modifier in args.get("modifiers", []):
        effects.attach(table, test, modifier["name"], modifier["kind"], modifier["value"])
    return test


def declare(table: Fursas, seat: int, args: Json) -> None:
    test = _open(table, seat, args)
    _set_skill(table, test, args)
    stake(table, test, args)


def call(table: Fursas, args: Json) -> None:
    seats: list[int] = args["seats"]
    for seat in seats:
        test = _open(table, seat, args)
        test.called = test.imposed = True
        shown = {} if test.hidden else {"difficulty": test.difficulty}
        key = "test-called-hidden" if test.hidden else "test-called"
        table.tell(key, to=None, reveals=False, seat=seat, what=test.what, named=int(bool(test.what)), **shown)
    if args.get("hidden", False):
        table.tell("hidden-difficulty", to=[GM], difficulty=table.pending[-1].difficulty)


def _set_skill(table: Fursas, test: Test, args: Json) -> None:
    if "base" in args:
        test.base = args["base"]
    if "raises" in args:
        effects.set_raises(table, test, args["raises"])


def amend(table: Fursas, mover: int, test: Test, args: Json) -> None:
    test.what = tidy(args.get("what", test.what))
    test.difficulty = args.get("difficulty", test.difficulty)
    test.hidden = args.get("hidden", test.hidden)
    if mover == GM and ("difficulty" in args or "hidden" in args):
        test.imposed = True
    if "waived" in args:
        test.waived = list(args["waived"])
    _set_skill(table, test, args)


def stake(table: Fursas, test: Test, args: Json) -> None:
    """The amounts are totals, not steps, so the same move twice stakes no more."""
    move_on(table, test.seat)
    test.exploits = args.get("exploits", test.exploits)
    _restake(table, test, args.get("personal", test.personal), args.get("pool", test.pool))


def _restake(table: Fursas, test: Test, personal: int, pool: int) -> None:
    for own, more in ((False, pool - test.pool), (True, personal - test.personal)):
        if more > 0:
            tokens.spend(table, test.seat, own, more, "spent-tests")
            key = "fursas-taken-unseen" if is_private(test.id) else "fursas-staked"
            table.tell(key, seat=test.seat, reserve=tokens.reserve_name(test.seat, own), count=more)
        elif more < 0:
            tokens.give_back(table, test.seat, own, -more, "spent-tests")
    test.personal = personal
    test.pool = pool


def move_on(table: Fursas, seat: int) -> None:
    """A player takes up a new Test: it is too late to turn an Exploit of the last into a Fursa."""
    for roll in table.rolls:
        if roll.seat == seat and roll.latest:
            table.test(roll.id).latest = False


def withdraw(table: Fursas, test: Test, aloud: bool) -> None:
    table.pending.remove(test)
    if aloud and not is_private(test.id):
        table.tell("test-withdrawn", seat=test.seat)
    _restake(table, test, 0, 0)
    effects.refund(table, [one for one in table.cancellations if one.test == test.id])

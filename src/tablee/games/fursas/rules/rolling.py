"""A Test's roll and what follows: Fursas for failed Exploits, conversion, cancellation and correction."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from tablee.engine.values import Json
from tablee.games.fursas.rules import declaring, effects, tokens
from tablee.games.fursas.rules.dice import RAISE, die_value
from tablee.games.fursas.rules.pieces import A_PLAYER, GM, Test, is_private

if TYPE_CHECKING:
    from tablee.games.fursas.rules.state import Fursas

ROLLS_KEPT: Final = 3  # for each seat; the GM has as many again in private


def total(test: Test) -> int:
    bonus = (test.base or 0) + effects.points(test.effects, test.cancelled) + RAISE * test.fursas
    return bonus + die_value(test.faces)


def roll(table: Fursas, test: Test, args: Json) -> None:
    _close(table, test)
    test.entered = "faces" in args
    test.faces = list(args["faces"]) if test.entered else table.dice.roll(table.rng)
    _conclude(table, test, args)


def settle(table: Fursas, test: Test, args: Json) -> None:
    """The tokens alone: the group rolled and added up by itself."""
    _close(table, test)
    _conclude(table, test, args)


def _close(table: Fursas, test: Test) -> None:
    effects.use_up(table, test)
    declaring.move_on(table, test.seat)
    table.pending.remove(test)
    alike = [one for one in table.rolls if one.seat == test.seat and is_private(one.id) == is_private(test.id)]
    if len(alike) == ROLLS_KEPT:
        table.rolls.remove(alike[0])
    table.rolls.append(test)
    test.latest = test.seat != GM
    if not is_private(test.id):
        table.scene_tests += 1


def _conclude(table: Fursas, test: Test, args: Json) -> None:
    _judge(table, test, args)
    test.paid = tokens.gain(table, _rival(test), False, test.exploits - test.won)


def _rival(test: Test) -> int:
    """A seat of the side that failed Exploits pay."""
    return A_PLAYER if test.seat == GM else GM


def _judge(table: Fursas, test: Test, args: Json) -> None:
    if test.faces:
        test.success, test.won = table.dice.judge(total(test), test.difficulty, test.exploits)
    else:
        test.success = args["success"]
        test.won = args.get("won", test.exploits if test.success else 0)
    _count(table, test, 1)
    if table.heard:
        _announce(table, test)


def _count(table: Fursas, test: Test, sign: int) -> None:
    if not is_private(test.id):
        tally = table.people[test.seat].tally
        tally["tests"] += sign
        tally["successes"] += sign * int(test.success)
        tally["exploits"] += sign * test.won


def _announce(table: Fursas, test: Test) -> None:
    private = is_private(test.id)
    hidden = test.hidden and not private
    args: Json = {
        "seat": test.seat,
        "figure": test.figure,
        "by": "figure" if test.figure else "seat",
        "what": test.what,
        "named": int(bool(test.what)),
        "private": int(private),
        "success": int(test.success),
        "exploits": test.exploits,
        "won": test.won,
    }
    key = "test-settled"
    if test.faces:
        key = "test-rolled-hidden" if hidden else "test-rolled"
        args["base"] = test.base
        args["die"] = die_value(test.faces)
        args["entered"] = int(test.entered)
        args["bonuses"] = effects.points([one for one in test.effects if one.points > 0], test.cancelled)
        args["penalties"] = -effects.points([one for one in test.effects if one.points < 0], test.cancelled)
        args["boost"] = RAISE * test.fursas
        args["total"] = total(test)
        if not hidden:
            args["needed"] = table.dice.needed(test.difficulty, test.exploits)
    table.tell(key, to=[GM] if private else None, reveals=True, **args)
    if hidden and test.faces:
        table.tell("hidden-difficulty", to=[GM], difficulty=test.difficulty)


def convert(table: Fursas, test: Test) -> None:
    test.converted = True
    table.tell("exploit-converted", seat=test.seat)
    tokens.gain(table, test.seat, True, 1)


def counter(table: Fursas, payer: int, test: Test, args: Json) -> None:
    personal = tokens.pays_personally(table, payer, args.get("reserve"))
    tokens.spend(table, payer, personal, 1, "spent-cancelling")
    test.countered += 1
    reserve = tokens.reserve_name(payer, personal)
    if is_private(test.id):
        table.tell("fursas-taken-unseen", seat=GM, reserve=reserve, count=1)
    else:
        table.tell("exploit-countered", seat=payer, reserve=reserve, target_seat=test.seat)


def correct(table: Fursas, test: Test, args: Json) -> None:
    """Judge a roll again. Fursas that it should not have paid are taken back, as far as they are still there."""
    failed_before = test.exploits - test.won
    _count(table, test, -1)
    table.tell("roll-corrected", to=[GM] if is_private(test.id) else None, seat=test.seat)
    test.base = args.get("base", test.base)
    test.difficulty = args.get("difficulty", test.difficulty)
    test.exploits = args.get("exploits", test.exploits)
    if "success" in args:
        test.faces = []
    elif "faces" in args:
        test.faces = list(args["faces"])
        test.entered = True
    _judge(table, test, args)

    failed, rival = test.exploits - test.won, _rival(test)
    if failed > failed_before:
        test.paid += tokens.gain(table, rival, False, failed - failed_before)
    elif failed < test.paid:
        tokens.adjust(table, rival, False, max(0, tokens.held(table, rival, False) - (test.paid - failed)))
        test.paid = failed
    if test.converted and test.won == 0:
        test.converted = False
        tokens.adjust(table, test.seat, True, 0)
    test.countered = min(test.countered, test.won - int(test.converted))

"""Modifiers and abilities, and the Fursas that cancel them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from tablee.engine.values import Json
from tablee.games.fursas.rules import tokens
from tablee.games.fursas.rules.pieces import EVERY_PLAYER, GM, NEXT_TEST, Cancellation, Effect, Test, is_private
from tablee.text.typed import tidy

if TYPE_CHECKING:
    from tablee.games.fursas.rules.state import Fursas

MOST_EFFECTS: Final = 12  # in the scene, and on one Test
MOST_RAISES: Final = 5


def bearing_on(table: Fursas, test: Test) -> list[Effect]:
    """All that counts in a pending Test, cancelled or not."""
    return [one for one in table.effects if one.bears_on(test) and one.id not in test.waived] + test.effects


def cancelled_for(table: Fursas, test: Test) -> list[int]:
    laid = [one.effect for one in table.cancellations if one.target == test.seat and one.test in (NEXT_TEST, test.id)]
    return [effect.id for effect in bearing_on(table, test) if effect.id in laid]


def points(effects: list[Effect], cancelled: list[int]) -> int:
    return sum(effect.points for effect in effects if effect.id not in cancelled)


def bonus(table: Fursas, test: Test) -> int:
    """What a pending Test adds to its die, Fursas aside."""
    return (test.base or 0) + points(bearing_on(table, test), cancelled_for(table, test))


def find(table: Fursas, number: int, viewer: int) -> Effect | None:
    if is_private(number) and viewer != GM:
        return None
    for effect in table.effects + [own for test in table.pending for own in test.effects]:
        if effect.id == number:
            return effect
    return None


def owner_of(table: Fursas, effect: Effect) -> Test | None:
    """The Test that an effect belongs to. None if it is the scene's."""
    for test in table.pending:
        if effect in test.effects:
            return test
    return None


def attach(table: Fursas, test: Test, name: str, kind: str, value: int) -> None:
    test.effects.append(Effect(table.new_id(is_private(test.id)), tidy(name), kind, value, test.seat, ""))


def own_raises(test: Test) -> list[Effect]:
    return [effect for effect in test.effects if effect.kind == "ability" and not effect.name]


def set_raises(table: Fursas, test: Test, count: int) -> None:
    """Each free raise is an effect of its own, since one Fursa cancels one."""
    raises = own_raises(test)
    for effect in raises[count:]:
        _remove(table, effect)
    for _ in range(count - len(raises)):
        attach(table, test, "", "ability", 1)


def add(table: Fursas, mover: int, args: Json) -> None:
    name: str = tidy(args.get("name", ""))
    value: int = args.get("value", 0)
    if "test" in args:
        test = table.test(args["test"])
        test.imposed = test.imposed or mover == GM
        attach(table, test, name, args["kind"], value)
        return
    on: int = args.get("on", EVERY_PLAYER)
    figure: str = tidy(args.get("figure", ""))
    effect = Effect(table.new_id(False), name, args["kind"], value, on, figure)
    table.effects.append(effect)
    table.tell(
        "effect-set",
        name=name,
        kind=effect.kind,
        sign="−" if effect.points < 0 else "+",
        points=abs(effect.points),
        on="players" if on == EVERY_PLAYER else "player" if on != GM else "figure" if figure else "figures",
        target_seat=max(on, GM),
        figure=figure,
    )


def lift(table: Fursas, effect: Effect) -> None:
    if effect in table.effects:
        table.tell("effect-lifted", name=effect.name)
    _remove(table, effect)


def _remove(table: Fursas, effect: Effect) -> None:
    table.effects = [other for other in table.effects if other is not effect]
    for test in table.pending:
        test.effects = [other for other in test.effects if other is not effect]
        test.waived = [number for number in test.waived if number != effect.id]
    refund(table, [one for one in table.cancellations if one.effect == effect.id])


def refund(table: Fursas, unused: list[Cancellation]) -> None:
    for one in unused:
        table.cancellations.remove(one)
        tokens.give_back(table, one.payer, one.personal, 1, "spent-cancelling")


def aim(table: Fursas, effect: Effect, payer: int, number: int | None) -> tuple[int, int]:
    """The seat and the Test that a cancellation is for: the one named, or else the next that the effect bears on."""
    test = table.test(number) if number is not None else owner_of(table, effect)
    if test is not None:
        return test.seat, test.id
    target = payer if effect.on == EVERY_PLAYER else effect.on
    test = table.pending_of(target)
    if test is not None and not is_private(test.id) and effect in bearing_on(table, test):
        return target, test.id
    return target, NEXT_TEST


def cancel(table: Fursas, payer: int, effect: Effect, args: Json) -> None:
    personal = tokens.pays_personally(table, payer, args.get("reserve"))
    reserve = tokens.reserve_name(payer, personal)
    target, number = aim(table, effect, payer, args.get("test"))
    tokens.spend(table, payer, personal, 1, "spent-cancelling")
    if effect.value:  # one with no figure changes no roll: the story takes it from here
        table.cancellations.append(Cancellation(effect.id, target, number, payer, personal))
    if is_private(number):
        table.tell("fursas-taken-unseen", seat=GM, reserve=reserve, count=1)
    table.tell(
        "effect-cancelled",
        to=[GM] if is_private(number) else None,
        seat=payer,
        reserve=reserve,
        name=effect.name,
        kind="named" if effect.name else effect.kind,
    )


def use_up(table: Fursas, test: Test) -> None:
    """The Test is rolled: it keeps what bore on it, and its cancellations are over."""
    test.cancelled = cancelled_for(table, test)
    test.effects = bearing_on(table, test)
    table.cancellations = [
        one for one in table.cancellations if not (one.target == test.seat and one.effect in test.cancelled)
    ]
    refund(table, [one for one in table.cancellations if one.test == test.id])

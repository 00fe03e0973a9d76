"""Hands each move to its rule."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tablee.engine.values import Json, Move
from tablee.games.fursas.rules import declaring, effects, evening, rolling, tokens
from tablee.games.fursas.rules.pieces import A_PLAYER, GM, Test

if TYPE_CHECKING:
    from tablee.games.fursas.rules.state import Fursas


def apply(table: Fursas, mover: int, move: Move) -> None:
    kind, args = move.type, move.args
    seat: int = args.get("seat", mover)
    if kind == "effect":
        effects.add(table, mover, args)
    elif kind in ("cancel", "lift"):
        effect = effects.find(table, args["effect"], mover)
        assert effect is not None
        if kind == "cancel":
            effects.cancel(table, seat, effect, args)
        else:
            effects.lift(table, effect)
    elif "test" in args:
        _on_test(table, mover, kind, table.test(args["test"]), args)
    elif kind == "declare":
        if args.get("save", False):
            evening.save_test(table, seat, args)
        declaring.declare(table, seat, args)
    elif kind == "call":
        declaring.call(table, args)
    else:
        _on_evening(table, seat, kind, args)


def _on_test(table: Fursas, mover: int, kind: str, test: Test, args: Json) -> None:
    if kind == "amend":
        declaring.amend(table, mover, test, args)
    elif kind == "stake":
        declaring.stake(table, test, args)
    elif kind == "withdraw":
        declaring.withdraw(table, test, aloud=True)
    elif kind == "roll":
        rolling.roll(table, test, args)
    elif kind == "settle":
        rolling.settle(table, test, args)
    elif kind == "convert":
        rolling.convert(table, test)
    elif kind == "counter":
        rolling.counter(table, args.get("seat", mover), test, args)
    else:
        rolling.correct(table, test, args)


def _on_evening(table: Fursas, seat: int, kind: str, args: Json) -> None:
    if kind == "reward":
        evening.reward(table, seat, args)
    elif kind == "disaster":
        evening.strike(table, seat, args)
    elif kind == "correct":
        reserve: str = args["reserve"]
        owner = seat if reserve == "personal" else GM if reserve == "gm" else A_PLAYER
        tokens.adjust(table, owner, reserve == "personal", args["count"])
    elif kind == "scene":
        evening.next_scene(table, args)
    elif kind == "end":
        evening.end(table)
    elif kind == "leave":
        evening.leave(table, seat)
    elif kind == "return":
        evening.arrive(table, seat)
    elif kind == "character":
        evening.name_character(table, seat, args["name"])
    elif kind == "save":
        evening.save_test(table, seat, args)
    elif kind == "forget":
        evening.forget_test(table, seat, args)
    else:
        table.notes = args["text"]

"""Why a well-formed move cannot be played. This is the one truth: `legal` lists only what passes here."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from tablee.engine.values import Json, Move, Refusal
from tablee.games.fursas.rules import effects, evening, tokens
from tablee.games.fursas.rules.dice import MOST_STAKED
from tablee.games.fursas.rules.pieces import EVERY_PLAYER, GM, MODIFIERS, NEXT_TEST, Effect, Test, is_private
from tablee.text.typed import is_printable, tidy

if TYPE_CHECKING:
    from tablee.games.fursas.rules.state import Fursas

_GM_MOVES: Final = ("call", "reward", "disaster", "scene", "end", "correct", "correct-roll", "notes")
_GM_ARGUMENTS: Final = ("hidden", "private", "figure", "waived")
_AFTER_THE_ROLL: Final = ("convert", "counter", "correct-roll")
_EVEN_IF_AWAY: Final = ("return", "character", "save", "forget", "correct")


def explain(table: Fursas, mover: int, move: Move) -> Refusal | None:
    kind, args = move.type, move.args
    seat: int = args.get("seat", mover)
    if not _printable(args, kind == "notes"):
        return Refusal("text-unprintable")
    if mover != GM and (kind in _GM_MOVES or any(args.get(name) for name in _GM_ARGUMENTS)):
        return Refusal("gm-only")
    if mover != GM and seat != mover:
        return Refusal("not-your-character")
    refused = _seat(table, seat, kind not in _EVEN_IF_AWAY)
    if refused is not None:
        return refused
    if seat != GM and (args.get("private") or args.get("figure")):
        return Refusal("figures-are-the-gms")
    return in_position(table, mover, move)


def in_position(table: Fursas, mover: int, move: Move) -> Refusal | None:
    """The part that depends on what lies on the table. It is enough for the moves that `legal` builds itself."""
    kind, args = move.type, move.args
    seat: int = args.get("seat", mover)
    test = table.find_test(args["test"], mover) if "test" in args else None
    if "test" in args and test is None:
        return Refusal("test-gone")
    if test is not None and (test in table.rolls) != (kind in _AFTER_THE_ROLL):
        return Refusal("test-not-rolled" if kind in _AFTER_THE_ROLL else "test-already-rolled")
    if kind in ("cancel", "lift"):
        effect = effects.find(table, args["effect"], mover)
        if effect is None:
            return Refusal("effect-gone")
        return _cancel(table, seat, effect, test, args) if kind == "cancel" else _lift(table, mover, effect)
    if test is not None and kind != "counter" and mover not in (GM, test.seat):
        return Refusal("not-your-test")
    if kind == "effect":
        return _effect(table, mover, test, args)
    if test is not None:
        return _on_test(table, mover, kind, test, args)
    return _on_evening(table, mover, seat, kind, args)


def _printable(value: object, lines: bool) -> bool:
    if isinstance(value, dict):
        return all(_printable(item, lines) for item in value.values())
    if isinstance(value, list):
        return all(_printable(item, lines) for item in value)
    if isinstance(value, str):
        return is_printable(value.replace("\n", "").replace("\t", "") if lines else value)
    return True


def _seat(table: Fursas, seat: int, must_be_here: bool) -> Refusal | None:
    if seat >= table.players:
        return Refusal("bad-seat", value=seat, last=table.players - 1)
    return Refusal("player-away") if must_be_here and not table.people[seat].present else None


def _short(table: Fursas, seat: int, personal: bool, count: int, returning: int) -> Refusal | None:
    there = min(tokens.cap(personal), tokens.held(table, seat, personal) + returning)
    if count <= there:
        return None
    if personal:
        return Refusal("no-personal-fursa")
    return Refusal("pool-short", reserve=tokens.reserve_name(seat, False), held=there)


def _one_fursa(table: Fursas, seat: int, args: Json) -> Refusal | None:
    return _short(table, seat, tokens.pays_personally(table, seat, args.get("reserve")), 1, 0)


def _stakes(table: Fursas, seat: int, personal: int, pool: int, former: Test | None) -> Refusal | None:
    """`former` holds Fursas that would come back first."""
    if personal + pool > MOST_STAKED:
        return Refusal("too-many-fursas", most=MOST_STAKED)
    refused = _short(table, seat, True, personal, former.personal if former else 0)
    return refused or _short(table, seat, False, pool, former.pool if former else 0)


def _on_evening(table: Fursas, mover: int, seat: int, kind: str, args: Json) -> Refusal | None:
    if any(modifier["value"] == 0 for modifier in args.get("modifiers", [])):
        return Refusal("modifier-of-zero")
    if kind == "declare":
        former = table.pending_of(seat)
        if former is not None and former.called and mover != GM:
            return Refusal("answer-the-call")
        refused = _save(table, seat, args) if args.get("save") else None
        return refused or _stakes(table, seat, args.get("personal", 0), args.get("pool", 0), former)
    if kind == "call":
        for called in args["seats"]:
            refused = Refusal("players-only") if called == GM else _seat(table, called, True)
            if refused is not None:
                return refused
    elif kind in ("reward", "disaster", "character") and seat == GM:
        return Refusal("players-only")
    elif kind == "disaster":
        return _one_fursa(table, GM, args)
    elif kind == "correct" and args["reserve"] == "personal":
        if not table.people[seat].attended:
            return Refusal("player-away")
        return Refusal("one-personal-fursa") if args["count"] > 1 else None
    elif kind == "leave" and seat == GM:
        return Refusal("gm-stays")
    elif kind == "return" and table.people[seat].present:
        return Refusal("already-here")
    elif kind == "save":
        return _save(table, seat, args)
    elif kind == "forget" and evening.saved_as(table, seat, args.get("figure", ""), args["what"]) is None:
        return Refusal("not-saved")
    return None


def _save(table: Fursas, seat: int, args: Json) -> Refusal | None:
    if not tidy(args.get("what", "")):
        return Refusal("name-empty")
    if "base" not in args:
        return Refusal("base-needed")
    most = evening.MOST_SAVED_BY_GM if seat == GM else evening.MOST_SAVED
    new = evening.saved_as(table, seat, args.get("figure", ""), args["what"]) is None
    return Refusal("sheet-full", most=most) if new and len(table.people[seat].saved) >= most else None


def _on_test(table: Fursas, mover: int, kind: str, test: Test, args: Json) -> Refusal | None:
    if kind == "stake":
        return _stakes(table, test.seat, args.get("personal", test.personal), args.get("pool", test.pool), test)
    if kind == "amend":
        if mover != GM and ("hidden" in args or "waived" in args):
            return Refusal("gm-only")
        if mover != GM and "difficulty" in args and test.imposed:
            return Refusal("difficulty-imposed")
        in_scene = [effect.id for effect in table.effects]
        return None if all(number in in_scene for number in args.get("waived", [])) else Refusal("effect-gone")
    if kind == "convert":
        return conversion(table, test)
    if kind == "counter":
        return _one_fursa(table, args.get("seat", mover), args) if test.special_effects else Refusal("no-exploit-left")
    if kind == "withdraw":
        return None
    return _outcome(table, test, kind, args)


def _outcome(table: Fursas, test: Test, kind: str, args: Json) -> Refusal | None:
    """For `roll`, `settle` and `correct-roll`."""
    if "success" in args:
        exploits: int = args.get("exploits", test.exploits)
        if "faces" in args:
            return Refusal("faces-or-outcome")
        if args.get("won", 0) > exploits:
            return Refusal("more-won-than-declared", exploits=exploits)
        return Refusal("won-but-failed") if args.get("won", 0) and not args["success"] else None
    if "won" in args or (kind == "correct-roll" and not test.faces and "faces" not in args):
        return Refusal("faces-or-outcome")
    if test.base is None and "base" not in args:
        return Refusal("base-needed")
    if "faces" in args:
        first: int = args["faces"][0]
        if len(args["faces"]) != table.dice.faces_needed(first):
            return Refusal("second-face-needed" if len(args["faces"]) == 1 else "one-face-only", face=first)
    return None


def conversion(table: Fursas, test: Test) -> Refusal | None:
    if test.seat == GM:
        return Refusal("gm-never-converts")
    if not table.people[test.seat].present:
        return Refusal("player-away")
    if test.converted:
        return Refusal("already-converted")
    if not test.latest:
        return Refusal("conversion-over")
    if not test.special_effects:
        return Refusal("no-exploit-left")
    return Refusal("one-personal-fursa") if table.people[test.seat].personal else None


def _effect(table: Fursas, mover: int, test: Test | None, args: Json) -> Refusal | None:
    value: int = args.get("value", 0)
    named = bool(tidy(args.get("name", "")))
    modifier = args["kind"] in MODIFIERS
    if mover != GM and (test is None or not modifier):
        return Refusal("gm-only")
    if not modifier and not 0 <= value <= effects.MOST_RAISES:
        return Refusal("bad-raises", most=effects.MOST_RAISES)
    if modifier and value == 0:
        return Refusal("modifier-of-zero")
    if not named and (test is None or not modifier):
        return Refusal("name-empty")
    if len(table.effects if test is None else test.effects) >= effects.MOST_EFFECTS:
        return Refusal("too-many-effects", most=effects.MOST_EFFECTS)
    if args.get("figure") and args.get("on") != GM:
        return Refusal("figures-are-the-gms")
    return _seat(table, args.get("on", GM), False)


def _lift(table: Fursas, mover: int, effect: Effect) -> Refusal | None:
    """A player may take a modifier off a Test of their own making, as long as the GM has not set its terms."""
    test = effects.owner_of(table, effect)
    return None if mover == GM or (test and test.seat == mover and not test.imposed) else Refusal("gm-only")


def _cancel(table: Fursas, payer: int, effect: Effect, test: Test | None, args: Json) -> Refusal | None:
    if not effect.cancellable:
        return Refusal("cannot-cancel", kind=effect.kind)
    if test is not None and effect not in effects.bearing_on(table, test):
        return Refusal("effect-elsewhere")
    if test is None and effect.on == EVERY_PLAYER and effect.value and payer == GM:
        return Refusal("cancel-for-whom")
    target, number = effects.aim(table, effect, payer, args.get("test"))
    for one in table.cancellations:
        seen = payer == GM or not is_private(one.test)
        if seen and one.effect == effect.id and one.target == target and one.test in (number, NEXT_TEST):
            return Refusal("already-cancelled")
    return _one_fursa(table, payer, args)

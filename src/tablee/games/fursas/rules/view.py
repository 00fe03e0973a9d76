"""What a seat may see."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tablee.engine.values import Json, copy_json
from tablee.games.fursas.rules import effects, refusals, rolling
from tablee.games.fursas.rules.dice import RAISE, die_value
from tablee.games.fursas.rules.pieces import EVERY_PLAYER, GM, Effect, Test, is_private

if TYPE_CHECKING:
    from tablee.games.fursas.rules.state import Fursas


def build(table: Fursas, seat: int | None) -> Json:
    gm = seat == GM
    return {
        "evening": len(table.past) + 1,
        "scene": {"number": table.scene, "title": table.scene_title, "tests": table.scene_tests},
        "pools": {"common": table.common, "gm": table.gm_pool},
        "people": [
            {
                "character": person.character,
                "present": person.present,
                "attended": person.attended,
                "personal": person.personal,
                "saved": [saved.as_json() for saved in person.saved] if gm or number != GM else [],
                "tally": person.tally.copy(),
            }
            for number, person in enumerate(table.people)
        ],
        "effects": [
            {
                **_effect(effect, []),
                "on": None if effect.on == EVERY_PLAYER else effect.on,
                "figure": effect.figure,
                "cancelled_for": [
                    one.target
                    for one in table.cancellations
                    if one.effect == effect.id and (gm or not is_private(one.test))
                ],
            }
            for effect in table.effects
        ],
        "pending": [_pending(table, test, gm) for test in table.pending if gm or not is_private(test.id)],
        "rolls": [_rolled(table, test, gm) for test in table.rolls if gm or not is_private(test.id)],
        "dice": {"open_faces": table.dice.open_faces.copy(), "step": table.dice.step, "each": table.dice.one_by_one},
        "ledger": table.ledger.copy(),
        "past": copy_json(table.past),
        "notes": table.notes if gm else None,
    }


def _effect(effect: Effect, cancelled: list[int]) -> Json:
    return {
        "id": effect.id,
        "name": effect.name,
        "kind": effect.kind,
        "points": effect.points,
        "cancellable": effect.cancellable,
        "cancelled": effect.id in cancelled,
    }


def _declared(table: Fursas, test: Test, known: bool) -> Json:
    return {
        "id": test.id,
        "seat": test.seat,
        "figure": test.figure,
        "what": test.what,
        "private": is_private(test.id),
        "called": test.called,
        "imposed": test.imposed,
        "hidden": test.hidden,
        "base": test.base,
        "difficulty": test.difficulty if known else None,
        "needed": table.dice.needed(test.difficulty, test.exploits) if known else None,
        "exploits": test.exploits,
        "personal": test.personal,
        "pool": test.pool,
        "boost": RAISE * test.fursas,
    }


def _pending(table: Fursas, test: Test, gm: bool) -> Json:
    known = gm or not test.hidden
    cancelled = effects.cancelled_for(table, test)
    bonus = effects.bonus(table, test)
    odds = None
    if known and test.base is not None:
        odds = {
            "success": table.dice.chances(bonus, test.difficulty, False),
            "every_exploit": table.dice.chances(bonus, test.difficulty, True),
        }
    return {
        **_declared(table, test, known),
        "effects": [_effect(effect, cancelled) for effect in effects.bearing_on(table, test)],
        "waived": test.waived.copy(),
        "raises": len(effects.own_raises(test)),
        "odds": odds,
    }


def _rolled(table: Fursas, test: Test, gm: bool) -> Json:
    return {
        **_declared(table, test, gm or not test.hidden),
        "effects": [_effect(effect, test.cancelled) for effect in test.effects],
        "faces": test.faces.copy(),
        "entered": test.entered,
        "die": die_value(test.faces) if test.faces else None,
        "total": rolling.total(test) if test.faces else None,
        "success": test.success,
        "won": test.won,
        "special_effects": test.special_effects,
        "converted": test.converted,
        "countered": test.countered,
        "convertible": refusals.conversion(table, test) is None,
    }

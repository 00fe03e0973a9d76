"""The King's mood: a needle with no neutral space."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from tablee.engine.values import Move
from tablee.games.fourberies.rules.cards import COMEDY, TRAGEDY

if TYPE_CHECKING:
    from tablee.games.fourberies.rules.state import Fourberies


def wanted(needle: i64) -> i64:
    return COMEDY if needle > 0 else TRAGEDY


def mood_name(side: i64) -> str:
    return "comedy" if side > 0 else "tragedy"


def moved(needle: i64, steps: i64, length: i64) -> i64:
    """Where `steps` toward comedy lead. One step joins the two 1s, and the needle stops at the ends."""
    target = needle + steps
    if needle > 0 >= target:
        target -= 1
    elif needle < 0 <= target:
        target += 1
    return max(-length, min(length, target))


def pull(game: Fourberies, move: Move) -> i64:
    """The steps toward comedy of a monkey's trick, or of an actor sent to court."""
    if move.type == "monkey":
        steps: i64 = move.args["steps"]
        return steps if move.args["toward"] == "comedy" else -steps
    actor = game.content.card_by_id[move.args["card"]]
    return actor.side * actor.value


def sway(game: Fourberies, steps: i64) -> None:
    target = moved(game.needle, steps, game.content.needle)
    _place(game, target, "needle-stays" if target == game.needle else "needle-moves", False)


def toss_coin(game: Fourberies) -> None:
    _place(game, COMEDY if game.rng.below(2) else TRAGEDY, "coin-tossed", True)


def _place(game: Fourberies, needle: i64, key: str, by_chance: bool) -> None:
    changes_side = needle * game.needle < 0
    game.needle = needle
    if game.heard:
        game.tell(key, reveals=by_chance, needle=needle, mood=mood_name(needle), strength=abs(needle))
    if changes_side and managers_on_stage(game):
        for troupe in game.troupes:
            troupe.on_stage = 0
        if game.heard:
            game.tell("managers-go-home")


def managers_on_stage(game: Fourberies) -> i64:
    count: i64 = 0
    for troupe in game.troupes:
        count += troupe.on_stage
    return count

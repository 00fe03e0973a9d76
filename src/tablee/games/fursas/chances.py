"""The exact chances of a Test, away from any table."""

from fractions import Fraction
from typing import Any

from tablee.engine.errors import BadInput, quoted
from tablee.engine.inputs import checked_options, is_whole
from tablee.games.fursas.definition import GAME
from tablee.games.fursas.rules.dice import AVERAGE_DIFFICULTY, MOST_EXPLOITS, MOST_STAKED, RAISE, Dice

_FAR = 10**6


def odds(
    base: int,
    difficulty: int = AVERAGE_DIFFICULTY,
    exploits: int = 0,
    fursas: int = 0,
    *,
    modifiers: int = 0,
    raises: int = 0,
    every_exploit: bool = False,
    **options: Any,
) -> Fraction:
    """The chance that the action succeeds. `base` is Trait + Talent, and `options` are the game's.

    With `every_exploit`, the chance that all its Exploits succeed too. The two differ only if `exploit_rule="each"`.
    """
    for name, value, least, most in (
        ("base", base, -_FAR, _FAR),
        ("difficulty", difficulty, -_FAR, _FAR),
        ("exploits", exploits, 0, MOST_EXPLOITS),
        ("fursas", fursas, 0, MOST_STAKED),
        ("modifiers", modifiers, -_FAR, _FAR),
        ("raises", raises, 0, _FAR),
    ):
        if not is_whole(value) or not least <= value <= most:
            raise BadInput("bad-figure", name=name, value=quoted(value), least=least, most=most).worded_in(GAME.locales)
    dice = Dice(checked_options(GAME, GAME.players[0], options))
    chances = dice.chances(base + modifiers + RAISE * raises, difficulty, bool(every_exploit))
    return Fraction(chances[exploits][fursas], 100)

"""The habits of a made-up group, for `tablee simulate`. The message simulation-note states them: keep the two alike."""

from typing import Final

from tablee.engine.rng import Rng
from tablee.engine.values import Move
from tablee.games.fursas.rules import effects, refusals, tokens
from tablee.games.fursas.rules.dice import AVERAGE_DIFFICULTY, RAISE
from tablee.games.fursas.rules.pieces import GM, Test
from tablee.games.fursas.rules.state import Fursas

SCENES: Final = 4
TESTS_A_SCENE: Final = 10
BASES: Final = [8, 10, 12, 14, 16]
DIFFICULTIES: Final = [10, 15, 15, 20]
WANTED_PERCENT: Final = 50
MOST_DARED: Final = 2  # Exploits, and Fursas, on one Test
POOL_FOR_A_DISASTER: Final = 3


def rule_of_thumb(table: Fursas, seat: int, rng: Rng) -> Move | None:
    for test in table.rolls:
        if seat in (GM, test.seat) and refusals.conversion(table, test) is None:
            return Move("convert", test=test.id)
    for test in table.pending:
        if seat in (GM, test.seat):  # the GM answers for a player who does not
            return _answer(table, seat, test, rng)
    return _direct(table, rng) if seat == GM else None


def _answer(table: Fursas, seat: int, test: Test, rng: Rng) -> Move:
    if test.base is None:
        return Move("amend", test=test.id, base=rng.pick(BASES))
    for effect in effects.bearing_on(table, test):
        cancel = Move("cancel", effect=effect.id, test=test.id, reserve="pool", seat=test.seat)
        if effect.points <= -RAISE and refusals.explain(table, seat, cancel) is None:
            return cancel
    in_pool = min(tokens.POOL_CAP, test.pool + tokens.held(table, test.seat, False))
    at_hand = in_pool + min(1, test.personal + tokens.held(table, test.seat, True))
    difficulty = AVERAGE_DIFFICULTY if test.hidden and seat != GM else test.difficulty
    exploits, fursas = _dare(table.dice.chances(effects.bonus(table, test), difficulty, True), at_hand)
    pool = min(fursas, in_pool)
    if (exploits, pool, fursas - pool) != (test.exploits, test.pool, test.personal):
        return Move("stake", test=test.id, exploits=exploits, personal=fursas - pool, pool=pool)
    return Move("roll", test=test.id)


def _dare(chances: list[list[int]], at_hand: int) -> tuple[int, int]:
    """The most Exploits that leave a fair chance, and the fewest Fursas that it takes."""
    for exploits in range(MOST_DARED, -1, -1):
        for fursas in range(min(at_hand, MOST_DARED) + 1):
            if chances[exploits][fursas] >= WANTED_PERCENT:
                return exploits, fursas
    return 0, 0


def _direct(table: Fursas, rng: Rng) -> Move:
    players = table.present_players()
    if table.scene_tests >= TESTS_A_SCENE:
        return Move("end" if table.scene >= SCENES else "scene")
    if players and table.gm_pool >= POOL_FOR_A_DISASTER:
        return Move("disaster", seat=rng.pick(players))
    whim = rng.below(20)
    if whim == 0 and not table.effects:
        return Move("effect", name="−5", kind="situation", value=-5)
    if whim in (1, 2) and players:
        return Move("reward", seat=rng.pick(players))
    if players and rng.below(3):
        return Move("call", seats=[rng.pick(players)], difficulty=rng.pick(DIFFICULTIES))
    return Move("declare", base=rng.pick(BASES), difficulty=rng.pick(DIFFICULTIES))


def figures(table: Fursas) -> dict[str, float]:
    flows = {flow: float(count) for flow, count in table.ledger.items() if flow != "corrected"}
    flows["left"] = float(sum(person.personal for person in table.people))
    for name in ("tests", "successes"):
        flows[name] = float(sum(person.tally[name] for person in table.people))
    return flows

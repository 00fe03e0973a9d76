"""What the search needs to know of FUYEZ."""

from collections.abc import Callable
from typing import Final, cast, final

from tablee.engine.guide import Guide
from tablee.engine.rng import Rng
from tablee.engine.state import State
from tablee.engine.values import Move
from tablee.games.fuyez.judgement import chances
from tablee.games.fuyez.judgement.candidates import candidates
from tablee.games.fuyez.judgement.habit import habit
from tablee.games.fuyez.judgement.outlook import TURN_MS, Outlook, lowest_row
from tablee.games.fuyez.judgement.rivalry import keen_habit
from tablee.games.fuyez.rules.costs import ACTION
from tablee.games.fuyez.rules.stages import ACT
from tablee.games.fuyez.rules.state import Fuyez

_ROUNDS: Final = 3
#: Once a rival or the bot is this near the exit, the race is imagined for so long that it nearly always ends.
_HOME_STRAIGHT: Final = 14 * ACTION
_LAST_ROUNDS: Final = 12
#: The chance to win that an action's progress is worth by itself.
_EAGERNESS: Final = 0.007
_KEEN_EAGERNESS: Final = 0.003
#: With this much time, a race is imagined between players who hinder each other.
_KEEN_FROM_MS: Final = 200
_KEEN_RIVALS_PERCENT: Final = 70
#: More worlds hardly help, so a keen search takes all its time only when a pawn is about to fall.
_ROUTINE_SHARE: Final = 0.15


@final
class FuyezGuide(Guide):
    """Its horizon is a time, not a number of moves, since the sand is what a move spends."""

    def __init__(self, state: Fuyez, seat: int) -> None:
        super().__init__(state, seat)
        self._game = state
        self._routes = Outlook(state, seat).routes
        self._rivals = state.mode == "race" or state.mode == "teams"
        lead = min([int(self._routes.cost(pawn.cell)) for pawn in state.pawns if pawn.running])
        rounds = _LAST_ROUNDS if self._rivals and lead <= _HOME_STRAIGHT else _ROUNDS
        self._horizon = _time_played(state) + rounds * chances.runners(state) * TURN_MS
        self._keen = False

    def prepare(self, milliseconds: float, consult: Callable[[State, int, float], Move | None], rng: Rng) -> None:
        self._keen = milliseconds >= _KEEN_FROM_MS and self._game.mode == "race" and chances.runners(self._game) > 1

    def steps_a_millisecond(self) -> float:
        if not self._keen:
            return 220.0
        return 110.0 if _is_on_the_brink(self._game) else 110.0 * _ROUTINE_SHARE

    def candidates(self, favourite: Move, rng: Rng) -> list[Move]:
        # Two rivals who always grabbed would trade places until the floor fell.
        grabs = self._game.stage == ACT and rng.below(8 if self._keen else 3) > 0
        found = candidates(Outlook(self._game, self.seat, self._routes), favourite, grabs)
        if self._keen:
            keen = keen_habit(Outlook(self._game, self.seat, self._routes, hasty=True), rng)
            if keen not in found and keen.type != "grab":
                return [*found, keen]
        return found

    def habit(self, world: State, seat: int, rng: Rng) -> Move:
        outlook = Outlook(cast(Fuyez, world), seat, self._routes, hasty=True)
        if self._keen and (seat == self.seat or rng.below(100) < _KEEN_RIVALS_PERCENT):
            return keen_habit(outlook, rng)
        return habit(outlook, rng)

    def far_enough(self, world: State) -> bool:
        game = cast(Fuyez, world)
        return not game.acted and game.stage == ACT and _time_played(game) >= self._horizon

    def worth(self, world: State) -> float:
        game = cast(Fuyez, world)
        self._routes.survey(game.maze, lowest_row(game) - 1)
        if self._rivals:
            return chances.against_rivals(game, self.seat, self._routes, _KEEN_EAGERNESS if self._keen else _EAGERNESS)
        return chances.together(game, self.seat, self._routes, self._game.phase, _time_played(game) - self._horizon)


def _is_on_the_brink(game: Fuyez) -> bool:
    """Whether this is a phase's last turn, with a pawn on the rows that fall."""
    return game.sand < TURN_MS and lowest_row(game) < game.maze.edge_after(game.phase)


def _time_played(game: Fuyez) -> int:
    spent = 0
    for pawn in game.pawns:
        spent += pawn.spent_ms
    return spent

"""What the search needs to know of FUYEZ."""

from typing import Final, cast, final

from tablee.engine.guide import Guide
from tablee.engine.rng import Rng
from tablee.engine.state import State
from tablee.engine.values import Move
from tablee.games.fuyez.judgement import chances
from tablee.games.fuyez.judgement.candidates import candidates
from tablee.games.fuyez.judgement.costs import ACTION
from tablee.games.fuyez.judgement.habit import habit
from tablee.games.fuyez.judgement.outlook import TURN_MS, Outlook, lowest_row
from tablee.games.fuyez.judgement.race_guide import RaceGuide
from tablee.games.fuyez.rules.stages import ACT, LEAP, STAND
from tablee.games.fuyez.rules.state import Fuyez

_ROUNDS: Final = 3
#: Once a rival or the bot is this near the exit, the race is imagined for so long that it nearly always ends.
_HOME_STRAIGHT: Final = 14 * ACTION
_LAST_ROUNDS: Final = 12
#: With this much time, a race is judged by the network.
_NETWORK_FROM_MS: Final = 200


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

    def suited_to(self, milliseconds: float) -> Guide:
        game = self._game
        contested = game.mode == "race" and game.stage != STAND and game.stage != LEAP and chances.runners(game) > 1
        if contested and milliseconds >= _NETWORK_FROM_MS and game.waits_for(self.seat):
            return RaceGuide(game, self.seat)
        return self

    def steps_a_millisecond(self) -> float:
        return 220.0

    def candidates(self, favourite: Move, rng: Rng) -> list[Move]:
        # Two rivals who always grabbed would trade places until the floor fell.
        grabs = self._game.stage == ACT and rng.below(3) > 0
        return candidates(Outlook(self._game, self.seat, self._routes), favourite, grabs)

    def habit(self, world: State, seat: int, rng: Rng) -> Move:
        return habit(Outlook(cast(Fuyez, world), seat, self._routes, hasty=True), rng)

    def far_enough(self, world: State) -> bool:
        game = cast(Fuyez, world)
        return not game.acted and game.stage == ACT and _time_played(game) >= self._horizon

    def worth(self, world: State) -> float:
        game = cast(Fuyez, world)
        self._routes.survey(game.maze, lowest_row(game) - 1)
        if self._rivals:
            return chances.against_rivals(game, self.seat, self._routes)
        return chances.together(game, self._routes, self._game.phase, _time_played(game) - self._horizon)


def _time_played(game: Fuyez) -> int:
    spent = 0
    for pawn in game.pawns:
        spent += pawn.spent_ms
    return spent

"""How `hard` searches a race: the network picks the moves to try, plays a round after each, and judges the outcome."""

from typing import Final, cast, final

from tablee.engine.guide import Guide
from tablee.engine.rng import Rng
from tablee.engine.state import State
from tablee.engine.values import Move
from tablee.games.fuyez.judgement.habit import habit
from tablee.games.fuyez.judgement.network import trained
from tablee.games.fuyez.judgement.outlook import Outlook
from tablee.games.fuyez.judgement.racecraft import Racecraft, every_choice
from tablee.games.fuyez.rules.stages import ACT
from tablee.games.fuyez.rules.state import Fuyez

_MOST_CANDIDATES: Final = 4
#: A move that the network puts this much chance behind its favourite is not tried.
_OUT_OF_REACH: Final = 0.08


@final
class RaceGuide(Guide):
    def __init__(self, state: Fuyez, seat: int) -> None:
        super().__init__(state, seat)
        self._craft = Racecraft(state, trained())
        self._routes = Outlook(state, seat).routes
        #: By seat, in the world being imagined.
        self._by_habit: list[bool] = []
        choices = every_choice(state, seat)
        ranked = sorted([(-self._craft.worth_after(state, seat, move), index) for index, move in enumerate(choices)])
        self._foremost = [
            choices[index] for loss, index in ranked[:_MOST_CANDIDATES] if loss - ranked[0][0] < _OUT_OF_REACH
        ]

    def steps_a_millisecond(self) -> float:
        """A fraction of what the time allows: in plain Python a step is far dearer, and the sand does not wait."""
        return 2.0

    def favourite(self, usual: Move) -> Move:
        return self._foremost[0]

    def candidates(self, favourite: Move, rng: Rng) -> list[Move]:
        return self._foremost

    def imagine(self, world: State, rng: Rng) -> None:
        """Nothing says whether a rival will think, or just run."""
        self._by_habit = [seat != self.seat and rng.below(2) == 0 for seat in range(world.players)]

    def habit(self, world: State, seat: int, rng: Rng) -> Move:
        game = cast(Fuyez, world)
        if self._by_habit[seat]:
            return habit(Outlook(game, seat, self._routes, hasty=True), rng)
        return self._craft.best(game, seat)

    def far_enough(self, world: State) -> bool:
        """At the start of the seat's next turn, if it has one."""
        game = cast(Fuyez, world)
        return game.stage == ACT and not game.acted and (game.turn == self.seat or not game.pawns[self.seat].running)

    def worth(self, world: State) -> float:
        return self._craft.worth(cast(Fuyez, world), self.seat)

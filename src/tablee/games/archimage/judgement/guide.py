"""What guides the search: it plays the deal out, and asks what the chips are then worth."""

from __future__ import annotations

from typing import Final, cast, final

from tablee.engine.guide import Guide
from tablee.engine.rng import Rng
from tablee.engine.state import State
from tablee.engine.values import Move
from tablee.games.archimage.judgement.candidates import candidates
from tablee.games.archimage.judgement.glance import Glance
from tablee.games.archimage.judgement.habit import Habits
from tablee.games.archimage.judgement.standing import ENDGAME, Standing, scores_of
from tablee.games.archimage.judgement.trained_guide import TrainedGuide, faces_an_overbet, is_trained_for
from tablee.games.archimage.rules.state import Archimage

#: Of a hundred imagined rivals, how many play for the match. Between two players, few can miss what it asks of them.
_FOR_THE_MATCH: Final = 35
_FOR_THE_DUEL: Final = 85
#: Most of a step goes to reading tableaux, so its cost grows with the table.
_SEAT_STEPS_A_MILLISECOND: Final = 320
#: The trained guide's steps are dear, and a shorter search would imagine too few worlds.
_MILLISECONDS_OF_HARD: Final = 200


@final
class ArchimageGuide(Guide):
    def __init__(self, state: Archimage, seat: int, prudent: bool = True) -> None:
        """Several bots that all stake the match on an even chance would often end it in its first deal."""
        super().__init__(state, seat)
        self._game = state
        self._standing = Standing(state, prudent)
        deals = self._standing.deals
        #: Near the end, who opens and who may sit out count for more than a formula knows.
        self._last_deal = deals if deals - state.deal <= ENDGAME else state.deal
        self._habits = Habits(self._standing, [True] * state.players, Glance(state.rng.clone()))

    def suited_to(self, milliseconds: float) -> Guide:
        if milliseconds < _MILLISECONDS_OF_HARD:
            return self
        if is_trained_for(self._game):
            return self if faces_an_overbet(self._game, self.seat) else TrainedGuide(self._game, self.seat)
        return ArchimageGuide(self._game, self.seat, prudent=False)

    def steps_a_millisecond(self) -> float:
        return _SEAT_STEPS_A_MILLISECOND / self._game.players

    def candidates(self, favourite: Move, rng: Rng) -> list[Move]:
        return candidates(self._game, self.seat, favourite)

    def imagine(self, world: State, rng: Rng) -> None:
        """No move tells anything of a card. What is unknown is how each rival plays."""
        percent = _FOR_THE_DUEL if world.players == 2 else _FOR_THE_MATCH
        for_the_match = [seat == self.seat or rng.below(100) < percent for seat in range(world.players)]
        self._habits = Habits(self._standing, for_the_match, Glance(rng.split()))

    def habit(self, world: State, seat: int, rng: Rng) -> Move:
        return self._habits.move(cast(Archimage, world), seat, rng)

    def far_enough(self, world: State) -> bool:
        return cast(Archimage, world).deal > self._last_deal

    def worth(self, world: State) -> float:
        game = cast(Archimage, world)
        left = 0 if game.result is not None else self._standing.deals - game.deal + 1
        return self._standing.worth(scores_of(game), self.seat, left, game.leader)

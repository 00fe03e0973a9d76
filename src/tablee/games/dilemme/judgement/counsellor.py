"""How `normal` imagines a reign: to its end, on stand-in cards, with houses that vote by rule of thumb."""

from typing import Final, cast, final

from tablee.engine.guide import Guide
from tablee.engine.rng import Rng
from tablee.engine.state import State
from tablee.engine.values import Move
from tablee.games.dilemme.judgement import ambition, bargaining, candidates, easy, outlook, suspicions, voting
from tablee.games.dilemme.judgement.prospects import Sides, rounds_left
from tablee.games.dilemme.judgement.statesman import Statesman
from tablee.games.dilemme.rules import deals
from tablee.games.dilemme.rules.content import Condition
from tablee.games.dilemme.rules.state import Dilemme
from tablee.games.dilemme.rules.terms import TIE, VOTE

#: In points: what unknown goals and tempers add to a rival's lean. Their number is prime, so that rounds differ.
_MOODS: Final = [0.0, 0.1, -0.1, 0.2, -0.2, 0.3, -0.3, 0.5, -0.5, 0.7, -0.7, 1.0, -1.0]
_NO_WISHES: Final[list[Condition]] = []
#: In milliseconds. Its imagined moves are dearer, and with few worlds its race would only follow luck.
_TIME_FOR_STATECRAFT: Final = 500.0
_LAST_ROUNDS: Final = 3
_OWN_EARLY_ZEAL: Final = 0.1
_THRIFTY_EARLY_ZEAL: Final = 0.3


@final
class Counsellor(Guide):
    def __init__(self, game: Dilemme, seat: int) -> None:
        super().__init__(game, seat)
        self._game = game
        self._suspects = suspicions.suspects(game, seat, suspicions.odds_from_votes(game))
        self._moods = _MOODS.copy()
        self._percent_thrifty = [suspicions.percent_thrifty(house) for house in game.houses]
        self._thrifty = [True for _ in game.houses]
        # The markers stand still during a vote, so its sides are worked out once.
        self._sides: Sides | None = None
        self._sides_world = game
        self._sides_round = 0

    def suited_to(self, milliseconds: float) -> Guide:
        return Statesman(self._game, self.seat) if milliseconds >= _TIME_FOR_STATECRAFT else self

    def steps_a_millisecond(self) -> float:
        return 400.0

    def candidates(self, favourite: Move, rng: Rng) -> list[Move]:
        return candidates.beside(self._game, self.seat, favourite)

    def speaks_out_of_turn(self, favourite: Move) -> bool:
        """`easy`'s bribes cost more than they bring, so it weighs its own on its turn. In a tie it gets no turn."""
        return favourite.type != "offer" or self._game.phase == TIE

    def searches_out_of_turn(self) -> bool:
        return True

    def imagine(self, world: State, rng: Rng) -> None:
        game = cast(Dilemme, world)
        suspicions.make_likelier(game, self.seat, self._suspects, rng)
        rng.shuffle(self._moods)
        for seat in range(len(game.houses)):
            if seat != self.seat:
                self._thrifty[seat] = rng.below(100) < self._percent_thrifty[seat]

    def habit(self, world: State, seat: int, rng: Rng) -> Move:
        """Nobody makes an offer, so an imagined vote always ends. Those already made are answered first."""
        game = cast(Dilemme, world)
        for deal in game.deals:
            if deal.status == deals.OPEN:
                game.apply(deal.promiser, bargaining.answer(game, deal, self._lean(game, deal.promiser)))
        if game.phase == VOTE:
            return voting.take_turn(game, seat, self._lean(game, seat) * self._zeal(game, seat))
        if game.phase == TIE:
            return voting.break_tie(game, seat, self._lean(game, seat))
        return easy.other_answer(game, seat, rng)

    def _zeal(self, game: Dilemme, seat: int) -> float:
        """Passing pays, and the markers have time to come back: a thrifty house waits for the last rounds."""
        if self._thrifty[seat] and rounds_left(game) > _LAST_ROUNDS:
            return _OWN_EARLY_ZEAL if seat == self.seat else _THRIFTY_EARLY_ZEAL
        return 1.0

    def _lean(self, game: Dilemme, seat: int) -> float:
        sides, round = self._sides, len(game.skulls)
        if sides is None or game is not self._sides_world or round != self._sides_round:
            sides = self._sides = Sides(game)
            self._sides_world, self._sides_round = game, round
        lean = outlook.lean_between(game, seat, sides, _NO_WISHES)
        return lean if seat == self.seat else lean + self._moods[(round * len(game.houses) + seat) % len(_MOODS)]

    def far_enough(self, world: State) -> bool:
        game = cast(Dilemme, world)
        return game.ending != "" and not game.finale

    def worth(self, world: State) -> float:
        return ambition.worth(cast(Dilemme, world), self.seat)

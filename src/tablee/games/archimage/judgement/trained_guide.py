"""What guides `hard`: networks that were trained on whole matches name its move, and a search checks it in big pots."""

from __future__ import annotations

from math import exp
from typing import Final, cast, final

from tablee.engine.guide import Guide
from tablee.engine.rng import Rng
from tablee.engine.state import State
from tablee.engine.values import Move, win_share
from tablee.games.archimage.judgement import easy, plays
from tablee.games.archimage.judgement.glance import Glance
from tablee.games.archimage.judgement.habit import Habits
from tablee.games.archimage.judgement.network import Network, trained
from tablee.games.archimage.judgement.situation import situation
from tablee.games.archimage.judgement.standing import Standing
from tablee.games.archimage.rules import questions
from tablee.games.archimage.rules.state import Archimage

#: What all the chips are worth beside a win. It keeps play sensible in a match that is as good as decided.
_ALL_THE_CHIPS: Final = 0.1
_CAREFUL_ENDINGS: Final = 4000
_CAREFUL_EFFORT: Final = 20_000
#: A share of all the chips. In a smaller pot the moves differ by less than a search could measure.
_BIG_POT: Final = 0.08
#: Beside the pupil's first choice, how likely a play must be to be tried.
_PLAUSIBLE: Final = 0.02
#: Of a hundred imagined rivals, how many count chips. The others play as `normal` would.
_COUNTING_CHIPS: Final = 25
_STEPS_A_MILLISECOND: Final = 18


def is_trained_for(game: Archimage) -> bool:
    options = game.setup.options
    stakes: float = options["stack"] / options["stake"]
    return game.limit != "fixed" and options["opening"] == "fixed" and not options["rebuy"] and 50 <= stakes <= 200


def faces_an_overbet(game: Archimage, seat: int) -> bool:
    """The networks learnt at pot limit. With no limit, they would misjudge a rival who is always all in."""
    owed = game.highest - game.seats[seat].bet
    return game.limit == "none" and game.asking == questions.BETTING and owed > game.pot() - owed


def reward(game: Archimage, seat: int) -> float:
    """What the networks were trained to seek. A seat that is ruined before the end has none."""
    won = 0.0 if game.result is None else win_share(game.result, seat)
    return won + _ALL_THE_CHIPS * game.score(seat) / _all_chips(game)


@final
class TrainedGuide(Guide):
    def __init__(self, state: Archimage, seat: int) -> None:
        super().__init__(state, seat)
        self._game = state
        self._pupil, self._mimic, self._critic = trained("pupil"), trained("mimic"), trained("critic")
        self._standing = Standing(state)
        self._glance = Glance(state.rng.clone(), _CAREFUL_ENDINGS)
        self._counts_chips = [False] * state.players
        self._habits = self._plain_habits()
        self._weights = self._weigh(self._pupil, state, seat) if plays.has_plays(state) else {}

    def steps_a_millisecond(self) -> float:
        return _STEPS_A_MILLISECOND

    def favourite(self, usual: Move) -> Move:
        if self._game.asking == questions.LAST_CARD:
            return easy.best_sacrifice_or(self._game, self.seat, questions.TURN, _CAREFUL_EFFORT)
        return plays.move_of(self._game, self.seat, _heaviest(self._weights)) if self._weights else usual

    def candidates(self, favourite: Move, rng: Rng) -> list[Move]:
        game = self._game
        if game.asking == questions.ACCUSING:
            return [questions.ACCUSE, questions.PASS]
        moves: list[Move] = []
        if game.asking == questions.BETTING and game.pot() >= _BIG_POT * _all_chips(game):
            for play, weight in self._weights.items():
                move = plays.move_of(game, self.seat, play)
                if weight >= _PLAUSIBLE and move not in moves:
                    moves.append(move)
        return moves

    def imagine(self, world: State, rng: Rng) -> None:
        self._counts_chips = [seat != self.seat and rng.below(100) < _COUNTING_CHIPS for seat in range(world.players)]
        self._glance = Glance(rng.split())
        self._habits = self._plain_habits()

    def habit(self, world: State, seat: int, rng: Rng) -> Move:
        game = cast(Archimage, world)
        if self._counts_chips[seat] or not plays.has_plays(game):
            return self._habits.move(game, seat, rng)
        if seat == self.seat:
            return plays.move_of(game, seat, _heaviest(self._weigh(self._pupil, game, seat)))
        return plays.move_of(game, seat, _drawn(self._weigh(self._mimic, game, seat), rng))

    def far_enough(self, world: State) -> bool:
        """The critic only knows situations in which the seat has a choice."""
        game = cast(Archimage, world)
        if game.deal == self._game.deal:
            return False
        own = game.seats[self.seat]
        if not own.chips:
            return not own.bet + own.paid
        return game.turn == self.seat and plays.has_plays(game) and len(self._open_plays(game, self.seat)) > 1

    def worth(self, world: State) -> float:
        game = cast(Archimage, world)
        if game.result is not None or not game.seats[self.seat].chips:
            return reward(game, self.seat)
        return self._critic.answer(situation(game, self.seat, self._glance.chances(game, self.seat)))[0]

    def _plain_habits(self) -> Habits:
        return Habits(self._standing, [False] * self._game.players, self._glance)

    def _open_plays(self, game: Archimage, seat: int) -> list[int]:
        return plays.open_plays(game, seat, self._glance.chances(game, seat)[seat])

    def _weigh(self, network: Network, game: Archimage, seat: int) -> dict[int, float]:
        """How likely each open play is, where the likeliest counts 1."""
        allowed = self._open_plays(game, seat)
        if len(allowed) == 1:
            return {allowed[0]: 1.0}
        scores = network.answer(situation(game, seat, self._glance.chances(game, seat)))
        best = max([scores[play] for play in allowed])
        return {play: exp(scores[play] - best) for play in allowed}


def _all_chips(game: Archimage) -> int:
    stack: int = game.setup.options["stack"]
    return stack * game.players


def _heaviest(weights: dict[int, float]) -> int:
    return next(play for play, weight in weights.items() if weight == 1)


def _drawn(weights: dict[int, float], rng: Rng) -> int:
    left = sum(weights.values()) * rng.below(1000) / 1000
    for play, weight in weights.items():
        left -= weight
        if left < 0:
            return play
    return _heaviest(weights)

"""The guide of the bots that search. It plays a few rounds on, holds the show, and counts the chance to win."""

from collections.abc import Callable
from math import exp
from typing import Final, cast, final

from tablee.engine.guide import Guide
from tablee.engine.rng import Rng
from tablee.engine.state import State
from tablee.engine.values import Move
from tablee.games.fourberies.judgement.almanac import usual_pay
from tablee.games.fourberies.judgement.forecast import Forecast
from tablee.games.fourberies.judgement.habits import Habits
from tablee.games.fourberies.judgement.itinerary import KEEN_TASTES
from tablee.games.fourberies.judgement.standings import Standings
from tablee.games.fourberies.rules import moves, show
from tablee.games.fourberies.rules.cards import CITIES
from tablee.games.fourberies.rules.city_sets import only
from tablee.games.fourberies.rules.flow import SEASONS
from tablee.games.fourberies.rules.state import Fourberies
from tablee.games.fourberies.rules.steps import ACROBATS, OVER, SHOW, TRAVEL

# Rounds to play before the show is held early. With fewer than 3, choices get much worse.
_HORIZON: Final = 3
_HORIZON_FOR_AN_ACROBAT: Final = 5  # one that is kept needs time to be used, or the search would always spend it now

_TIME_TO_THINK_DEEPLY: Final = 500.0  # milliseconds
_HORIZON_WHEN_DEEP: Final = 9  # the whole season, unless a pack's is very long
_STEPS_WHEN_DEEP: Final = 80.0  # far fewer than there is time for: more worlds would only keep the table waiting
_SOUNDINGS: Final = 10  # searches in each rival's seat
_TIME_FOR_A_SOUNDING: Final = 0.006  # of the level's
_PERCENT_AS_FORESEEN: Final = 85  # a few searches miss some routes, and not every rival thinks

# In écus, how unsure a lead still is.
_DOUBT_IN_THE_FIRST_SEASON: Final = 6.5
_DOUBT_IN_THE_LAST_SEASON: Final = 3.5
_DOUBT_AT_THE_END: Final = 1.0  # there is none, but a narrow defeat teaches the search more than a plain 0


@final
class FourberiesGuide(Guide):
    def __init__(self, game: Fourberies, seat: int) -> None:
        super().__init__(game, seat)
        pay: list[float] = usual_pay(game.content, len(game.troupes))
        self._game = game
        self._deep = False
        self._forecast = Forecast(len(game.troupes))
        self._habits = Habits(game, pay)
        self._this_round = Habits(game, pay)  # rivals' travel, with the hunch
        self._standings = Standings(game, pay)
        self._horizon = game.round + (_HORIZON_FOR_AN_ACROBAT if game.asking == ACROBATS else _HORIZON)

    def steps_a_millisecond(self) -> float:
        return _STEPS_WHEN_DEEP if self._deep else 1100.0

    def prepare(self, milliseconds: float, consult: Callable[[State, int, float], Move | None], rng: Rng) -> None:
        """With time to spare: play the season out with wiser habits, and ask where rivals who think would go."""
        if milliseconds < _TIME_TO_THINK_DEEPLY:
            return
        game = self._game
        pay: list[float] = usual_pay(game.content, len(game.troupes))
        self._deep = True
        self._this_round = Habits(game, pay, KEEN_TASTES)
        self._habits = Habits(game, pay, KEEN_TASTES)
        self._habits.shrewd_seat = self.seat
        self._habits.mindful = True
        self._horizon = game.round + _HORIZON_WHEN_DEEP
        if game.asking == TRAVEL and len(game.legal(self.seat)) > 1:
            for _ in range(_SOUNDINGS):
                self._forecast.sound_out(game, self.seat, consult, milliseconds * _TIME_FOR_A_SOUNDING, rng)

    def candidates(self, favourite: Move, rng: Rng) -> list[Move]:
        game = self._game
        if game.asking == TRAVEL and not self._deep:  # a forecast is as much the bot's own as a hunch
            self._draw_a_hunch(rng)
        if favourite.type == "fox":
            return [favourite]  # it costs nothing, and the seat is asked again
        legal = game.legal(self.seat)
        return [move for move in legal if _is_timely(game, self.seat, move)] if game.phase == ACROBATS else legal

    def _draw_a_hunch(self, rng: Rng) -> None:
        """Guess which cities rivals fancy this round. With the same beliefs, bots would all choose the same city."""
        itinerary = self._this_round.itinerary
        itinerary.survey(self._game)
        for city in range(1, CITIES + 1):
            itinerary.favour(city, exp((rng.below(201) - 100) / 100))

    def imagine(self, world: State, rng: Rng) -> None:
        """Where all choose at once, rivals have chosen as foreseen or by habit, and not at random as dealt."""
        game = cast(Fourberies, world)
        if game.asking == SHOW:
            self._habits.choose_all_for_the_show(game)
        elif game.asking != TRAVEL:
            return
        for other, troupe in enumerate(game.troupes):
            if other != self.seat and other != game.ox_seat:
                if game.asking == TRAVEL:
                    troupe.route = self._route_of_a_rival(game, other, rng)
                game.answered(other)

    def _route_of_a_rival(self, game: Fourberies, rival: int, rng: Rng) -> int:
        foreseen = self._forecast.routes[rival]
        if foreseen and rng.below(100) < _PERCENT_AS_FORESEEN:
            return foreseen[rng.below(len(foreseen))]
        return moves.route_of(self._this_round.travel(game, rival, rng))

    def habit(self, world: State, seat: int, rng: Rng) -> Move:
        return self._habits.move(cast(Fourberies, world), seat, rng)

    def far_enough(self, world: State) -> bool:
        game = cast(Fourberies, world)
        return game.round >= self._horizon or game.season > self._game.season or game.phase == SHOW

    def worth(self, world: State) -> float:
        """It spoils the world."""
        game, standings = cast(Fourberies, world), self._standings
        standings.count(game)
        if game.result is None and game.season == self._game.season:
            self._habits.choose_all_for_the_show(game)
            for troupe in game.troupes:
                show.turn_request_up(troupe)
            standings.add_takings(show.takings(game))
        if self._game.season < SEASONS and game.result is None:
            standings.add_the_second_season(game)
            return standings.chance(self.seat, _DOUBT_IN_THE_FIRST_SEASON)
        at_the_end = game.phase == SHOW or game.phase == OVER
        return standings.chance(self.seat, _DOUBT_AT_THE_END if at_the_end else _DOUBT_IN_THE_LAST_SEASON)


def _is_timely(game: Fourberies, seat: int, move: Move) -> bool:
    """The monkey and the cat are best kept for the show. A swap must change which piles the seat can reach."""
    if move.type == "monkey" or move.type == "cat":
        return False
    if move.type != "magpie":
        return True
    cities: list[int] = move.args["cities"]
    spent = game.troupes[seat].spent
    return (spent & only(cities[0]) == 0) != (spent & only(cities[1]) == 0)

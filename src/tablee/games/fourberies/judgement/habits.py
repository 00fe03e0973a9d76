"""What seats do in an imagined world: much what `easy` does, at a small part of the cost."""

from typing import Final, final

from mypy_extensions import i64

from tablee.engine.rng import Rng
from tablee.engine.values import Move
from tablee.games.fourberies.judgement.itinerary import PLAIN_TASTES, Itinerary, Tastes
from tablee.games.fourberies.judgement.rule_of_thumb import magpie_swap
from tablee.games.fourberies.judgement.stakes import Stakes
from tablee.games.fourberies.rules import acrobats, moves, scoring, travel
from tablee.games.fourberies.rules.cards import CITIES
from tablee.games.fourberies.rules.city_sets import ALL_CITIES, only
from tablee.games.fourberies.rules.flow import SEASONS
from tablee.games.fourberies.rules.state import Fourberies
from tablee.games.fourberies.rules.steps import ACROBATS, COURT, DISCARD, LAST_CALL, NOBODY, STEAL, TRAVEL

_RIPE_ROUND: Final = 4  # piles are then big enough for the ox and the horse
_MONKEY_STEPS: Final = [1, 2, -1, -2]  # toward comedy, in the order of `moves.MONKEY`


@final
class Habits:
    def __init__(self, game: Fourberies, usual_pay: list[float], tastes: Tastes = PLAIN_TASTES) -> None:
        self.itinerary = Itinerary(game, tastes)
        #: A seat that travels with an eye on its rivals, and not at random.
        self.shrewd_seat: i64 = NOBODY
        #: Whether seats think of their requests before they move the needle, once the show is near.
        self.mindful = False
        self._stakes = Stakes()
        self._usual_pay = usual_pay
        # The question for which the itinerary was last surveyed.
        self._world: Fourberies | None = None
        self._question = 0

    def move(self, game: Fourberies, seat: i64, rng: Rng) -> Move:
        asking = game.asking
        if asking == TRAVEL:
            if game is not self._world or game.question(seat) != self._question:
                self._world, self._question = game, game.question(seat)
                self.itinerary.survey(game)
            return self.travel(game, seat, rng)
        if asking == COURT:
            return self._court(game, seat)
        if asking == ACROBATS:
            return self._last_call(game, seat) if game.phase == LAST_CALL else self._acrobat(game, seat)
        if asking == STEAL:
            return _rob_the_richest(game, seat)
        return self._discard(game, seat) if asking == DISCARD else self._show(game, seat)

    def travel(self, game: Fourberies, seat: i64, rng: Rng) -> Move:
        """By the itinerary as it stands."""
        hand = travel.open_to(game, seat)
        route = only(self._city(game, seat, hand, rng))
        if game.troupes[seat].galloping:
            return moves.GALLOPS[route | only(self._city(game, seat, hand & ~route, rng))][0]
        return moves.TRAVELS[route][0]

    def _city(self, game: Fourberies, seat: i64, hand: i64, rng: Rng) -> i64:
        if seat == self.shrewd_seat:
            return self.itinerary.shrewdest(game, seat, hand)
        return self.itinerary.choose(game, seat, hand, rng)

    def _minds_requests(self, game: Fourberies) -> bool:
        return self.mindful and len(game.deck) <= CITIES

    def _court(self, game: Fourberies, seat: i64) -> Move:
        self._stakes.weigh(game, seat, self._minds_requests(game))
        choice, most = moves.PASS, self._stakes.worth(game, 0, None)
        for actor in game.troupes[seat].hired:
            worth = self._stakes.worth(game, actor.side * actor.value, actor)
            if worth > most:
                choice, most = actor.court_move, worth
        return choice

    def _acrobat(self, game: Fourberies, seat: i64) -> Move:
        troupe = game.troupes[seat]
        ripe = game.round >= _RIPE_ROUND or not game.deck
        for card in troupe.ready:
            power = card.id
            if power == "fox":
                return moves.FOX
            if power == "magpie":
                swap = magpie_swap(game, seat)
                if swap is not moves.PASS:
                    return swap
            elif ripe and power == "horse" and acrobats.can_use(game, troupe, power):
                return moves.HORSE
            elif ripe and power == "ox" and acrobats.can_use(game, troupe, power):
                self._world = None
                self.itinerary.survey(game)
                return moves.OXEN[only(self.itinerary.best(game, seat, ALL_CITIES & ~troupe.spent))][0]
        return moves.PASS

    def _last_call(self, game: Fourberies, seat: i64) -> Move:
        troupe, stakes = game.troupes[seat], self._stakes
        stakes.weigh(game, seat, self._minds_requests(game))
        choice, most = moves.PASS, stakes.worth(game, 0, None)
        for card in troupe.ready:
            if card.id == "fox":
                return moves.FOX
            if card.id == "monkey":
                for trick, steps in enumerate(_MONKEY_STEPS):
                    worth = stakes.worth(game, steps, None)
                    if worth > most:
                        choice, most = moves.MONKEY[trick], worth
            elif card.id == "cat":
                for actor in troupe.actors:
                    worth = stakes.worth(game, 0, actor)
                    if worth > most:
                        choice, most = actor.cat_move, worth
        return choice

    def _discard(self, game: Fourberies, seat: i64) -> Move:
        troupe = game.troupes[seat]
        worst, least = troupe.requests[0], 1e18
        for request in troupe.requests:
            worth = self._usual_pay[request.rank]
            if len(game.deck) <= CITIES:  # earlier, the troupe says little of what it will be at the show
                worth += float(request.pays * scoring.times_paid(game, troupe, request))
            if worth < least:
                worst, least = request, worth
        return worst.discard_move

    def _show(self, game: Fourberies, seat: i64) -> Move:
        trial = game.clone()
        self.choose_all_for_the_show(trial)
        return moves.show(trial.troupes[seat].comic_chameleons, trial.troupes[seat].revealing)

    def choose_all_for_the_show(self, game: Fourberies) -> None:
        """Chameleons play what the King wants, and each troupe picks the request that pays most."""
        for troupe in game.troupes:
            troupe.comic_chameleons = 0
            if game.needle > 0:
                troupe.comic_chameleons = troupe.chameleons()
        for troupe in game.troupes:
            most = -1.0
            for request in troupe.requests:
                worth = float(request.pays * scoring.times_paid(game, troupe, request))
                if game.season < SEASONS:
                    worth += self._usual_pay[request.rank]
                if worth > most:
                    troupe.revealing, most = request, worth


def _rob_the_richest(game: Fourberies, seat: i64) -> Move:
    victim, most = 0, 0
    for other, troupe in enumerate(game.troupes):
        if other != seat and troupe.ecus > most:
            victim, most = other, troupe.ecus
    return moves.STEAL_FROM[victim]

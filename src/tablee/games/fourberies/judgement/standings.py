"""A seat's chance to win, from an imagined world."""

from math import exp
from typing import Final, final

from tablee.games.fourberies.rules.state import Fourberies
from tablee.games.fourberies.rules.troupe import Payment, Troupe

# What the first season leaves for the second, fitted to the final scores of matches played by habit.
_IN_HAND: Final = 0.3  # of a request's usual pay; one that is face up earns all of it
_ECUS_FOR_AN_ACROBAT: Final = {"ox": 3.5, "horse": 3.5, "monkey": 2.5, "cat": 2.0}
_ECUS_FOR_ANOTHER_ACROBAT: Final = 1.1

#: So that a seat which is sure to win, or to lose, still plays for écus.
_AN_ECU_OF_LEAD: Final = 0.0003
_HOPELESS_GAP: Final = 50.0  # keeps `exp` in range


@final
class _Fortune:
    def __init__(self) -> None:
        self.ecus = 0.0


@final
class Standings:
    """`count` each troupe's écus, add what is to come, then ask for a `chance`."""

    def __init__(self, game: Fourberies, usual_pay: list[float]) -> None:
        self._usual_pay = usual_pay
        self._acrobats = [
            _ECUS_FOR_AN_ACROBAT.get(card.id, _ECUS_FOR_ANOTHER_ACROBAT) for card in game.content.different_cards
        ]
        self._fortunes = [_Fortune() for _ in game.troupes]

    def count(self, game: Fourberies) -> None:
        for seat, troupe in enumerate(game.troupes):
            self._fortunes[seat].ecus = float(troupe.ecus)

    def add_takings(self, payments: list[Payment]) -> None:
        for payment in payments:
            self._fortunes[payment.seat].ecus += float(payment.ecus)

    def add_the_second_season(self, game: Fourberies) -> None:
        for seat, troupe in enumerate(game.troupes):
            self._fortunes[seat].ecus += self._prospects(troupe)

    def _prospects(self, troupe: Troupe) -> float:
        ecus = 0.0
        for request in troupe.revealed:
            ecus += self._usual_pay[request.rank]
        for request in troupe.requests:
            ecus += _IN_HAND * self._usual_pay[request.rank]
        for card in troupe.ready:
            ecus += self._acrobats[card.rank]
        for card in troupe.used:
            ecus += self._acrobats[card.rank]
        return ecus

    def chance(self, seat: int, doubt: float) -> float:
        """A rival who is `doubt` écus ahead is e times as likely to win."""
        mine = self._fortunes[seat].ecus
        odds = lead = 0.0
        for fortune in self._fortunes:
            odds += exp(min((fortune.ecus - mine) / doubt, _HOPELESS_GAP))
            lead += mine - fortune.ecus
        return 1 / odds + _AN_ECU_OF_LEAD * lead

"""What each player owns."""

from typing import Final, final

from tablee.engine.values import Json
from tablee.games.fourberies.rules.cards import CHAMELEON, Card, Request

STARTING_ECUS: Final = 3
MANAGERS: Final = 3


@final
class Payment:
    """One line of a show's takings. `figure` is what was counted: actors, a balance, or a request's items."""

    def __init__(self, seat: int, reason: str, figure: int, ecus: int, request: str = "") -> None:
        self.seat = seat
        self.reason = reason
        self.figure = figure
        self.ecus = ecus
        self.request = request

    def as_json(self) -> Json:
        return {
            "seat": self.seat,
            "reason": self.reason,
            "figure": self.figure,
            "ecus": self.ecus,
            "request": self.request,
        }


@final
class Show:
    """A show that has been paid."""

    def __init__(self, wanted: int, payments: list[Payment]) -> None:
        self.wanted = wanted
        self.payments = payments


@final
class Troupe:
    def __init__(self) -> None:
        self.ecus = STARTING_ECUS
        self.spent = 0  # the set of cities whose travel card is spent
        self.on_stage = 0  # managers
        self.actors: list[Card] = []
        self.ready: list[Card] = []  # acrobats, chameleons included
        self.used: list[Card] = []
        self.requests: list[Request] = []  # secret
        self.revealed: list[Request] = []
        self.discarded: list[Request] = []  # kept apart, since only this player knows them

        # This round.
        self.route = 0  # the set of cities chosen; secret until all have chosen
        self.voyage = 0  # the latest route that was revealed
        self.galloping = False
        self.hired: list[Card] = []  # those of `actors` who may still go to court
        self.courted = False

        # This show; secret until all have chosen.
        self.comic_chameleons = 0
        self.revealing: Request | None = None

        # Where the écus came from, outside shows.
        self.from_purses = 0
        self.from_stage = 0
        self.stolen = 0
        self.robbed = 0
        self.fees = 0

    def clone(self) -> "Troupe":
        twin = Troupe()
        twin.ecus = self.ecus
        twin.spent = self.spent
        twin.on_stage = self.on_stage
        twin.actors = self.actors.copy()
        twin.ready = self.ready.copy()
        twin.used = self.used.copy()
        twin.requests = self.requests.copy()
        twin.revealed = self.revealed.copy()
        twin.discarded = self.discarded.copy()
        twin.route = self.route
        twin.voyage = self.voyage
        twin.galloping = self.galloping
        twin.hired = self.hired.copy()
        twin.courted = self.courted
        twin.comic_chameleons = self.comic_chameleons
        twin.revealing = self.revealing
        twin.from_purses = self.from_purses
        twin.from_stage = self.from_stage
        twin.stolen = self.stolen
        twin.robbed = self.robbed
        twin.fees = self.fees
        return twin

    def chameleons(self) -> int:
        count = 0
        for card in self.ready:
            if card.id == CHAMELEON:
                count += 1
        return count


@final
class Friend:
    """The friendly troupe that each player also runs in a game for two."""

    def __init__(self, deck: list[int], drawn: int, spent: int, voyage: int) -> None:
        self.deck = deck  # cities; the next one is last
        self.drawn = drawn  # a city that only the owner has seen, or 0
        self.spent = spent
        self.voyage = voyage  # the latest city that was revealed, or 0

    def clone(self) -> "Friend":
        return Friend(self.deck.copy(), self.drawn, self.spent, self.voyage)

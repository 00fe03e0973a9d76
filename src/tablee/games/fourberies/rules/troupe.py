"""What each player owns."""

from typing import Final, final

from mypy_extensions import i64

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
    def __init__(self, like: "Troupe | None" = None) -> None:
        """As at the start, or a copy of `like`."""
        self.ecus: int = like.ecus if like else STARTING_ECUS
        self.spent: int = like.spent if like else 0  # the set of cities whose travel card is spent
        self.on_stage: int = like.on_stage if like else 0  # managers
        self.actors: list[Card] = like.actors.copy() if like else []
        self.ready: list[Card] = like.ready.copy() if like else []  # acrobats, chameleons included
        self.used: list[Card] = like.used.copy() if like else []
        self.requests: list[Request] = like.requests.copy() if like else []  # secret
        self.revealed: list[Request] = like.revealed.copy() if like else []
        self.discarded: list[Request] = like.discarded.copy() if like else []  # only this player knows them

        # This round.
        self.route: int = like.route if like else 0  # the set of cities chosen; secret until all have chosen
        self.voyage: int = like.voyage if like else 0  # the latest route that was revealed
        self.galloping: bool = like.galloping if like else False
        self.hired: list[Card] = like.hired.copy() if like else []  # those of `actors` who may still go to court
        self.courted: bool = like.courted if like else False

        # This show; secret until all have chosen.
        self.comic_chameleons: int = like.comic_chameleons if like else 0
        self.revealing: Request | None = like.revealing if like else None

        # Where the écus came from, outside shows.
        self.from_purses: int = like.from_purses if like else 0
        self.from_stage: int = like.from_stage if like else 0
        self.stolen: int = like.stolen if like else 0
        self.robbed: int = like.robbed if like else 0
        self.fees: int = like.fees if like else 0

    def chameleons(self) -> i64:
        count: i64 = 0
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

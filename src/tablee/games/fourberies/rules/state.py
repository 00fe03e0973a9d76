"""The position. The rules that move it are in the files beside this one."""

from typing import final

from mypy_extensions import i64

from tablee.engine.state import Setup, State
from tablee.engine.values import Json, Move, Refusal
from tablee.games.fourberies.rules import flow, hidden, invariants, refusals, saving, view
from tablee.games.fourberies.rules.cards import Card, Content, Request
from tablee.games.fourberies.rules.seat_sets import just, seat_set, seats_in
from tablee.games.fourberies.rules.steps import ACROBATS, NOBODY
from tablee.games.fourberies.rules.troupe import Friend, Show, Troupe


@final
class Fourberies(State):
    def __init__(self, setup: Setup, like: "Fourberies | None" = None) -> None:
        """An empty table, or a copy of `like`. Copying here spares `clone` a set of empty lists."""
        super().__init__(setup)
        self.content: Content = setup.content
        self.season: int = like.season if like else 0
        self.round: int = like.round if like else 0
        self.phase: str = like.phase if like else ACROBATS
        self.asking: str = like.asking if like else ""
        self.needle: int = like.needle if like else 0  # tragedy -5…-1, comedy 1…5
        self.deck: list[Card] = like.deck.copy() if like else []  # in every pile, the top card is last
        self.discards: list[Card] = like.discards.copy() if like else []
        self.cities: list[list[Card]] = [cards.copy() for cards in like.cities] if like else []  # city 1 first
        self.request_deck: list[Request] = like.request_deck.copy() if like else []
        self.troupes: list[Troupe] = [Troupe(troupe) for troupe in like.troupes] if like else []
        self.friends: list[Friend] = [friend.clone() for friend in like.friends] if like else []
        self.shows: list[Show] = like.shows.copy() if like else []

        # The acrobats' window.
        self.first_seat: int = like.first_seat if like else 0
        self.window: int = like.window if like else 0  # how many seats have not passed yet
        self.ox_seat: int = like.ox_seat if like else NOBODY

        # Resolution.
        self.city: int = like.city if like else 0
        self.taker: int = like.taker if like else NOBODY  # the seat that is alone there
        self.drawers: int = like.drawers if like else 0  # the set of seats still to draw a request
        self.courtiers: int = like.courtiers if like else 0  # the set of seats still to be offered the court

    def clone(self) -> "Fourberies":
        twin = Fourberies(self.setup, self)
        twin.copy_base(self)
        return twin

    def put(self, question: str, seats: i64) -> None:
        """Ask a set of seats."""
        self.asking = question
        self.ask(seats_in(seats))

    def answered(self, seat: int) -> bool:
        # The lists of `seats_in` are shared, so the list is replaced and not changed.
        self._waiting = seats_in(seat_set(self._waiting) & ~just(seat))
        return not self._waiting

    def start(self) -> None:
        flow.start(self)

    def legal(self, seat: int) -> list[Move]:
        return flow.legal(self, seat)

    def apply(self, seat: int, move: Move) -> None:
        flow.apply(self, seat, move)

    def refusal(self, seat: int, move: Move) -> Refusal | None:
        return None if move in self.legal(seat) else refusals.explain(self, seat, move)

    def view(self, seat: int | None) -> Json:
        return view.build(self, seat)

    def own_view(self, seat: int | None) -> Json:
        return view.own(self, seat)

    def redeal(self, seat: int | None) -> None:
        hidden.redeal(self, seat)

    def secrets(self, seat: int | None) -> Json:
        return hidden.secrets(self, seat)

    def check_invariants(self) -> None:
        invariants.check(self)

    def save(self) -> Json:
        return saving.save(self)

    def load(self, data: Json) -> None:
        saving.load(self, data)

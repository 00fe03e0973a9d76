"""The position. The rules that move it are in the files beside this one."""

from typing import final

from tablee.engine.state import Setup, State
from tablee.engine.values import Json, Move, Refusal
from tablee.games.fourberies.rules import flow, hidden, invariants, refusals, saving, view
from tablee.games.fourberies.rules.cards import Card, Content, Request
from tablee.games.fourberies.rules.steps import ACROBATS, NOBODY
from tablee.games.fourberies.rules.troupe import Friend, Show, Troupe


@final
class Fourberies(State):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.content: Content = setup.content
        self.season = 0
        self.round = 0
        self.phase = ACROBATS
        self.asking = ""
        self.needle = 0  # tragedy -5…-1, comedy 1…5
        self.deck: list[Card] = []  # in every pile, the top card is last
        self.discards: list[Card] = []
        self.cities: list[list[Card]] = []  # city 1 first
        self.request_deck: list[Request] = []
        self.troupes: list[Troupe] = []
        self.friends: list[Friend] = []
        self.shows: list[Show] = []

        # The acrobats' window.
        self.first_seat = 0
        self.window: list[int] = []  # seats that have not passed yet
        self.ox_seat = NOBODY

        # Resolution.
        self.city = 0
        self.taker = NOBODY  # the seat that is alone there
        self.drawers: list[int] = []  # seats still to draw a request
        self.courtiers: list[int] = []  # seats still to be offered the court

    def clone(self) -> "Fourberies":
        twin = Fourberies(self.setup)
        twin.copy_base(self)
        twin.season = self.season
        twin.round = self.round
        twin.phase = self.phase
        twin.asking = self.asking
        twin.needle = self.needle
        twin.deck = self.deck.copy()
        twin.discards = self.discards.copy()
        twin.cities = [cards.copy() for cards in self.cities]
        twin.request_deck = self.request_deck.copy()
        twin.troupes = [troupe.clone() for troupe in self.troupes]
        twin.friends = [friend.clone() for friend in self.friends]
        twin.shows = self.shows.copy()
        twin.first_seat = self.first_seat
        twin.window = self.window.copy()
        twin.ox_seat = self.ox_seat
        twin.city = self.city
        twin.taker = self.taker
        twin.drawers = self.drawers.copy()
        twin.courtiers = self.courtiers.copy()
        return twin

    def put(self, question: str, seats: list[int]) -> None:
        self.asking = question
        self.ask(seats)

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

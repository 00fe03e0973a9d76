"""What the lab watches: écus, and the requests, actors and acrobats that come to each troupe."""

from collections import Counter

from tablee.engine import Game, Json, measures
from tablee.engine.measures import Family, Goal
from tablee.games.fourberies.rules.cards import Card
from tablee.games.fourberies.rules.state import Fourberies


class Measures(measures.Measures):
    families = (
        Family("request", "Requests drawn", at_random=True),
        Family("actor", "Actors hired"),
        Family("acrobat", "Acrobats taken on"),
    )
    lead = "the most écus, counted as each round begins"
    points = "écus"
    state: Fourberies

    def __init__(self, game: Game, state: Fourberies) -> None:
        super().__init__(game, state)
        self._cards: list[list[Card]] = [[] for _ in state.troupes]
        self._round = (0, 0)

    @staticmethod
    def goal(players: int, options: Json) -> Goal:
        return "rivals"

    def look(self) -> list[float] | None:
        state = self.state
        for seat, troupe in enumerate(state.troupes):
            for request in troupe.requests:
                self.held[seat]["request", request.id] = 1
            cards = troupe.actors + troupe.ready + troupe.used
            if cards != self._cards[seat]:
                for card, copies in (Counter(cards) - Counter(self._cards[seat])).items():
                    self.held[seat][card.family, card.id] += copies
                self._cards[seat] = cards
        if self._round == (state.season, state.round):
            return None
        self._round = (state.season, state.round)
        return [troupe.ecus for troupe in state.troupes]

    def name(self, family: str, held: str) -> str:
        if family == "request":
            return str(self.state.content.request_by_id[held].name["en"])
        if family == "acrobat":
            return self.say(f"card-{held}")
        kind, _, level = held.partition("-")
        return f"{self.say(f'card-{kind}')} {level}"

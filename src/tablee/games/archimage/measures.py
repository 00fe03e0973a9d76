"""What the lab watches: chips, and the seven cards that each deal gives a seat, whether or not they are turned."""

from tablee.engine import Game, Json, measures
from tablee.engine.measures import Family, Goal
from tablee.games.archimage.rules.cards import card_ids
from tablee.games.archimage.rules.hands import evaluate
from tablee.games.archimage.rules.state import Archimage


class Measures(measures.Measures):
    families = (Family("hand", "Hands dealt", at_random=True), Family("card", "Cards dealt", at_random=True))
    lead = "the most chips, counted as each deal begins"
    points = "chips"
    matches = 600
    state: Archimage

    def __init__(self, game: Game, state: Archimage) -> None:
        super().__init__(game, state)
        self._deal = 0

    @staticmethod
    def goal(players: int, options: Json) -> Goal:
        return "rivals"

    def look(self) -> list[float] | None:
        state = self.state
        if self._deal == state.deal:
            return None
        self._deal = state.deal
        for held, player in zip(self.held, state.seats, strict=True):
            if cards := card_ids(player.up + player.down):
                held["hand", str(evaluate(cards).rank)] += 1
                held.update(("card", card.partition("-")[0]) for card in cards)
        return [state.score(seat) for seat in range(state.players)]

    def name(self, family: str, held: str) -> str:
        return self.say(f"rank-{held}") if family == "hand" else super().name(family, held)

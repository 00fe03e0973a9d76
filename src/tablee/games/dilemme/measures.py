"""What the lab watches: points, secret agendas and houses. All are known before the story begins."""

from tablee.engine import Game, Json, measures
from tablee.engine.measures import Family, Goal
from tablee.games.dilemme.rules import scoring
from tablee.games.dilemme.rules.state import Dilemme
from tablee.games.dilemme.rules.terms import DIED, VOTE


class Measures(measures.Measures):
    families = (Family("agenda", "Secret agendas"), Family("house", "Houses", lasting=True))
    lead = "the most points if the reign ended there, counted as each vote opens"
    spoilers = True
    matches = 2000
    state: Dilemme

    def __init__(self, game: Game, state: Dilemme) -> None:
        super().__init__(game, state)
        self._ranked_at = -1

    @staticmethod
    def goal(players: int, options: Json) -> Goal:
        return "rivals"

    def look(self) -> list[float] | None:
        state = self.state
        if state.over:
            for held, house in zip(self.held, state.houses, strict=True):
                if house.agenda:
                    held["agenda", house.agenda] = 1
                if house.banner:
                    held["house", house.banner.id] = 1
        if state.phase != VOTE or self._ranked_at == state.moment or not all(one.agenda for one in state.houses):
            return None
        self._ranked_at = state.moment
        ended = state.clone()
        ended.ending = DIED
        return [score["points"] for score in scoring.scores(ended)]

    def name(self, family: str, held: str) -> str:
        return str(self.state.content.banners[held].name["en"]) if family == "house" else super().name(family, held)

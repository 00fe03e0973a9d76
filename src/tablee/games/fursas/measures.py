"""What the lab watches. Nobody wins an evening, so nobody leads and nothing has a worth: only the flows count."""

from tablee.engine import Json, measures
from tablee.engine.measures import Goal


class Measures(measures.Measures):
    families = ()

    @staticmethod
    def goal(players: int, options: Json) -> Goal:
        return "none"

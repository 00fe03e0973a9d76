"""The bots that search."""

from tablee.bots.search import Search, dealt_anew
from tablee.bots.simple import EasyBot
from tablee.engine import Move, Rng, State
from tablee.engine.match import Match, terms_of


class SearchBot:
    """Checks the rule of thumb's move against the others."""

    def __init__(self, rng: Rng, milliseconds: float, effort: float = 1.0) -> None:
        """With less `effort`, it judges as it would in that time, but imagines only that share of the moves."""
        self._rng = rng
        self._effort = effort
        self._milliseconds = milliseconds
        self._by_rule_of_thumb = EasyBot(rng)

    def choose(self, match: Match, seat: int) -> Move | None:
        terms = terms_of(match)
        if not match.legal(seat):
            return None
        # Whatever match it is handed, nothing below sees a secret.
        known = dealt_anew(match.state, seat, self._rng)
        favourite = self._by_rule_of_thumb.choose(Match(terms, known, None), seat)
        if favourite is None or terms.game.guide is None:
            return favourite
        guide = terms.game.guide(known, seat).suited_to(self._milliseconds)
        if not known.waits_for(seat):
            if not guide.speaks_out_of_turn(favourite):
                return None
            if not guide.searches_out_of_turn():
                return favourite
        spent = 0.0

        def consult(world: State, other: int, milliseconds: float) -> Move | None:
            nonlocal spent
            spent += milliseconds
            return SearchBot(self._rng, milliseconds, self._effort).choose(Match(terms, world, None), other)

        guide.prepare(self._milliseconds, consult, self._rng)
        left = (self._milliseconds - spent) * self._effort
        return Search(guide, self._rng).best(guide.favourite(favourite), round(left * guide.steps_a_millisecond()))

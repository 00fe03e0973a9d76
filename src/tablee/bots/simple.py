"""The bots that do not search."""

from tablee.engine import Move, Rng
from tablee.engine.match import Match, terms_of


class RandomBot:
    """Plays any legal move when it is waited for."""

    def __init__(self, rng: Rng) -> None:
        self._rng = rng

    def choose(self, match: Match, seat: int) -> Move | None:
        legal = match.legal(seat)
        return self._rng.pick(legal) if seat in match.waiting else None


class EasyBot(RandomBot):
    """Follows the game's rules of thumb, if it has any."""

    def choose(self, match: Match, seat: int) -> Move | None:
        rule_of_thumb = terms_of(match).game.rule_of_thumb
        if rule_of_thumb is None or not match.legal(seat):
            return super().choose(match, seat)
        return rule_of_thumb(match.state, seat, self._rng)

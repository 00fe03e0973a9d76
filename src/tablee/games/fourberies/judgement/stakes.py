"""A quick look at the coming show, for an imagined seat that may move the needle or give up an actor."""

from typing import Final, final

from mypy_extensions import i64

from tablee.games.fourberies.judgement.rule_of_thumb import mood_holds
from tablee.games.fourberies.rules import king, scoring, show
from tablee.games.fourberies.rules.cards import TRAGEDY, Card
from tablee.games.fourberies.rules.state import Fourberies
from tablee.games.fourberies.rules.troupe import Troupe

_RIVALS_MATTER: Final = 0.5  # an écu for each rival, against one of my own


@final
class Stakes:
    """`weigh` a table for a seat, then ask what each move is `worth`. Requests cost more than all the rest."""

    def __init__(self) -> None:
        self._comedians: i64 = 0
        self._tragedians: i64 = 0
        self._leaning: i64 = 0
        self._chameleons: i64 = 0
        # Rivals' best balances, and their écus but for the prize for the best.
        self._best_comic: i64 = 0
        self._best_tragic: i64 = 0
        self._rivals_in_comedy: i64 = 0
        self._rivals_in_tragedy: i64 = 0
        self._prize: i64 = 0
        self._rival_share = 0.0
        self._minded: Troupe | None = None  # the troupe, if its requests count

    def weigh(self, game: Fourberies, seat: i64, with_requests: bool) -> None:
        self._prize = show.prize(game.season)
        self._rival_share = _RIVALS_MATTER / float(len(game.troupes) - 1)
        self._best_comic = self._best_tragic = self._rivals_in_comedy = self._rivals_in_tragedy = 0
        mine = game.troupes[seat]
        self._minded = mine if with_requests and (mine.requests or mine.revealed) else None
        for troupe in game.troupes:
            leaning: i64 = 0
            sides: i64 = 0  # comedians less tragedians
            for actor in troupe.actors:
                leaning += actor.side * actor.value
                sides += actor.side
            comedians = (sides + len(troupe.actors)) // 2
            tragedians = comedians - sides
            if troupe is mine:
                self._comedians, self._tragedians = comedians, tragedians
                self._leaning, self._chameleons = leaning, troupe.chameleons()
            else:
                self._best_comic = max(self._best_comic, leaning)
                self._best_tragic = max(self._best_tragic, -leaning)
                self._rivals_in_comedy += comedians
                self._rivals_in_tragedy += tragedians
                if leaning > 0:
                    self._rivals_in_comedy += self._prize
                elif leaning < 0:
                    self._rivals_in_tragedy += self._prize

    def worth(self, game: Fourberies, steps: i64, leaving: Card | None) -> float:
        """In écus, once the needle has moved `steps` toward comedy and the actor has left."""
        needle = king.moved(game.needle, steps, game.content.needle)
        holds, side = mood_holds(game, needle), king.wanted(needle)
        worth = holds * self._takings(side, leaving) + (1 - holds) * self._takings(-side, leaving)
        if self._minded is not None:
            worth += _requests_worth(game, self._minded, needle, holds, leaving)
        return worth

    def _takings(self, side: i64, leaving: Card | None) -> float:
        ecus = self._tragedians if side == TRAGEDY else self._comedians
        to_beat = self._best_tragic if side == TRAGEDY else self._best_comic
        rivals = self._rivals_in_tragedy if side == TRAGEDY else self._rivals_in_comedy
        balance = self._chameleons + (-self._leaning if side == TRAGEDY else self._leaning)
        if leaving is not None and leaving.side == side:
            ecus -= 1
            balance -= leaving.value
        elif leaving is not None:
            balance += leaving.value
        if balance > 0:
            ecus += 2 * self._prize if balance >= to_beat else self._prize
        if to_beat > 0 and to_beat >= balance:
            rivals += self._prize
        return float(ecus) - self._rival_share * float(rivals) + 0.1 * float(balance)


def _requests_worth(game: Fourberies, troupe: Troupe, needle: i64, holds: float, leaving: Card | None) -> float:
    """The table is changed and put back, since a copy would cost more than the count."""
    was, actors = game.needle, troupe.actors
    if leaving is not None:
        troupe.actors = actors.copy()
        troupe.actors.remove(leaving)
    game.needle = needle
    worth = holds * _requests_pay(game, troupe)
    if holds < 1:
        game.needle = -king.wanted(needle)
        worth += (1 - holds) * _requests_pay(game, troupe)
    game.needle, troupe.actors = was, actors
    return worth


def _requests_pay(game: Fourberies, troupe: Troupe) -> float:
    ecus = 0.0
    for request in troupe.requests:
        ecus = max(ecus, float(request.pays * scoring.times_paid(game, troupe, request)))
    for request in troupe.revealed:
        ecus += float(request.pays * scoring.times_paid(game, troupe, request))
    return ecus

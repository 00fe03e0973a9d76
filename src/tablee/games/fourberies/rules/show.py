"""The show that ends each season."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from tablee.engine.values import Move
from tablee.games.fourberies.rules import king, moves, scoring
from tablee.games.fourberies.rules.seat_sets import seat_set
from tablee.games.fourberies.rules.steps import SHOW
from tablee.games.fourberies.rules.troupe import Payment, Show, Troupe

if TYPE_CHECKING:
    from tablee.games.fourberies.rules.state import Fourberies


def prize(season: int) -> int:
    return 3 if season == 1 else 5


def has_a_choice(troupe: Troupe) -> bool:
    return len(troupe.requests) + troupe.chameleons() > 0


def ask(game: Fourberies) -> bool:
    game.phase = SHOW
    seats = [seat for seat, troupe in enumerate(game.troupes) if has_a_choice(troupe)]
    if seats:
        game.put(SHOW, seat_set(seats))
    return bool(seats)


def choices(game: Fourberies, seat: i64) -> list[Move]:
    troupe = game.troupes[seat]
    listed: list[Move] = []
    if has_a_choice(troupe):
        for comedians in range(troupe.chameleons() + 1):
            listed.append(moves.show(comedians, None))
            for request in troupe.requests:
                listed.append(moves.show(comedians, request))
    return listed


def note_choice(game: Fourberies, troupe: Troupe, move: Move) -> None:
    troupe.comic_chameleons = move.args["comedians"]
    troupe.revealing = game.content.request_by_id.get(move.args.get("request", ""))


def choose(game: Fourberies, seat: i64, move: Move) -> None:
    note_choice(game, game.troupes[seat], move)
    if game.heard and game.waits_for(seat):
        game.tell("show-chosen", seat=seat)


def perform(game: Fourberies) -> None:
    if game.heard:
        # Even a troupe that turns up no request shows what it chose.
        game.tell("show-begins", reveals=True, season=game.season, mood=king.mood_name(game.needle))
    for seat in range(len(game.troupes)):
        _reveal_choice(game, seat)
    payments = takings(game)  # all is judged before anything is paid
    for payment in payments:
        game.troupes[payment.seat].ecus += payment.ecus
        if game.heard:
            game.tell(
                "paid-for-" + payment.reason,
                seat=payment.seat,
                figure=payment.figure,
                ecus=payment.ecus,
                request=payment.request,
            )
    game.shows.append(Show(king.wanted(game.needle), payments))
    for troupe in game.troupes:
        troupe.comic_chameleons = 0


def _reveal_choice(game: Fourberies, seat: i64) -> None:
    troupe = game.troupes[seat]
    if game.heard and troupe.chameleons():
        comic = troupe.comic_chameleons
        game.tell("chameleons-cast", reveals=True, seat=seat, comedians=comic, tragedians=troupe.chameleons() - comic)
    if game.heard and troupe.revealing is not None:
        game.tell("request-revealed", reveals=True, seat=seat, request=troupe.revealing.id)
    turn_request_up(troupe)


def turn_request_up(troupe: Troupe) -> None:
    if troupe.revealing is not None:
        troupe.requests.remove(troupe.revealing)
        troupe.revealed.append(troupe.revealing)
        troupe.revealing = None


def takings(game: Fourberies) -> list[Payment]:
    """What a show would pay now, in the order in which it pays."""
    payments: list[Payment] = []
    for seat, troupe in enumerate(game.troupes):
        pleasing = scoring.of_side(troupe.actors, king.wanted(game.needle))
        payments.append(Payment(seat, "actors", pleasing, pleasing))

    balances: list[int] = [scoring.balance(game, troupe) for troupe in game.troupes]
    best = 0
    for seat, balance in enumerate(balances):
        payments.append(Payment(seat, "balance", balance, prize(game.season) if balance > 0 else 0))
        best = max(best, balance)

    for seat, balance in enumerate(balances):
        if balance == best and balance > 0:
            payments.append(Payment(seat, "best", balance, prize(game.season)))

    for seat, troupe in enumerate(game.troupes):
        for request in troupe.revealed:
            times = scoring.times_paid(game, troupe, request)
            payments.append(Payment(seat, "request", times, times * request.pays, request.id))
    return payments


def _dress_rehearsal(game: Fourberies) -> Fourberies:
    """A copy in which every chameleon plays what the King wants, so that no secret pick shows through."""
    trial = game.clone()
    for troupe in trial.troupes:
        troupe.comic_chameleons = troupe.chameleons() if game.needle > 0 else 0
    return trial


def rehearse(game: Fourberies, seat: i64, move: Move) -> list[Payment]:
    """What `seat` would be paid for this choice, if others' chameleons play what the King wants."""
    trial = _dress_rehearsal(game)
    note_choice(trial, trial.troupes[seat], move)
    turn_request_up(trial.troupes[seat])
    return [payment for payment in takings(trial) if payment.seat == seat]


def request_worths(game: Fourberies, seat: i64) -> dict[str, int]:
    """What each of the seat's requests would pay if the show were held now, a secret one once revealed."""
    hand, revealed = game.troupes[seat].requests, game.troupes[seat].revealed
    if not hand and not revealed:
        return {}
    trial = _dress_rehearsal(game)
    troupe = trial.troupes[seat]
    worths: dict[str, int] = {}
    for request in revealed + hand:
        troupe.requests = [other for other in hand if other is not request]
        worths[request.id] = request.pays * scoring.times_paid(trial, troupe, request)
    return worths

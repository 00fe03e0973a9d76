"""The rules of thumb of the `easy` bot. It looks one choice ahead, and counts everything in écus."""

from math import exp
from typing import Final

from mypy_extensions import i64

from tablee.engine.rng import Rng
from tablee.engine.values import Move
from tablee.games.fourberies.rules import king, moves, scoring, show
from tablee.games.fourberies.rules.cards import ACROBAT, CITIES, PURSE, Request
from tablee.games.fourberies.rules.city_sets import cities_in, only, size
from tablee.games.fourberies.rules.flow import SEASONS
from tablee.games.fourberies.rules.state import Fourberies
from tablee.games.fourberies.rules.steps import COURT, DISCARD, LAST_CALL, SHOW, STEAL, TRAVEL

_RIVALS_MATTER: Final = 0.5  # an écu for each rival, against one of my own
_DARING: Final = 1.2  # how far below the best city the bot will often go, since rivals want that one too
_RICH_CITY: Final = 6.0  # worth spending the ox on


def rule_of_thumb(game: Fourberies, seat: int, rng: Rng) -> Move | None:
    if not game.waits_for(seat):
        return None
    legal = game.legal(seat)
    if game.asking == TRAVEL:
        return _travel(game, seat, legal, rng)
    if game.asking == STEAL:
        return _best(legal, [float(game.troupes[move.args["seat"]].ecus) for move in legal])
    if game.asking == SHOW:
        return _best(legal, [_show_worth(game, seat, move) for move in legal])
    if game.asking in (COURT, DISCARD):
        return _best(legal, [_outlook(_after(game, seat, move), seat) for move in legal])
    return _acrobat(game, seat, legal)


def _best(legal: list[Move], worths: list[float]) -> Move:
    return legal[worths.index(max(worths))]


def _travel(game: Fourberies, seat: int, legal: list[Move], rng: Rng) -> Move:
    """Prefer rich cities, but not so surely that bots always meet."""
    cities = _city_worths(game, seat)
    worths = [sum([cities[city - 1] for city in cities_in(moves.route_of(move))], 0.0) for move in legal]
    best = max(worths)
    weights = [exp((worth - best) / _DARING) for worth in worths]
    left = sum(weights, 0.0) * rng.below(1 << 20) / (1 << 20)
    for move, weight in zip(legal, weights):  # noqa: B905  # mypyc speeds up only the plain zip
        left -= weight
        if left < 0:
            return move
    return legal[-1]


def _city_worths(game: Fourberies, seat: int) -> list[float]:
    """What going to each city promises, given how many rivals could spoil it."""
    now = _outlook(game.clone(), seat)
    new_request = 3.0 if len(game.troupes[seat].requests) < 2 else 1.0
    worths = []
    for city in range(1, CITIES + 1):
        if game.troupes[seat].spent & only(city):
            worths.append(0.0)
        elif not game.cities[city - 1] or (game.friends and game.friends[seat].drawn == city):
            worths.append(new_request)
        else:
            alone = 1.0
            for other, rival in enumerate(game.troupes):
                if other != seat and not rival.spent & only(city):
                    alone *= 1 - 1.5 / float(CITIES - size(rival.spent))
            worths.append(alone * (_outlook_alone(game, seat, city) - now) + (1 - alone) * new_request)
    return worths


def _outlook_alone(game: Fourberies, seat: int, city: int) -> float:
    trial = game.clone()
    troupe = trial.troupes[seat]
    extras = 0.0
    for card in trial.cities[city - 1]:
        if card.family == PURSE:
            troupe.ecus += card.value
        elif card.family == ACROBAT:
            troupe.ready.append(card)
            extras += 3.0 if game.season < SEASONS else 1.0
        else:
            troupe.actors.append(card)
            troupe.hired.append(card)
            extras += [0.5, 1.3, 1.0 + float(king.managers_on_stage(game)), 0.0, -1.0][card.value - 1]
    courted = [_outlook(_after(trial, seat, actor.court_move), seat) for actor in troupe.hired]
    return extras + max([_outlook(trial, seat), *courted])


def _acrobat(game: Fourberies, seat: int, legal: list[Move]) -> Move:
    """Draw with the fox at once, keep the monkey and the cat for the show, and spend the others on rich cities."""
    if moves.FOX in legal:
        return moves.FOX
    if game.phase == LAST_CALL:
        return _best(legal, [_outlook(_after(game, seat, move), seat) for move in legal])
    cities = _city_worths(game, seat)
    richest = cities.index(max(cities)) + 1
    ox = Move("ox", city=richest)
    if ox in legal and (max(cities) >= _RICH_CITY or not game.deck):
        return ox
    if moves.HORSE in legal and (game.round >= 3 or not game.deck):
        return moves.HORSE
    return magpie_swap(game, seat) if moves.MAGPIE[0] in legal else moves.PASS


def magpie_swap(game: Fourberies, seat: int) -> Move:
    """Bring a big pile from a city whose card is spent to one that is still in hand, or pass."""
    spent = game.troupes[seat].spent
    choice, gain, pair = moves.PASS, 1, 0
    if not spent:
        return choice
    for city in range(1, CITIES):
        for other in range(city + 1, CITIES + 1):
            if (spent & only(city) == 0) != (spent & only(other) == 0):
                surplus = len(game.cities[city - 1]) - len(game.cities[other - 1])
                brought = surplus if spent & only(city) else -surplus
                if brought > gain:
                    choice, gain = moves.MAGPIE[pair], brought
            pair += 1
    return choice


def _show_worth(game: Fourberies, seat: int, move: Move) -> float:
    payments = show.rehearse(game, seat, move)
    worth = float(sum(payment.ecus for payment in payments))
    if game.season < SEASONS and "request" in move.args:
        worth += 0.5 + payments[-1].ecus / 2  # it will pay again
    return worth


def _after(game: Fourberies, seat: int, move: Move) -> Fourberies:
    """The direct effect of a move. `apply` would play on, and show the bot cards that it cannot know."""
    trial = game.clone()
    troupe = trial.troupes[seat]
    if move.type in ("court", "cat"):
        troupe.actors.remove(game.content.card_by_id[move.args["card"]])
    if move.type in ("court", "monkey"):
        king.sway(trial, king.pull(game, move))
    if move.type == "discard":
        troupe.requests.remove(game.content.request_by_id[move.args["request"]])
    return trial


def _outlook(trial: Fourberies, seat: int) -> float:
    """The seat's écus and likely takings, less a share of its rivals'. The King may yet change his mind.

    It spoils `trial`, so give it a copy.
    """
    holds = mood_holds(trial, trial.needle)
    worth = holds * _takings(trial, seat)
    trial.needle = -trial.needle
    return trial.troupes[seat].ecus + worth + (1 - holds) * _takings(trial, seat)


def mood_holds(game: Fourberies, needle: i64) -> float:
    """The chance that the King will want at the show what he wants with the needle there."""
    return min(1.0, 0.5 + (0.25 + float(needle * king.wanted(needle)) / 8) / (0.25 + float(_rounds_left(game))))


def _rounds_left(game: Fourberies) -> i64:
    """Before the show, this one included."""
    if game.phase == LAST_CALL:
        return 0
    cards: i64 = len(game.deck)
    return 1 + (cards + CITIES - 1) // CITIES


def _takings(trial: Fourberies, seat: int) -> float:
    for troupe in trial.troupes:
        troupe.comic_chameleons = troupe.chameleons() if trial.needle > 0 else 0
    rival_share = _RIVALS_MATTER / (len(trial.troupes) - 1)
    worth = 0.0
    for payment in show.takings(trial):
        worth += payment.ecus if payment.seat == seat else -rival_share * payment.ecus
    troupe = trial.troupes[seat]
    in_hand = [_request_worth(trial, seat, request) for request in troupe.requests]
    # Only one can be revealed; the others break ties.
    return worth + max([0.0, *in_hand]) + 0.05 * sum(in_hand, 0.0) + 0.1 * float(scoring.balance(trial, troupe))


def _request_worth(game: Fourberies, seat: int, request: Request) -> float:
    return float(request.pays * scoring.times_paid(game, game.troupes[seat], request))

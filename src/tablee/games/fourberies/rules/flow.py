"""The order of play: two seasons of rounds, each ending in a show."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from tablee.engine.values import Move, Result
from tablee.games.fourberies.rules import acrobats, friends, king, requests, resolution, show, travel
from tablee.games.fourberies.rules.cards import CITIES
from tablee.games.fourberies.rules.steps import (
    ACROBATS,
    COURT,
    DISCARD,
    LAST_CALL,
    OVER,
    RESOLUTION,
    SHOW,
    STEAL,
    TRAVEL,
)
from tablee.games.fourberies.rules.troupe import Troupe

if TYPE_CHECKING:
    from tablee.games.fourberies.rules.state import Fourberies

SEASONS: Final = 2


def start(game: Fourberies) -> None:
    game.troupes = [Troupe() for _ in range(game.setup.players)]
    game.cities = [[] for _ in range(CITIES)]
    game.discards = game.content.encounters.copy()
    game.request_deck = game.content.requests.copy()
    game.rng.shuffle(game.request_deck)
    friends.set_up(game)
    _begin_season(game)
    play_on(game)


def legal(game: Fourberies, seat: int) -> list[Move]:
    asking = game.asking
    if asking == TRAVEL:
        return travel.choices(game, seat)
    if asking == SHOW:
        return show.choices(game, seat)
    if not game.waits_for(seat):
        return []
    if asking == COURT:
        return resolution.court_choices(game, seat)
    if asking == ACROBATS:
        return acrobats.choices(game, seat)
    if asking == STEAL:
        return resolution.steal_choices(game, seat)
    return requests.discard_choices(game, seat)


def apply(game: Fourberies, seat: int, move: Move) -> None:
    asking = game.asking
    if asking == TRAVEL:
        travel.choose(game, seat, move)
    elif asking == COURT:
        resolution.answer_court(game, seat, move)
    elif asking == ACROBATS:
        acrobats.use(game, seat, move)
    elif asking == STEAL:
        resolution.steal(game, seat, move.args["seat"])
    elif asking == DISCARD:
        requests.discard(game, seat, move)
    else:
        show.choose(game, seat, move)
    if game.answered(seat):
        play_on(game)


def play_on(game: Fourberies) -> None:
    """Go on from a question that all have answered, until another is asked. Each step returns True if it asked."""
    while not requests.draw_those_owed(game):
        phase = game.phase
        if phase == RESOLUTION:
            if resolution.finish_city(game):
                return
            if not resolution.reach_next_city(game):
                _end_round(game)
        elif phase == ACROBATS:
            if not acrobats.ask_next(game):
                travel.ask(game)
            return
        elif phase == TRAVEL:
            travel.reveal(game)
        elif phase == LAST_CALL:
            if acrobats.ask_next(game) or show.ask(game):
                return
        else:
            show.perform(game)
            if game.season == SEASONS:
                _end(game)
                return
            _clear_season(game)
            _begin_season(game)


def _begin_season(game: Fourberies) -> None:
    game.season += 1
    game.round = 0
    game.deck, game.discards = game.discards, []
    game.rng.shuffle(game.deck)
    if game.heard:
        game.tell("season-begins", season=game.season, deck=len(game.deck))
    king.toss_coin(game)
    _begin_round(game)


def _begin_round(game: Fourberies) -> None:
    game.round += 1
    if game.heard:
        game.tell("round-begins", season=game.season, round=game.round)
    for place, cards in enumerate(game.cities):
        if not game.deck:
            break
        card = game.deck.pop()
        cards.append(card)
        if game.heard:
            game.tell("card-dealt", reveals=True, city=place + 1, card=card.id)
    friends.draw(game)
    acrobats.open_window(game, ACROBATS)


def _end_round(game: Fourberies) -> None:
    travel.end_round(game)
    friends.end_round(game)
    game.first_seat = (game.first_seat + 1) % len(game.troupes)
    if game.deck:
        _begin_round(game)
    else:
        if game.heard:
            game.tell("last-call", season=game.season)
        acrobats.open_window(game, LAST_CALL)


def _clear_season(game: Fourberies) -> None:
    for troupe in game.troupes:
        game.discards.extend(troupe.actors)
        troupe.actors = []
        troupe.ready.extend(troupe.used)
        troupe.used = []
    for cards in game.cities:
        game.discards.extend(cards)
        cards.clear()


def _end(game: Fourberies) -> None:
    result = Result.highest_wins([troupe.ecus for troupe in game.troupes])
    if game.heard:
        for seat in result.winners:
            game.tell("richest", seat=seat, ecus=result.scores[seat])
    game.phase = OVER
    game.asking = ""
    game.finish(result)

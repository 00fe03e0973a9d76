"""The course of a match: deals, the opening, four rounds and the showdown. Each step runs on to the next question."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from tablee.engine.values import Json, Result
from tablee.games.archimage.rules import betting, privilege, settling, tableaux
from tablee.games.archimage.rules.cards import TABLEAU
from tablee.games.archimage.rules.player import IN, INVITED, SAT_OUT, Player
from tablee.games.archimage.rules.questions import (
    ACCUSING,
    BETTING,
    LAST_CARD,
    LEADING,
    MATCHING,
    OPENING,
    OVER,
    REBUYING,
)

if TYPE_CHECKING:
    from tablee.games.archimage.rules.state import Archimage


ROUNDS: Final = 4
MOST_CARDS_A_ROUND: Final = 3


def start(game: Archimage) -> None:
    game.seats = [Player(game.setup.options["stack"]) for _ in range(game.players)]
    game.dealer = game.rng.below(game.players)
    _begin_deal(game)


def _next_with_chips(game: Archimage, seat: int) -> int:
    return next(other for other in game.left_of(seat) if game.seats[other].chips)


def _begin_deal(game: Archimage) -> None:
    game.deal += 1
    game.dealer = _next_with_chips(game, game.dealer)
    game.leader = _next_with_chips(game, game.dealer)
    game.round, game.due, game.stake, game.last_call = 0, 1, 0, 0
    tableaux.deal(game)
    if game.heard:
        deals: int = game.setup.options["deals"]
        game.tell("deal-begins", deal=game.deal, deals=deals, dealer_seat=game.dealer, stock=len(game.stock))
    game.put(OPENING, game.leader)


def opening_bounds(game: Archimage) -> tuple[int, int]:
    if game.setup.options["opening"] == "chosen":
        return 1, game.seats[game.turn].chips
    stake: int = game.setup.options["stake"]
    return stake, stake


def enter(game: Archimage, seat: int, key: str) -> None:
    game.seats[seat].status = IN
    betting.pay(game, key, seat, game.stake)
    tableaux.turn_card(game, seat)
    _invite_next(game)


def sit_out(game: Archimage, seat: int) -> None:
    game.seats[seat].status = SAT_OUT
    if game.heard:
        game.tell("sat-out", seat=seat)
    _invite_next(game)


def _invite_next(game: Archimage) -> None:
    for seat in game.left_of(game.turn):
        if game.seats[seat].status == INVITED:
            game.put(MATCHING, seat)
            return
    if not game.contested():
        game.tell("nobody-matched")
    _end_round(game)


def lead_choices(game: Archimage) -> list[int]:
    """Each later round needs a card, and the last turns all that are left."""
    left = TABLEAU - game.due
    if game.round == ROUNDS:
        return [left]
    most = left - (ROUNDS - game.round)
    return [cards for cards in range(1, MOST_CARDS_A_ROUND + 1) if cards <= most]


def _begin_round(game: Archimage) -> None:
    game.round += 1
    game.leader = next(seat for seat in game.left_of(game.leader) if game.seats[seat].status == IN)
    betting.open_round(game)
    if game.heard:
        game.tell("round-begins", round=game.round, leader_seat=game.leader)
    choices = lead_choices(game)
    if len(choices) == 1:
        lead(game, choices[0], "lead-forced")
    else:
        game.put(LEADING, game.leader)


def lead(game: Archimage, cards: int, key: str) -> None:
    game.due += cards
    if game.heard:
        game.tell(key, seat=game.leader, cards=cards)
    play_round(game, game.leader)


def play_round(game: Archimage, first: int) -> None:
    """Go round the table from `first`, turning cards, until someone has a decision to make."""
    if game.contested():
        for seat in game.left_of((first - 1) % game.players):
            player = game.seats[seat]
            while player.status == IN and len(player.up) < game.due:
                if len(player.down) == 1 and tableaux.may_sacrifice(game, seat):
                    game.put(LAST_CARD, seat)
                    return
                tableaux.turn_card(game, seat)
            if betting.must_act(game, seat):
                game.put(BETTING, seat)
                return
    _end_round(game)


def _end_round(game: Archimage) -> None:
    betting.close_round(game)
    if not game.contested():
        end_deal(game, None)
    elif game.round < ROUNDS:
        _begin_round(game)
    else:
        game.tell("showdown")
        game.accusers = privilege.accusers(game)
        ask_next_accuser(game)


def ask_next_accuser(game: Archimage) -> None:
    if game.accusers:
        game.put(ACCUSING, game.accusers.pop(0))
    else:
        end_deal(game, None)


def end_deal(game: Archimage, accusation: Json | None) -> None:
    game.accusers = []
    settling.settle(game, accusation)
    broke = [seat for seat, player in enumerate(game.seats) if not player.chips]
    for seat in broke:
        if game.seats[seat].up:
            game.tell("ruined", seat=seat)
    if broke and game.setup.options["rebuy"] and game.deal < game.setup.options["deals"]:
        game.asking = REBUYING
        game.ask(broke)
    else:
        deal_again_or_finish(game)


def deal_again_or_finish(game: Archimage) -> None:
    if game.deal < game.setup.options["deals"] and sum(1 for player in game.seats if player.chips) > 1:
        _begin_deal(game)
        return
    result = Result.highest_wins([game.score(seat) for seat in range(game.players)])
    for seat in result.winners:
        game.tell("richest", seat=seat, amount=result.scores[seat])
    game.asking = OVER
    game.finish(result)

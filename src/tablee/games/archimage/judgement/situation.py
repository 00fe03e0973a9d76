"""A seat's situation as the networks take it: numbers of about unit size, made of what lies face up.

The networks were trained on exactly these, in this order. After any change, train them again.
"""

from __future__ import annotations

from math import log
from typing import TYPE_CHECKING, Final

from tablee.games.archimage.judgement.habit import idle_flowers, likeliest_rival, within_reach
from tablee.games.archimage.rules import betting, questions
from tablee.games.archimage.rules.player import IN, INVITED

if TYPE_CHECKING:
    from tablee.games.archimage.rules.state import Archimage


#: Any more deals to come look the same.
_MOST_DEALS_LEFT: Final = 9


def situation(game: Archimage, seat: int, chances: list[float]) -> list[float]:
    """`chances` are those of winning the deal, by seat."""
    rival = likeliest_rival(game, seat, chances)
    deals: int = game.setup.options["deals"]
    left = min(deals - game.deal, _MOST_DEALS_LEFT)
    owned = [player.chips + player.bet + player.paid for player in game.seats]
    total = 0
    for chips in owned:
        total += chips
    owed = min(game.stake, owned[seat]) if game.asking == questions.MATCHING else betting.to_call(game, seat)
    numbers = _question(game, left)
    numbers += _cards(game, seat, rival, chances, owed)
    numbers += _company(game, seat, rival, chances, owned, total)
    numbers += _price(game, seat, rival, owed, total)
    raised = min(betting.share_of_pot(game, seat, 1.0), game.seats[rival].bet + game.seats[rival].chips)
    raising = max(owed, min(raised - game.seats[seat].bet, game.seats[seat].chips))
    for added, won in ((0, False), (owed, False), (owed, True), (raising, False), (raising, True)):
        numbers += _place(_after_a_duel(game, seat, rival, added, won), seat, total, game.stake * (left + 1))
    return numbers


def _question(game: Archimage, left: int) -> list[float]:
    return [
        _flag(game.asking == questions.MATCHING),
        _flag(game.asking == questions.LEADING),
        _flag(game.asking == questions.BETTING and game.highest > 0),
        game.round / 2 - 1,
        game.due / 3 - 1,
        _flag(left == 0),
        2 / (1 + left) - 0.5,
        left / 4 - 1,
    ]


def _cards(game: Archimage, seat: int, rival: int, chances: list[float], owed: int) -> list[float]:
    chance = chances[seat]
    fair = owed / (within_reach(game, seat, owed) + owed) if owed else chance
    return [
        4 * chance - 1.5,
        4 * chances[rival] - 2,
        3 * (1 - chance - chances[rival]),
        log((chance + 0.03) / (chances[rival] + 0.03)) / 1.5,
        log((chance + 0.03) / (fair + 0.03)),
        len(game.seats[seat].down) / 2 - 2,
        len(game.seats[rival].down) / 2 - 2,
        _flag(len(idle_flowers(game, seat)) > 0),
        _flag(len(idle_flowers(game, rival)) > 0),
    ]


def _company(game: Archimage, seat: int, rival: int, chances: list[float], owned: list[int], total: int) -> list[float]:
    alive, still_in, to_speak, to_turn, staying, before_my_opening = 1, 0, 0, 0, 0, 0
    richest, second = rival, 0
    counting = True
    for other in game.left_of(game.dealer):
        player = game.seats[other]
        if other == seat:
            counting = False
        elif owned[other]:
            alive += 1
            before_my_opening += int(counting)
            if player.status == IN or player.status == INVITED:
                still_in += 1
                to_turn += int(len(player.up) < game.due)
                to_speak += int(player.chips > 0 and (player.bet < game.highest or not player.acted))
                staying += int(game.highest > 0 and player.bet == game.highest)
            if owned[other] > owned[richest]:
                richest = other
    for other, chips in enumerate(owned):
        if other != seat and other != richest:
            second = max(second, chips)
    return [
        6 / alive - 2,
        4 / (still_in + 1) - 1.3,
        to_speak / 2,
        to_turn / 2,
        staying / 2,
        _flag(before_my_opening == 1),
        _flag(game.highest > 0 and game.seats[rival].bet == game.highest),
        _flag(game.seats[richest].status == IN),
        3 * chances[richest],
        5 * owned[seat] / total - 1.5,
        5 * owned[rival] / total - 1.5,
        5 * owned[richest] / total - 2,
        8 * second / total - 1.5,
    ]


def _price(game: Archimage, seat: int, rival: int, owed: int, total: int) -> list[float]:
    pot, own = game.pot(), game.seats[seat]
    return [
        log(pot / total) / 1.5 + 2,
        4 * pot / total,
        4 * owed / (pot + owed),
        2 * owed / (own.chips + 1),
        2 * pot / (pot + own.chips - owed),
        2 * pot / (pot + game.seats[rival].chips),
    ]


def _after_a_duel(game: Archimage, seat: int, rival: int, added: int, won: bool) -> list[int]:
    """Everyone's chips, if the seat puts in that much more, the rival follows, and the deal ends there."""
    chips = [player.chips for player in game.seats]
    answered = max(0, min(game.seats[seat].bet + added - game.seats[rival].bet, chips[rival]))
    prize = within_reach(game, seat, added) + added + answered if won else 0
    chips[seat] += prize - added
    chips[rival] += game.pot() + added - prize
    return chips


def _place(chips: list[int], seat: int, total: int, stakes_to_come: int) -> list[float]:
    """The seat's share, and its lead on two scales: that of the stacks, and that of the stakes."""
    best_other = 0
    for other, held in enumerate(chips):
        if other != seat:
            best_other = max(best_other, held)
    lead = chips[seat] - best_other
    return [5 * chips[seat] / total - 1.5, _squashed(6 * lead / total), _squashed(lead / (3 * stakes_to_come))]


def _squashed(value: float) -> float:
    return 1.5 * value / (1 + abs(value))


def _flag(true: bool) -> float:
    return 1.0 if true else 0.0

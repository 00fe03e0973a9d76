"""Who must bet, how much they may, and what a bet changes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from tablee.games.archimage.rules.player import FOLDED, IN

if TYPE_CHECKING:
    from tablee.games.archimage.rules.state import Archimage


MOST_FIXED_RAISES: Final = 3


def open_round(game: Archimage) -> None:
    game.highest = 0
    game.raises = 0
    game.full_raise = game.stake * 2 if game.limit == "fixed" and game.round > 2 else game.stake


def close_round(game: Archimage) -> None:
    """Give back what nobody called, and move the rest to the pot."""
    called = _second_highest_bet(game)
    for seat, player in enumerate(game.seats):
        uncalled = player.bet - called
        if uncalled > 0:
            player.chips += uncalled
            player.bet = called
            if game.heard:
                game.tell("chips-returned", seat=seat, amount=uncalled)
        player.paid += player.bet
        player.bet = 0
        player.acted = False
    game.highest = 0
    game.last_call = called


def _second_highest_bet(game: Archimage) -> int:
    highest, second = 0, 0
    for player in game.seats:
        second = max(second, min(highest, player.bet))
        highest = max(highest, player.bet)
    return second


def must_act(game: Archimage, seat: int) -> bool:
    player = game.seats[seat]
    if player.status != IN or not player.chips:
        return False
    return player.bet < game.highest or (not player.acted and _can_be_answered(game, seat))


def _can_be_answered(game: Archimage, seat: int) -> bool:
    return any(player.status == IN and player.chips > 0 for other, player in enumerate(game.seats) if other != seat)


def to_call(game: Archimage, seat: int) -> int:
    player = game.seats[seat]
    return min(game.highest - player.bet, player.chips)


def raise_barred(game: Archimage, seat: int) -> str:
    """The key of the reason why this seat may neither bet nor raise, or nothing if it may."""
    player = game.seats[seat]
    if player.bet + player.chips <= game.highest:
        return "too-short-to-raise"
    if not _can_be_answered(game, seat):
        return "nobody-to-raise"
    if player.acted and game.highest - player.bet < game.full_raise:
        return "betting-not-reopened"
    if game.limit == "fixed" and game.raises == MOST_FIXED_RAISES:
        return "raises-capped"
    return ""


def bounds(game: Archimage, seat: int) -> tuple[int, int]:
    """The least and the most that this seat's bet for the round may be brought to."""
    player = game.seats[seat]
    all_in = player.bet + player.chips
    least = game.highest + game.full_raise
    most = all_in if game.limit == "none" else least if game.limit == "fixed" else share_of_pot(game, seat, 1.0)
    return min(least, all_in), min(max(least, most), all_in)


def share_of_pot(game: Archimage, seat: int, share: float) -> int:
    """The amount that calls, then raises by that share of the pot."""
    return game.highest + int(share * (game.pot() + to_call(game, seat)))


def useful_amounts(game: Archimage, seat: int) -> list[int]:
    """The least, half the pot, the pot and all in, where those are allowed. They rise."""
    least, most = bounds(game, seat)
    all_in = game.seats[seat].bet + game.seats[seat].chips
    amounts = [least]
    for amount in (share_of_pot(game, seat, 0.5), share_of_pot(game, seat, 1.0), all_in):
        if amounts[-1] < amount <= most:
            amounts.append(amount)
    return amounts


def presets(game: Archimage, seat: int) -> dict[int, str]:
    """The useful amounts, each with what it is."""
    least = bounds(game, seat)[0]
    player = game.seats[seat]
    named = {least: "least", share_of_pot(game, seat, 0.5): "half-pot", share_of_pot(game, seat, 1.0): "pot"}
    named[player.bet + player.chips] = "all-in"
    return {amount: named[amount] for amount in useful_amounts(game, seat)}


def check(game: Archimage, seat: int) -> None:
    game.seats[seat].acted = True
    if game.heard:
        game.tell("checked", seat=seat)


def fold(game: Archimage, seat: int) -> None:
    game.seats[seat].status = FOLDED
    if game.heard:
        game.tell("folded", seat=seat)


def call(game: Archimage, seat: int) -> None:
    game.seats[seat].acted = True
    pay(game, "called", seat, game.highest)


def raise_to(game: Archimage, seat: int, amount: int) -> None:
    key = "raised" if game.highest else "bet-made"
    if amount - game.highest >= game.full_raise:
        game.full_raise = amount - game.highest
        game.raises += int(game.highest > 0)
    game.highest = amount
    game.seats[seat].acted = True
    pay(game, key, seat, amount)


def pay(game: Archimage, key: str, seat: int, total: int) -> None:
    """Bring the seat's bet up to `total`, or as near as its chips allow."""
    player = game.seats[seat]
    paid = player.put_in(total - player.bet)
    if game.heard:
        game.tell(key, seat=seat, amount=paid, total=player.bet, left=player.chips)

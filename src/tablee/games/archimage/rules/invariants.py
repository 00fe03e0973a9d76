"""What holds in every position, for the conformance kit."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tablee.games.archimage.rules.cards import TABLEAU
from tablee.games.archimage.rules.player import BROKE
from tablee.games.archimage.rules.pots import pots

if TYPE_CHECKING:
    from tablee.games.archimage.rules.state import Archimage


def check(game: Archimage) -> None:
    stacks = game.players + sum(player.rebuys for player in game.seats)
    chips = sum(player.chips for player in game.seats) + game.pot()
    assert chips == stacks * game.setup.options["stack"], "chips were made or lost"
    gathered = sum(player.paid for player in game.seats)
    assert sum(pot.amount for pot in pots(game)) == gathered, "some chips are in no pot"
    cards = game.stock + game.discards + [card for player in game.seats for card in player.up + player.down]
    assert sorted(cards) == list(range(game.deck)), "cards were made or lost"
    for seat, player in enumerate(game.seats):
        assert min(player.chips, player.bet, player.paid) >= 0, f"seat {seat} owes chips"
        assert len(player.up + player.down) == (0 if player.status == BROKE else TABLEAU), f"seat {seat} is misdealt"
        assert len(player.up) <= game.due, f"seat {seat} has turned too many cards"

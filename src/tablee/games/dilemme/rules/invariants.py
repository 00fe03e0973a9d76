"""What must be true of any position."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tablee.games.dilemme.rules.agendas import AGENDAS
from tablee.games.dilemme.rules.terms import TOP_ROW, VOTE

if TYPE_CHECKING:
    from tablee.games.dilemme.rules.state import Dilemme


def check(game: Dilemme) -> None:
    assert all(1 <= row <= TOP_ROW for row in game.rows), "a marker is off its track"
    assert 1 <= game.stability <= game.content.stability_rows, "stability is off its track"
    assert game.pool >= 0, "the pool is overdrawn"
    assert all(seat in game.sitting for seat in game.waiting), "an absent house is waited for"
    for house in game.houses:
        assert min(house.power, house.coins, house.prestige, house.crave) >= 0, "a house is overdrawn"
        assert (house.stake > 0) == house.voted, "a stake and a vote do not go together"
        assert house.sworn_stake <= house.stake + house.power, "a house has promised more power than it has"
        assert (house.bid or 0) <= house.coins, "a house has bid more than it has"
        if game.phase == VOTE:
            assert house.stake <= game.houses[game.leader].stake, "a stake is above the Leader's"
    banners = [house.banner.id for house in game.houses if house.banner is not None]
    assert len(set(banners)) == len(banners), "two seats share a house"
    if game.aside:
        held = [house.agenda for house in game.houses if house.agenda]
        assert sorted([game.aside, *game.hand, *held]) == sorted(AGENDAS), "an agenda is lost or doubled"
    assert len({card.id for card in game.deck}) == len(game.deck), "a card is in the deck twice"

"""What a seat cannot know: the other screens, the agendas that it was not handed, and the story to come."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from tablee.engine.rng import Rng
from tablee.engine.values import Json
from tablee.games.dilemme.rules.agendas import AGENDAS
from tablee.games.dilemme.rules.pieces import House

if TYPE_CHECKING:
    from tablee.games.dilemme.rules.state import Dilemme

_BONUSES: Final = [0, 0, 0, 0, 0, 1, 1, 2]


def redeal(game: Dilemme, seat: int | None) -> None:
    game.blind = True
    game.deck = []
    game.immediates = []
    for other, house in enumerate(game.houses):
        if other == seat:
            continue
        house.veiled, house.ticks, house.earned = True, {}, []
        if house.present and not game.scores:  # scoring opens the screens
            _redeal_screen(house, game.rng)
    if game.aside:
        _redeal_agendas(game, seat)


def _redeal_screen(house: House, rng: Rng) -> None:
    """What the table saw it gain and spend, and now and then a little more, as a bonus would bring."""
    power, coins = house.power - house.unseen_power, house.coins - house.unseen_coins
    house.power = max(0, house.sworn_stake - house.stake, power + rng.pick(_BONUSES))
    house.coins = max(0, coins + rng.pick(_BONUSES))
    house.unseen_power, house.unseen_coins = house.power - power, house.coins - coins
    if house.bid is not None:
        house.bid = rng.below(house.coins + 1)


def _redeal_agendas(game: Dilemme, seat: int | None) -> None:
    pickers = [other for other in game.draft if game.houses[other].agenda]
    if seat is not None and (seat in pickers or (seat in game.draft and game.waits_for(seat))):
        before, after = pickers_around(game, seat)
        game.aside = _shuffle(game, before, [game.aside])[0]
        game.hand = _in_print_order(_shuffle(game, after, game.hand))
    else:
        rest = _shuffle(game, pickers, [game.aside, *game.hand])
        game.aside, game.hand = rest[0], _in_print_order(rest[1:])


def pickers_around(game: Dilemme, seat: int) -> tuple[list[int], list[int]]:
    """A house that was handed the agendas knows which had gone before it, and which it passed on."""
    place = game.draft.index(seat)
    return game.draft[:place], [other for other in game.draft[place + 1 :] if game.houses[other].agenda]


def _shuffle(game: Dilemme, holders: list[int], unheld: list[str]) -> list[str]:
    """Deal these houses' agendas and the unheld ones anew among them. Gives those that are left."""
    if game.scores:
        holders = []
    agendas = sorted(unheld + [game.houses[holder].agenda for holder in holders])
    game.rng.shuffle(agendas)
    for holder in holders:
        game.houses[holder].agenda = agendas.pop()
    return agendas


def _in_print_order(hand: list[str]) -> list[str]:
    return [agenda for agenda in AGENDAS if agenda in hand]


def secrets(game: Dilemme, seat: int | None) -> Json:
    named: Json = {}
    if game.deck:
        named["the deck"] = [card.id for card in game.deck]
    for other, house in enumerate(game.houses):
        if other == seat:
            continue
        if house.ticks:
            named[f"seat {other}'s goals"] = house.ticks.copy()
        if house.present and not game.scores:
            named[f"seat {other}'s power"] = house.power
            named[f"seat {other}'s coins"] = house.coins
            if house.bid is not None:
                named[f"seat {other}'s bid"] = house.bid
            if house.agenda and not _is_the_only_one_left(game, seat, other):
                named[f"seat {other}'s agenda"] = house.agenda
    return named


def _is_the_only_one_left(game: Dilemme, seat: int | None, other: int) -> bool:
    """With five houses, the fourth to pick hands on a single agenda."""
    return len(game.draft) == len(AGENDAS) - 1 and game.draft[-1] == other and game.draft[-2] == seat

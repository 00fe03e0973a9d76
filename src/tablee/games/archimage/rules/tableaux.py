"""The cards on the table: dealing and turning them, flowers, and what nobody has seen."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from tablee.engine.values import Json
from tablee.games.archimage.rules.cards import FULL_DECK, IDS, TABLEAU, card_ids, card_set, cards_in
from tablee.games.archimage.rules.player import BROKE, INVITED
from tablee.games.archimage.rules.reading import Reading

if TYPE_CHECKING:
    from tablee.games.archimage.rules.state import Archimage


_CARDS: Final = list(range(FULL_DECK))


def deal(game: Archimage) -> None:
    game.stock = _CARDS[: game.deck]
    game.rng.shuffle(game.stock)
    game.discards = []
    for player in game.seats:
        player.status = INVITED if player.chips else BROKE
        player.up = []
        player.down = [game.stock.pop() for _ in range(TABLEAU)] if player.chips else []


def turn_card(game: Archimage, seat: int) -> None:
    player = game.seats[seat]
    player.up.append(player.down.pop())
    if game.heard:
        kind, _, colour = IDS[player.up[-1]].partition("-")
        game.tell("card-turned", reveals=True, seat=seat, kind=kind, colour=colour, face_down=len(player.down))
        _tell_reading(game, seat, player.up[:-1])


def may_sacrifice(game: Archimage, seat: int) -> list[int]:
    player = game.seats[seat]
    return player.flowers() if player.down and game.stock else []


def sacrifice(game: Archimage, seat: int, flower: int) -> None:
    player = game.seats[seat]
    before = player.up.copy()
    drawn = game.stock.pop()
    player.up[player.up.index(flower)] = drawn
    game.discards.append(flower)
    if game.heard:
        tell_card(game, "flower-sacrificed", seat, flower, reveals=False)
        tell_card(game, "card-drawn", seat, drawn)
        _tell_reading(game, seat, before)


def tell_card(game: Archimage, key: str, seat: int, card: int, reveals: bool = True) -> None:
    kind, _, colour = IDS[card].partition("-")
    game.tell(key, reveals=reveals, seat=seat, kind=kind, colour=colour)


def _tell_reading(game: Archimage, seat: int, before: list[int]) -> None:
    reading, earlier = Reading(card_set(game.seats[seat].up)), Reading(card_set(before))
    if reading.strength != earlier.strength or reading.used() != earlier.used():
        name = game.names.say(reading)
        main, ally = reading.words()
        game.tell(
            "tableau-rearranged" if reading.strength == earlier.strength else "tableau-reads",
            seat=seat,
            rank=reading.rank,
            strength=reading.strength,
            main=main,
            ally=ally,
            used=" ".join(card_ids(reading.used())),
            hand_fr=name["fr"],
            hand_en=name["en"],
        )


def unseen(game: Archimage) -> int:
    """The set of cards that nobody has seen, worked out from those that everybody has."""
    seen = card_set(game.discards)
    for player in game.seats:
        seen |= card_set(player.up)
    return ((1 << game.deck) - 1) & ~seen


def redeal(game: Archimage) -> None:
    hidden = card_set(game.stock)
    for player in game.seats:
        hidden |= card_set(player.down)
    pile = cards_in(hidden)
    game.rng.shuffle(pile)
    for player in game.seats:
        player.down = [pile.pop() for _ in player.down]
    game.stock = pile


def secrets(game: Archimage) -> Json:
    piles = {f"the cards of seat {seat}": player.down for seat, player in enumerate(game.seats)}
    piles["the stock"] = game.stock
    could_differ = unseen(game).bit_count() > 1
    return {name: card_ids(pile) for name, pile in piles.items() if pile and could_differ}

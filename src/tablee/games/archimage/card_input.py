"""Reads the card ids that a caller gives, and says what is wrong with them."""

from collections.abc import Iterable
from difflib import get_close_matches

from tablee.engine.errors import quoted
from tablee.games.archimage.rules.cards import IDS, NUMBERS


def read_cards(ids: object) -> list[int]:
    if isinstance(ids, (str, bytes)) or not isinstance(ids, Iterable):
        raise ValueError(f'Cards are given as a list of ids, such as ["tower-red", "egg-dark"], not as {quoted(ids)}.')
    cards: list[int] = []
    for card_id in ids:
        if not isinstance(card_id, str) or card_id not in NUMBERS:
            close = get_close_matches(card_id.lower(), IDS, n=1) if isinstance(card_id, str) else []
            hint = f"Did you mean {close[0]}?" if close else "Ids look like tower-red, crown-gold or egg-dark."
            raise ValueError(f"There is no card {quoted(card_id)}. {hint}")
        if NUMBERS[card_id] in cards:
            raise ValueError(f"The card {card_id} is given twice, and the deck has only one.")
        cards.append(NUMBERS[card_id])
    return cards

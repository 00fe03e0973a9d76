"""The cards, as a pack describes them. They never change, so every state shares them."""

from typing import Final, final

from mypy_extensions import i64

from tablee.engine.values import Json, Move

CITIES: Final = 8

# A side is a sign: of the needle, and of an actor's level in a balance.
COMEDY: Final = 1
TRAGEDY: Final = -1

ACTOR: Final = "actor"
PURSE: Final = "purse"
ACROBAT: Final = "acrobat"
CHAMELEON: Final = "chameleon"


@final
class Card:
    """An encounter. `value` is an actor's level or a purse's écus; an acrobat's id is its power."""

    def __init__(self, id: str, family: str, value: i64 = 0, side: i64 = 0, name: Json | None = None) -> None:
        self.id = id
        self.family = family
        self.value = value
        self.side = side
        self.name = name
        self.rank: i64 = 0  # its place among the pack's different cards, by id
        self.court_move = Move("court", card=id)
        self.cat_move = Move("cat", card=id)


@final
class Measure:
    """Something to count in a troupe. `kind` and `levels` pick among its actors."""

    def __init__(self, count: str, kind: str, levels: list[int]) -> None:
        self.count = count
        self.kind = kind
        self.levels = levels
        self.level_bits: i64 = sum(1 << level for level in set(levels))
        self.of_actors = count in ("actors", "levels", "kinds", "pairs")


@final
class Condition:
    """The King wants the side `king`, or else a measure lies within bounds and holds a rank."""

    def __init__(
        self, king: i64, measure: Measure | None, at_least: int | None, at_most: int | None, rank: str
    ) -> None:
        self.king = king
        self.measure = measure
        self.at_least = at_least
        self.at_most = at_most
        self.rank = rank


@final
class Request:
    """Pays if all its conditions hold: once, or for each item that `per` counts."""

    def __init__(self, id: str, name: Json, text: Json, pays: i64, per: Measure | None, when: list[Condition]) -> None:
        self.id = id
        self.name = name
        self.text = text
        self.pays = pays
        self.per = per
        self.when = when
        self.rank: i64 = 0  # its place in the pack, by id
        self.discard_move = Move("discard", request=id)
        self.show_moves: dict[int, Move] = {}  # by comic chameleons, built when first needed


@final
class Content:
    def __init__(self, needle: i64, cities: list[Json], encounters: list[Card], requests: list[Request]) -> None:
        self.needle = needle
        self.cities = cities
        # Sorted, so that the order of a pack's entries changes no deal.
        self.encounters = sorted_cards(encounters)
        self.requests = sorted_requests(requests)
        self.card_by_id = {card.id: card for card in self.encounters}
        self.request_by_id = {request.id: request for request in self.requests}
        self.different_cards = list(self.card_by_id.values())
        for rank, card in enumerate(self.different_cards):
            card.rank = rank
        for rank, request in enumerate(self.requests):
            request.rank = rank


def sorted_cards(cards: list[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: card.id)


def sorted_requests(requests: list[Request]) -> list[Request]:
    return sorted(requests, key=lambda request: request.id)


def card_ids(cards: list[Card]) -> list[str]:
    return [card.id for card in cards]


def request_ids(requests: list[Request]) -> list[str]:
    return [request.id for request in requests]


def place_of(cards: list[Card], card: Card) -> i64:
    """The index of its first copy, or -1. Compiled, this is much faster than `in`, `index` and `remove`."""
    for place, other in enumerate(cards):
        if other is card:
            return place
    return -1


def take_out(cards: list[Card], card: Card) -> None:
    cards.pop(place_of(cards, card))


def distinct(cards: list[Card]) -> list[Card]:
    return [card for place, card in enumerate(cards) if place_of(cards, card) == place]

"""A set of cities is an integer, one bit a city, which makes it free to copy."""

from typing import Final

from tablee.games.fourberies.rules.cards import CITIES

ALL_CITIES: Final = (1 << CITIES) - 1

_BIT: Final = {city: 1 << (city - 1) for city in range(1, CITIES + 1)}
_MEMBERS: Final = [[city for city in _BIT if bits & _BIT[city]] for bits in range(ALL_CITIES + 1)]


def only(city: int) -> int:
    return 1 << (city - 1)


def city_set(cities: list[int]) -> int:
    bits = 0
    for city in cities:
        bits |= _BIT[city]
    return bits


def cities_in(bits: int) -> list[int]:
    return _MEMBERS[bits].copy()


def size(bits: int) -> int:
    return len(_MEMBERS[bits])

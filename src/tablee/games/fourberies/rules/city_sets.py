"""A set of cities is an integer, one bit a city, which makes it free to copy."""

from typing import Final

from mypy_extensions import i64

from tablee.games.fourberies.rules.cards import CITIES

ALL_CITIES: Final = (1 << CITIES) - 1

_MEMBERS: Final = [[bit + 1 for bit in range(CITIES) if bits >> bit & 1] for bits in range(ALL_CITIES + 1)]


def only(city: i64) -> i64:
    return 1 << (city - 1)


def city_set(cities: list[int]) -> i64:
    bits: i64 = 0
    for city in cities:
        bits |= only(city)
    return bits


def cities_in(bits: i64) -> list[int]:
    return _MEMBERS[bits].copy()


def size(bits: i64) -> i64:
    """Bits are added in pairs, then in fours."""
    pairs = bits - ((bits >> 1) & 0x55)
    fours = (pairs & 0x33) + ((pairs >> 2) & 0x33)
    return (fours + (fours >> 4)) & 0x0F

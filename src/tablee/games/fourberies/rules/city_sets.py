"""A set of cities is an integer, one bit a city, which makes it free to copy."""

from typing import Final

from tablee.games.fourberies.rules.cards import CITIES

ALL_CITIES: Final = (1 << CITIES) - 1


def only(city: int) -> int:
    return 1 << (city - 1)


def city_set(cities: list[int]) -> int:
    bits = 0
    for city in cities:
        bits |= only(city)
    return bits


def cities_in(bits: int) -> list[int]:
    return [city for city in range(1, CITIES + 1) if bits & only(city)]


def size(bits: int) -> int:
    count = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count

"""A set of seats is an integer, one bit a seat, so that queues of seats cost nothing to make or copy."""

from typing import Final

from mypy_extensions import i64

MOST_SEATS: Final = 5

_MEMBERS: Final = [[seat for seat in range(MOST_SEATS) if seats >> seat & 1] for seats in range(1 << MOST_SEATS)]


def just(seat: i64) -> i64:
    return 1 << seat


def lowest(seats: i64) -> i64:
    """The first seat of a set that is not empty."""
    seat: i64 = 0
    while not seats & just(seat):
        seat += 1
    return seat


def several(seats: i64) -> bool:
    return seats & (seats - 1) != 0


def everyone(players: i64) -> i64:
    return just(players) - 1


def seat_set(seats: list[int]) -> i64:
    bits: i64 = 0
    for seat in seats:
        bits |= just(seat)
    return bits


def seats_in(seats: i64) -> list[int]:
    """In order. The list is shared: never change it."""
    return _MEMBERS[seats]

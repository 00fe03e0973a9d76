from collections import Counter
from hashlib import sha256
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablee.engine import Rng

MASK = 2**32 - 1


def xoshiro128plusplus(s):
    """Blackman and Vigna's `next`, statement by statement."""

    def rotl(x, k):
        return ((x << k) | (x >> (32 - k))) & MASK

    while True:
        result = (rotl((s[0] + s[3]) & MASK, 7) + s[0]) & MASK
        t = (s[1] << 9) & MASK
        s[2] ^= s[0]
        s[3] ^= s[1]
        s[1] ^= s[2]
        s[0] ^= s[3]
        s[2] ^= t
        s[3] = rotl(s[3], 11)
        yield result


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.lists(st.integers(0, MASK), min_size=4, max_size=4))
def test_it_is_xoshiro128plusplus(words):
    rng = Rng(*words)
    assert [rng.word() for _ in range(50)] == list(islice(xoshiro128plusplus(words.copy()), 50))


def test_a_seed_is_hashed_into_the_whole_state():
    digest = sha256(b"0x7").digest()
    assert Rng.seeded(7).words() == [int.from_bytes(digest[at : at + 4]) for at in (12, 8, 4, 0)]
    assert len({Rng.seeded(seed).word() for seed in (0, 1, -1, 2**64, 2**128 + 1)}) == 5


def test_a_clone_or_the_saved_words_go_on_alike_and_apart():
    rng = Rng.seeded(1)
    draws = [[one.word() for _ in range(5)] for one in (rng.clone(), Rng(*rng.words()), rng)]
    assert draws[0] == draws[1] == draws[2]


def chi_squared(counts, cells):
    assert len(counts) == cells
    expected = counts.total() / cells
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_a_die_is_fair():
    rng = Rng.seeded(1)
    assert chi_squared(Counter(rng.below(6) for _ in range(12_000)), 6) < 20.5  # p = 0.001


def test_a_large_bound_is_fair_too():
    # A plain remainder would give the lowest third half of the time.
    rng = Rng.seeded(1)
    assert chi_squared(Counter(rng.below(3 << 30) >> 30 for _ in range(3000)), 3) < 13.8


def test_every_order_of_a_shuffle_is_as_likely():
    rng, orders = Rng.seeded(1), Counter()
    for _ in range(12_000):
        items = [1, 2, 3, 4]
        rng.shuffle(items)
        orders[tuple(items)] += 1
    assert chi_squared(orders, 24) < 49.7


@pytest.mark.parametrize("bound", [0, -1, 2**32])
def test_an_impossible_bound_is_refused(bound):
    with pytest.raises(ValueError, match="the bound must be"):
        Rng.seeded(1).below(bound)

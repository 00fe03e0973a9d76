"""Chance: xoshiro128++, which gives the same numbers on every Python and is cheap to clone."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Final, TypeVar, final

from mypy_extensions import i64

T = TypeVar("T")

_WORD: Final = 0xFFFFFFFF


@final
class Rng:
    """Its words are 32 bits in an `i64`: compiled, that is a machine integer, and no shift here overflows it."""

    def __init__(self, a: i64, b: i64, c: i64, d: i64) -> None:
        self._a = a
        self._b = b
        self._c = c
        self._d = d

    @staticmethod
    def seeded(seed: int) -> "Rng":
        """A generator for any integer. Hashing keeps neighbouring seeds unrelated."""
        bits = int.from_bytes(sha256(hex(seed).encode()).digest()[:16], "big")
        return Rng(bits & _WORD, (bits >> 32) & _WORD, (bits >> 64) & _WORD, bits >> 96)

    def clone(self) -> "Rng":
        return Rng(self._a, self._b, self._c, self._d)

    def split(self) -> "Rng":
        """A new generator, seeded from this one."""
        return Rng(self.word(), self.word(), self.word(), self.word() | 1)

    def words(self) -> list[int]:
        """The whole state: `Rng(*words)` goes on from here."""
        return [self._a, self._b, self._c, self._d]

    def word(self) -> i64:
        """The next 32 bits."""
        a, b = self._a, self._b
        mixed = (a + self._d) & _WORD
        c = self._c ^ a
        d = self._d ^ b
        self._a = a ^ d
        self._b = b ^ c
        self._c = c ^ ((b << 9) & _WORD)
        self._d = ((d << 11) | (d >> 21)) & _WORD
        return (((mixed << 7) | (mixed >> 25)) + a) & _WORD

    def below(self, bound: int) -> int:
        """A fair number from 0 to `bound - 1`."""
        if not 0 < bound <= _WORD:
            raise ValueError(f"the bound must be from 1 to {_WORD}, not {bound}")
        return self._below(bound)

    def _below(self, bound: i64) -> i64:
        word = self.word()
        # Only the last few words can be unfair, and the first test spares the others a division.
        while word + bound > _WORD and word >= _WORD + 1 - (_WORD + 1) % bound:
            word = self.word()
        return word % bound

    def pick(self, items: Sequence[T]) -> T:
        if isinstance(items, list):  # compiled, this branch reads the list directly
            listed: list[T] = items
            return listed[self.below(len(listed))]
        return items[self.below(len(items))]

    def shuffle(self, items: list[T]) -> None:
        last: i64 = len(items) - 1
        while last > 0:
            other = self._below(last + 1)
            items[last], items[other] = items[other], items[last]
            last -= 1

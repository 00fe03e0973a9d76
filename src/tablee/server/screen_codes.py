"""Short codes that stand for a table's link, to type on a television. They are kept in memory alone,
and told to the other servers of the same database.
"""

import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from tablee.engine import Json

LIFE_SECONDS: Final = 600
#: A code dies once the server has been given this many wrong ones. The odds of guessing it are then 1 in 1,500,000.
MOST_MISSES: Final = 100

_LETTERS: Final = "abcdefghjkmnpqrstuvwxyz"
_LENGTH: Final = 6


@dataclass(frozen=True)
class _Issued:
    table_id: str
    dies_at: float
    dies_at_misses: int


class ScreenCodes:
    def __init__(self, spread: Callable[[Json], None] = lambda _: None) -> None:
        self._spread = spread
        self._issued: dict[str, _Issued] = {}
        self._misses = 0

    def issue(self, table_id: str) -> str:
        """A table has one code at a time. Asking again gives it a new lease, but no more guesses."""
        self._forget_the_dead()
        code = next((code for code, issued in self._issued.items() if issued.table_id == table_id), None)
        while code is None:
            drawn = "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))
            code = None if drawn in self._issued else drawn
        self._lease(code, table_id)
        self._spread({"screen_code": code, "table": table_id})
        return code

    def hear(self, message: Json) -> None:
        if "screen_code" in message:
            self._forget_the_dead()
            self._lease(message["screen_code"], message["table"])

    def table_of(self, code: str) -> str | None:
        self._forget_the_dead()
        issued = self._issued.get(code.strip().lower())
        self._misses += issued is None
        return issued.table_id if issued else None

    def _lease(self, code: str, table_id: str) -> None:
        limit = self._issued[code].dies_at_misses if code in self._issued else self._misses + MOST_MISSES
        self._issued[code] = _Issued(table_id, time.monotonic() + LIFE_SECONDS, limit)

    def _forget_the_dead(self) -> None:
        now = time.monotonic()
        self._issued = {
            code: one for code, one in self._issued.items() if now < one.dies_at and self._misses < one.dies_at_misses
        }

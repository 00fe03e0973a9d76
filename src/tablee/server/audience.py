"""A table's sockets, which are all brought up to date together."""

import asyncio
from collections.abc import Callable
from typing import Generic, TypeVar

Shared = TypeVar("Shared")


class Audience(Generic[Shared]):
    """What is the same for all of them is built once, however many changes came in one turn of the loop."""

    def __init__(self, build_shared: Callable[[], Shared]) -> None:
        self.readers: list[Callable[[Shared], None]] = []
        self._build_shared = build_shared
        self._due = False

    def update_soon(self) -> None:
        if self.readers and not self._due:
            self._due = True
            asyncio.get_running_loop().call_soon(self.update)

    def update(self) -> None:
        self._due = False
        shared = self._build_shared()
        for reader in self.readers.copy():
            reader(shared)

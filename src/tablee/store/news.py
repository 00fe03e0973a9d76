"""Messages between the servers that share a PostgreSQL database, through its NOTIFY."""

import logging
import threading
from collections.abc import Callable, Iterator
from typing import Any, Final

import msgspec
import sqlalchemy as sa

from tablee.engine import Json

_CHANNEL: Final = "tablee"
_LONGEST_PAYLOAD: Final = 7000  # PostgreSQL takes under 8,000 bytes
_PATIENCE_SECONDS: Final = 0.25

log = logging.getLogger("tablee")


def announce(server: str, connection: sa.Connection, messages: list[Json]) -> None:
    """They arrive when, and only if, the transaction commits."""
    for batch in _batches(messages):
        connection.execute(sa.select(sa.func.pg_notify(_CHANNEL, msgspec.json.encode([server, batch]).decode())))


def _batches(messages: list[Json]) -> Iterator[list[msgspec.Raw]]:
    batch: list[msgspec.Raw] = []
    size = 0
    for encoded in map(msgspec.json.encode, messages):
        if batch and size + len(encoded) > _LONGEST_PAYLOAD:
            yield batch
            batch, size = [], 0
        batch.append(msgspec.Raw(encoded))
        size += len(encoded) + 1
    if batch:
        yield batch


class Listener:
    """Calls back from a thread of its own. `connected` comes again after each cut, during which news was missed."""

    def __init__(
        self, engine: sa.Engine, heard: Callable[[str, list[Json]], object], connected: Callable[[], object]
    ) -> None:
        self._engine = engine
        self._heard = heard
        self._connected = connected
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, name="tablee-listener", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        self._thread.join(4 * _PATIENCE_SECONDS)

    def _run(self) -> None:
        while not self._closing.is_set():
            try:
                pooled = self._engine.raw_connection()
                connection: Any = pooled.driver_connection
                pooled.detach()
                with connection:
                    self._listen(connection)
            except Exception as error:
                log.debug("The other servers cannot be heard: %s", error)
                self._closing.wait(_PATIENCE_SECONDS)

    def _listen(self, connection: Any) -> None:
        connection.autocommit = True
        connection.execute(f"LISTEN {_CHANNEL}")
        self._connected()
        while not self._closing.is_set():
            for notice in connection.notifies(timeout=_PATIENCE_SECONDS):
                self._heard(*msgspec.json.decode(notice.payload))

"""What goes wrong at one table through no fault of its players."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from tablee.engine.errors import BadInput
from tablee.server import metrics
from tablee.server.table_ids import short
from tablee.store.access import Conflict, StoreFailed
from tablee.store.tables import Repeated

#: Why a table is held up, as its frames say it.
Trouble = Literal["store", "bot"]

#: Whatever else is raised at a table is put down to its game.
FORESEEN = (BadInput, Conflict, Repeated, StoreFailed)

log = logging.getLogger("tablee")


def rule_failed(table_id: str) -> BadInput:
    """Call it while handling the error."""
    metrics.TABLE_FAULTS.inc()
    log.exception("A rule failed at the table %s.", short(table_id))
    return BadInput("server-error")


@contextmanager
def rules_of(table_id: str) -> Iterator[None]:
    try:
        yield
    except FORESEEN:
        raise
    except Exception:
        raise rule_failed(table_id) from None


def table_damaged(table_id: str, error: Exception) -> BadInput:
    metrics.TABLE_FAULTS.inc()
    log.error("The table %s is damaged, and cannot be opened: %s: %.300s", short(table_id), type(error).__name__, error)
    return BadInput("table-damaged")


@contextmanager
def storage_of(table_id: str) -> Iterator[None]:
    try:
        yield
    except FORESEEN:
        raise
    except Exception as error:
        raise table_damaged(table_id, error) from None


def game_missing(table_id: str, game: str) -> BadInput:
    metrics.TABLE_FAULTS.inc()
    log.error("The table %s plays %.60r, which is missing or broken: see `tablee games`.", short(table_id), game)
    return BadInput("game-missing", game=game)

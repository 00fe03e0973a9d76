"""What goes wrong at one table through no fault of its players."""

import logging
from typing import Literal

from tablee.engine.errors import BadInput
from tablee.server import metrics

#: Why a table is held up, as its frames say it.
Trouble = Literal["store", "bot"]

log = logging.getLogger("tablee")


def short(table_id: str) -> str:
    """Enough to find a table in the database, and too little to open it: a log may be shown to others."""
    return f"{table_id[:6]}…"


def rule_failed(table_id: str) -> BadInput:
    """Call it while handling the error."""
    metrics.TABLE_FAULTS.inc()
    log.exception("A rule failed at the table %s.", short(table_id))
    return BadInput("server-error")


def table_damaged(table_id: str, error: Exception) -> BadInput:
    metrics.TABLE_FAULTS.inc()
    log.error("The table %s is damaged, and cannot be opened: %.300r", short(table_id), error)
    return BadInput("table-damaged")

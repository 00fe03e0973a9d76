"""Each connection takes one of the process's open files, and so does the database."""

import logging
import sys
from contextlib import suppress
from typing import Final

from tablee.server.guards.connections import TOLD_WHY
from tablee.server.limits import Limits

#: For the database, the bots' workers, the page's files, and connections that are being refused.
_RESERVE: Final = 128 + TOLD_WHY
_MOST_ON_MACOS: Final = 10_240
_WORTH_A_WARNING: Final = 2000


def fitted_to_open_files(limits: Limits) -> Limits:
    """Raise the system's limit as far as is needed and allowed, and keep under it."""
    if sys.platform == "win32":
        return limits
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return limits
    needed = limits.connections_in_all + _RESERVE
    for wanted in (needed, min(needed, hard), min(needed, _MOST_ON_MACOS)):
        if wanted > soft:
            with suppress(ValueError, OSError, OverflowError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                soft = wanted
    room = max(soft - _RESERVE, soft // 4)
    if room < min(limits.connections_in_all, _WORTH_A_WARNING):
        logging.getLogger("tablee").warning("With %d open files (ulimit -n), only %d connections fit.", soft, room)
    return limits.within(room)

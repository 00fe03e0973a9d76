"""A table's id is a key to it: nobody can guess one, and no log holds a whole one."""

import logging
import re
import secrets
from typing import Final

# No look-alike letters, and no mark that a messaging app would cut a link at. 20 of them make 99 bits.
_LETTERS: Final = "abcdefghjkmnpqrstuvwxyz23456789"
_LENGTH: Final = 20
_ID: Final = re.compile(f"[{_LETTERS}]{{{_LENGTH},}}")


def new_table_id() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))


def is_table_id(text: str) -> bool:
    return len(text) == _LENGTH and _ID.fullmatch(text) is not None


def short(table_id: str) -> str:
    """Enough to find a table in the database, and too little to open it: a log may be shown to others."""
    return f"{table_id[:6]}…"


def keep_out_of_the_log() -> None:
    """An error from the database may quote a row, and a traceback gives each error that led to its own."""
    for name in ("tablee", "uvicorn.error", "asyncio"):
        logging.getLogger(name).addFilter(_shorten_ids)


def _shorten_ids(record: logging.LogRecord) -> bool:
    if _ID.search(message := record.getMessage()):
        record.msg, record.args = _shortened(message), None
    if record.exc_info:
        record.exc_text = _shortened(logging.Formatter().formatException(record.exc_info))
    return True


def _shortened(text: str) -> str:
    return _ID.sub(lambda found: short(found[0]), text)

"""The server's own refusals, with their HTTP status."""

from typing import Final

from tablee.engine.errors import BadInput

_STATUS: Final = {
    "bad-json": 400,
    "token-needed": 401,
    "bad-token": 401,
    "ask-the-host": 403,
    "host-only": 403,
    "seat-only": 403,
    "not-your-seat": 403,
    "undo-not-asked": 403,
    "record-withheld": 403,
    "no-chronicle": 404,
    "no-such-step": 404,
    "no-such-match": 404,
    "no-such-route": 404,
    "no-such-table": 404,
    "unknown-language": 404,
    "wrong-method": 405,
    "already-started": 409,
    "between-matches": 409,
    "campaign-over": 409,
    "campaign-table": 409,
    "game-master-absent": 409,
    "future-version": 409,
    "match-over": 409,
    "not-over": 409,
    "not-started": 409,
    "seat-empty": 409,
    "stale-move": 409,
    "table-full": 409,
    "table-paused": 409,
    "too-few-players": 409,
    "too-many-seated": 409,
    "undo-closed": 409,
    "undo-nothing": 409,
    "undo-pending": 409,
    "undo-revealed": 409,
    "undo-secret-choice": 409,
    "undo-stale": 409,
    "too-large": 413,
    "server-error": 500,
    "store-unavailable": 503,
}


def status_of(error: BadInput) -> int:
    """Whatever is not listed is input that cannot be used: a bad option or name, or an illegal move."""
    return _STATUS.get(error.code, 422)

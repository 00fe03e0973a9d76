"""The error of a database that cannot be opened."""

import re


class DatabaseUnusable(ValueError):
    """The server cannot start on this database. The message says why."""


def cause_of(error: BaseException) -> str:
    """The driver's or the system's own words. PostgreSQL's further lines may quote a row."""
    cause = getattr(error, "strerror", None) or str(getattr(error, "orig", error)).partition("\n")[0]
    cause = re.sub(r"^connection (failed|is bad): (connection to server .*? failed: )?(\w+:  )?", "", cause)
    return "".join(letter for letter in cause[:300] if letter.isprintable()).rstrip(".")

"""The error of a database that cannot be opened."""


class DatabaseUnusable(ValueError):
    """The server cannot start on this database. The message says why."""

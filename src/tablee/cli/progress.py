"""The bar of a long run."""

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress


def progress_bar() -> Progress:
    """On standard error, and only if that is a terminal."""
    errors = Console(stderr=True)
    columns = [*Progress.get_default_columns(), MofNCompleteColumn()]
    return Progress(*columns, console=errors, transient=True, disable=not errors.is_terminal, refresh_per_second=4)

"""Writes a private file that appears whole or not at all, and never over another."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def new_file(file: Path) -> Iterator[Path]:
    """Gives a draft to fill, which then takes the name `file`. Raises ValueError if it cannot."""
    try:
        if os.path.lexists(file):
            raise FileExistsError
        handle, name = tempfile.mkstemp(prefix=".tablee-", suffix=".partial", dir=file.parent)
        os.close(handle)
        draft = Path(name)
        try:
            yield draft
            _sync(draft, os.O_RDWR)
            _name(draft, file)
        finally:
            draft.unlink(missing_ok=True)
    except FileExistsError:
        raise ValueError(f"{file} already exists, and was left as it is. Name a new file.") from None
    except OSError as error:
        raise ValueError(f"Cannot write {file}: {error.strerror}.") from None
    with suppress(OSError):  # Windows cannot sync a folder
        _sync(file.parent, os.O_RDONLY)


def _name(draft: Path, file: Path) -> None:
    try:
        os.link(draft, file)
    except FileExistsError:
        raise
    except OSError:  # a USB key has no links
        file.touch(0o600, exist_ok=False)
        draft.replace(file)


def _sync(path: Path, mode: int) -> None:
    handle = os.open(path, mode)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)

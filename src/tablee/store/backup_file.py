"""A backup: an ordinary SQLite database of Tablée, with one more table that holds the checksum of its rows.

It keeps the revision of its source, so the release that wrote the source can serve it as it is.
"""

import shutil
import sqlite3
import stat
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

import sqlalchemy as sa

from tablee.store import revisions, rows, sqlite_file
from tablee.store.new_file import new_file
from tablee.store.unusable import DatabaseUnusable, cause_of

FORMAT: Final = 1
SEAL: Final = sa.Table("tablee_backup", sa.MetaData(), sa.Column("format", sa.Integer), sa.Column("checksum", sa.Text))
_SQLITE: Final = b"SQLite format 3\0"
_LARGEST_ROW: Final = 2**26


def write(source: sa.Connection, revision: str, file: Path) -> int:
    """Copy what `source` sees, and read it back before it gets its name. Gives the number of tables."""
    with new_file(file) as draft:
        # A draft that fails is thrown away, so it needs no journal.
        with sqlite_file.connected(draft, "mode=rw", "PRAGMA journal_mode = OFF") as copy:
            revisions.migrate(copy, revision)
            checksum = rows.copy(source, copy, revision)
            SEAL.create(copy)
            copy.execute(SEAL.insert(), {"format": FORMAT, "checksum": checksum})
        with opened(draft) as (written, _):
            return rows.count_tables(written)


@contextmanager
def opened(file: Path) -> Iterator[tuple[sa.Connection, str]]:
    """A backup or a plain database, once checked, with its revision. Nothing is written in it or beside it."""
    with ExitStack() as stack:
        try:
            served = _was_served(file)
            path, query = _way_to_read(file.resolve(), served, stack)
            connection = stack.enter_context(sqlite_file.connected(path, query, "PRAGMA trusted_schema = OFF"))
            revision = _checked_revision(connection, file)
            # A server that was started on a backup has changed its rows since.
            if not served and sa.inspect(connection).has_table(SEAL.name):
                _check_seal(connection, revision, file)
        except OSError as error:
            raise DatabaseUnusable(f"Cannot read {file}: {cause_of(error)}.") from None
        except (sa.exc.SQLAlchemyError, UnicodeError) as error:  # SQLite's message may quote damaged bytes
            raise _damaged(file, cause_of(error)) from None
        yield connection, revision


def _was_served(file: Path) -> bool:
    """A server leaves its file in write-ahead mode."""
    if not stat.S_ISREG(file.stat().st_mode):
        raise DatabaseUnusable(f"{file} is not a file.")
    with file.open("rb") as content:
        header = content.read(100)
    if b"tablee-campaign" in header:
        raise DatabaseUnusable(f"{file} is a campaign, which `tablee campaign import` opens.")
    if not header.startswith(_SQLITE):
        raise DatabaseUnusable(f"{file} is {'neither a backup nor a SQLite database' if header else 'empty'}.")
    return header[18:20] == b"\2\2"


def _way_to_read(file: Path, served: bool, stack: ExitStack) -> tuple[Path, str]:
    """Even to read, SQLite would make or rewrite the files that go beside a database in write-ahead mode."""
    if Path(f"{file}-journal").exists():
        return file, "mode=ro"  # which refuses it if it is half written
    if not served or not Path(f"{file}-wal").exists():
        return file, "immutable=1"
    if Path(f"{file}-shm").exists():  # a server may be running
        return file, "mode=ro&readonly_shm=1"
    copy = Path(stack.enter_context(TemporaryDirectory(prefix="tablee-"))) / "copy"
    for suffix in ("", "-wal"):
        shutil.copyfile(f"{file}{suffix}", f"{copy}{suffix}")
    return copy, "mode=ro"


def _checked_revision(connection: sa.Connection, file: Path) -> str:
    driver = connection.connection.driver_connection
    assert driver is not None
    driver.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _LARGEST_ROW)
    _refuse_code(connection, file)
    revision = revisions.revision_of(connection, str(file))
    if revision is None:
        raise DatabaseUnusable(f"{file} is empty.")
    verdict = connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar_one()
    if verdict != "ok":
        raise _damaged(file, " ".join(verdict.removeprefix("*** in database main ***").split()))
    return revision


def _refuse_code(connection: sa.Connection, file: Path) -> None:
    """Reading a view, a virtual table or a computed column would run what the file says, perhaps for ever."""
    ours = {SEAL.name, *(table.name for revision in revisions.KNOWN for table in revisions.tables_at(revision))}
    for name, stored in connection.exec_driver_sql("SELECT lower(name), rootpage FROM sqlite_master").all():
        computed = "SELECT 1 FROM pragma_table_xinfo(?) WHERE hidden"
        if name in ours and (not stored or connection.exec_driver_sql(computed, (name,)).first()):
            raise _damaged(file, f"{name} is not a plain table")


def _check_seal(connection: sa.Connection, revision: str, file: Path) -> None:
    written_in, checksum = connection.execute(SEAL.select().limit(1)).first() or (None, None)
    if isinstance(written_in, int) and written_in > FORMAT:
        raise DatabaseUnusable(f"{file} is in format {written_in} and needs a newer Tablée; this one reads {FORMAT}.")
    if checksum != rows.checksum(connection, revision):
        raise _damaged(file, "its rows are not those that were saved")


def _damaged(file: Path, cause: str) -> DatabaseUnusable:
    return DatabaseUnusable(f"{file} is damaged or incomplete: {cause}.")

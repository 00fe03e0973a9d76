"""Times `tablee backup` and `tablee restore` beside SQLite's own VACUUM INTO, at two sizes of database."""

import argparse
import lzma
import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

FIXTURE = Path(__file__).parents[1] / "tests" / "fixtures" / "database-0004.xz"
VACUUM = "import sqlite3, sys; sqlite3.connect(sys.argv[1]).execute('VACUUM INTO ?', sys.argv[2:])"


def grown(file: Path, entries: int) -> Path:
    """The fixture's tables of all five games, again and again under other ids."""
    file.write_bytes(lzma.decompress(FIXTURE.read_bytes()))
    with closing(sqlite3.connect(file)) as database, database:
        (first,) = database.execute("SELECT count(*) FROM entries").fetchone()
        rest = "version, match, input, events, snapshot, receipt, stored_at"
        copy = f"INSERT INTO entries SELECT table_id || ?, {rest} FROM entries WHERE rowid <= {first}"
        database.executemany(copy, ([number] for number in range(entries // first)))
    return file


def measured(*arguments: object) -> tuple[float, float]:
    """Seconds of processor, and peak megabytes."""
    quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
    child = os.posix_spawn(sys.executable, [sys.executable, *map(str, arguments)], os.environ, file_actions=quiet)
    _, status, used = os.wait4(child, 0)
    if status:
        sys.exit(f"Failed: {arguments[2:3]}")
    return used.ru_utime + used.ru_stime, used.ru_maxrss / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("postgresql", nargs="?", help="the URL of an empty database, to restore the larger one into")
    parser.add_argument("--moves", type=int, default=50_000, help="in the larger database; the other has a tenth")
    asked = parser.parse_args()
    for entries in (asked.moves // 10, asked.moves):
        with TemporaryDirectory() as name:
            folder = Path(name)
            source, backup = grown(folder / "source", entries), folder / "backup"
            runs = {
                "VACUUM INTO": ("-c", VACUUM, source, folder / "vacuumed"),
                "backup": ("-m", "tablee", "backup", backup, "--database", f"sqlite:///{source}"),
                "restore": ("-m", "tablee", "restore", backup, "--database", f"sqlite:///{folder}/new"),
            }
            if asked.postgresql and entries == asked.moves:
                postgresql = ("--database", asked.postgresql)
                runs["restore into PostgreSQL"] = ("-m", "tablee", "restore", backup, *postgresql)
                runs["backup of PostgreSQL"] = ("-m", "tablee", "backup", folder / "back", *postgresql)
            print(f"{entries:,} moves, {source.stat().st_size / 2**20:.0f} MB")
            figures = {label: measured(*arguments) for label, arguments in runs.items()}
            for label, (seconds, megabytes) in figures.items():
                ratio = seconds / figures["VACUUM INTO"][0]
                print(f"  {label:<24}{seconds:6.1f} s {ratio:6.1f} times {megabytes:6.0f} MB")


if __name__ == "__main__":
    main()

"""Opening a database: the schema, durability, and files that must be left alone."""

import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from tablee.store import schema
from tablee.store.database import open_database
from tablee.store.unusable import DatabaseUnusable


def test_the_migrations_lead_to_todays_schema(tmp_path):
    engine = open_database(f"sqlite:///{tmp_path}/new folder/100% é#?.sqlite3")
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
        keys = {name: engine.dialect.get_pk_constraint(connection, name) for name in schema.metadata.tables}
    engine.dispose()
    for name, table in schema.metadata.tables.items():  # which Alembic does not compare
        assert keys[name]["constrained_columns"] == table.primary_key.columns.keys()
    assert (tmp_path / "new folder" / "100% é#?.sqlite3").is_file()


def test_every_commit_is_synced_to_disk(tmp_path):
    engine = open_database(f"sqlite:///{tmp_path}/t")
    with engine.connect() as connection:
        settings = [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in ("journal_mode", "synchronous")]
    engine.dispose()
    assert settings == ["wal", 2]


def _refused_untouched(path, cause):
    before = path.read_bytes()
    with pytest.raises(DatabaseUnusable, match=cause):
        open_database(f"sqlite:///{path}")
    assert path.read_bytes() == before


def _run(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


@pytest.mark.parametrize(
    "script",
    [
        "CREATE TABLE recipes (name)",
        "CREATE TABLE entries (day, text)",
        "CREATE TABLE entries (day); CREATE TABLE alembic_version AS SELECT '0001' AS version_num",
    ],
)
def test_another_programs_database_is_left_alone(tmp_path, script):
    _run(tmp_path / "t", script)
    _refused_untouched(tmp_path / "t", "another program")


def test_a_newer_database_is_left_alone(tmp_path):
    open_database(f"sqlite:///{tmp_path}/t").dispose()
    _run(tmp_path / "t", "UPDATE alembic_version SET version_num = '9999'")
    _refused_untouched(tmp_path / "t", "newer Tablée")


def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    (tmp_path / "t").write_text("My novel. " * 100)
    _refused_untouched(tmp_path / "t", "not a database")


def test_a_read_only_database_is_found_at_once(tmp_path):
    open_database(f"sqlite:///{tmp_path}/t").dispose()
    # Permissions do not bind root. SQLite also takes a file to be read-only if its "write version" is above 2.
    with (tmp_path / "t").open("r+b") as file:
        file.seek(18)
        file.write(b"\3")
    _refused_untouched(tmp_path / "t", "Cannot write")

"""Databases that earlier releases wrote go on opening and playing. Never regenerate a fixture: add one."""

import json
import sqlite3
import threading
from contextlib import closing
from pathlib import Path

import club
import pytest
from databases import dump, files_in, run
from local_server import LocalServer
from table_client import at_once, eventually, ok

from tablee.store import backup_file, revisions, rows
from tablee.store.backups import back_up, restore
from tablee.store.database import connect, open_database, writing
from tablee.store.unusable import DatabaseUnusable


def check_that_it_plays_on(revision, url, folder):
    with LocalServer(folder, url=url) as server:
        tables = club.saved_tables(revision, server.api)
        outlines = {name: club.outline(table) for name, table in tables.items()}
        assert json.loads(json.dumps(outlines)) == club.saved_outlines(revision)
        assert ok(tables["fursas"].move(0, {"type": "end"}, id="first"))["version"] == 8
        assert ok(tables["escape"].send("GET", "/replays/1/record"))["game"] == "fuyez"
        club.play_on(tables)


def test_the_latest_revision_has_a_fixture():
    assert (club.FIXTURES / f"database-{revisions.LATEST}.xz").exists()


@pytest.mark.parametrize("revision", ["0003", "0004"])
def test_a_database_is_served_as_it_is_found(tmp_path, revision):
    file = club.saved(f"database-{revision}", tmp_path / "old" / "t")
    check_that_it_plays_on(revision, f"sqlite:///{file}", tmp_path)
    assert len(list(file.parent.glob("*.backup"))) == (revision != revisions.LATEST)


@pytest.mark.parametrize(("name", "revision"), [("database-0003", "0003"), ("backup-format-1", "0004")])
def test_a_file_is_restored_into_postgresql_and_left_as_it_is(tmp_path, postgres, name, revision):
    file, url = club.saved(name, tmp_path / "old" / "t"), postgres.new_database()
    before = files_in(file.parent)
    restore(file, url)
    assert files_in(file.parent) == before
    check_that_it_plays_on(revision, url, tmp_path)


@pytest.mark.parametrize("revision", ["0001", "0002"])
def test_the_earliest_revisions_are_restored_too(tmp_path, new_url, revision):
    old, url = f"sqlite:///{tmp_path}/old", new_url()
    with closing(sqlite3.connect(tmp_path / "old")) as database:
        database.executescript(Path(__file__).with_name("format_1.sql").read_text("utf-8"))
    engine = connect(old)
    with writing(engine) as connection:
        revisions.migrate(connection, revision)
    engine.dispose()
    restore(tmp_path / "old", url)
    assert dump(url) == {"best_scores": set(), "whispers": set(), "tables": {(c * 20, None) for c in "abc"}} | dump(old)


@pytest.fixture
def outdated(new_url, tmp_path):
    """A database at revision 0003. Whichever its kind, its backups go to `data`."""
    url = new_url()
    engine = connect(url)
    file = club.saved("database-0003", tmp_path / "fixture")
    with backup_file.opened(file) as (source, _), writing(engine) as connection:
        revisions.migrate(connection, "0003")
        rows.copy(source, connection, "0003")
    engine.dispose()
    return url


def backups_in(tmp_path):
    return [file for file in tmp_path.glob("data/*") if ".sqlite3" not in file.name]


def test_servers_that_start_at_once_back_up_once_upgrade_once_and_say_where(outdated, tmp_path, caplog):
    before = dump(outdated, everything=True)
    for engine in at_once([lambda: open_database(outdated)] * 3):
        engine.dispose()
    (backup,) = backups_in(tmp_path)
    assert caplog.text.count(f"A backup from just before is in {backup}") == 1
    saved = dump(f"sqlite:///{backup}", everything=True)
    assert {name: saved[name] for name in before} == before
    assert run(outdated, "SELECT * FROM alembic_version") == [(revisions.LATEST,)]


def test_a_server_outwaits_another_ones_long_upgrade(tmp_path, caplog, monkeypatch):
    file, connect_to = club.saved("database-0003", tmp_path / "t"), sqlite3.connect
    monkeypatch.setattr(sqlite3.dbapi2, "connect", lambda *given, **named: connect_to(*given, **named, timeout=0.01))
    with closing(connect_to(file)) as other:
        other.execute("BEGIN IMMEDIATE")
        starting = threading.Thread(target=lambda: open_database(f"sqlite:///{file}").dispose())
        starting.start()
        eventually(lambda: "Waiting for another program" in caplog.text)
    starting.join()
    assert "was upgraded" in caplog.text


def test_a_backup_upgrades_nothing(outdated, tmp_path):
    before = dump(outdated, everything=True)
    assert back_up(outdated, tmp_path / "saved") == 7
    assert dump(outdated, everything=True) == before


def test_nothing_is_upgraded_without_its_backup(outdated, tmp_path, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    before = dump(outdated, everything=True)
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(DatabaseUnusable, match=r"left as it is, since its backup failed.*No space left"):
        open_database(outdated)
    assert (dump(outdated, everything=True), backups_in(tmp_path)) == (before, [])


def test_an_upgrade_that_fails_at_its_last_step_leaves_all_as_it_was(outdated, tmp_path):
    run(outdated, "CREATE TABLE owners (name TEXT)")
    before = dump(outdated, everything=True)
    with pytest.raises(DatabaseUnusable, match=r"left as it is, since the upgrade failed.*owners.* already exists"):
        open_database(outdated)
    assert (dump(outdated, everything=True), backups_in(tmp_path)) == (before, [])


@pytest.mark.parametrize(
    ("ours", "statement", "cause"),
    [
        (True, "UPDATE alembic_version SET version_num = '9999'", "newer Tablée"),
        (False, "CREATE TABLE recipes AS SELECT 'soup' AS name", "another program"),
        (False, "CREATE VIEW recipes AS SELECT 'soup' AS name", "another program"),
    ],
)
def test_no_command_touches_a_database_that_is_not_for_it(command, new_url, tmp_path, ours, statement, cause):
    url, backup = new_url(), club.saved("backup-format-1", tmp_path / "saved")
    (tmp_path / "data").mkdir()
    if ours:
        restore(backup, url)
    run(url, statement)
    before = dump(url, everything=True), files_in(tmp_path / "data")
    for words in (["serve", "--port", 0], ["campaign", "list"], ["backup", "data/new"], ["restore", backup]):
        ran = command(*words, "--database", url)
        assert (ran.status, cause in ran.err) == (2, True), ran.err
    assert (dump(url, everything=True), files_in(tmp_path / "data")) == before


def test_the_log_of_a_newer_server_that_was_killed_is_not_folded_in(tmp_path):
    with closing(sqlite3.connect(club.saved("database-0004", tmp_path / "live" / "t"))) as newer:
        newer.executescript("UPDATE alembic_version SET version_num = '9999'")
        left = files_in(tmp_path / "live")
    for name, content in left.items():
        (tmp_path / name).write_bytes(content)
    with pytest.raises(DatabaseUnusable, match="newer Tablée"):
        open_database(f"sqlite:///{tmp_path}/t")
    assert [(tmp_path / name).read_bytes() for name in ("t", "t-wal")] == [left["t"], left["t-wal"]]

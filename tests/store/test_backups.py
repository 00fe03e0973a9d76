"""`tablee backup` and `tablee restore`, from and into each kind of database."""

import gc
import os
import signal
import sqlite3
import stat
import tracemalloc
from contextlib import closing
from pathlib import Path

import club
import pytest
import sqlalchemy as sa
from databases import dump, files_in, run
from local_server import LocalServer
from table_client import ok

from tablee.store import rows
from tablee.store.backups import back_up, restore
from tablee.store.database import open_database


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("home")
    with LocalServer(folder, [club.story(folder)]) as server:
        server.tables = club.fill(server.api)
        yield server


@pytest.fixture
def backup(tmp_path):
    return club.saved("backup-format-1", tmp_path / "saved" / "club.backup")


def test_games_go_to_postgresql_and_back_while_served_and_play_on(command, home, postgres, tmp_path):
    before = club.all_that_is_seen(home.tables, home.api)
    assert before["escape", 0, "/best-scores"][1][0]["names"] == ["Ada"]
    assert before["escape", 0, "/replays/1/record"][0] == 200
    assert [len(before["dilemme", seat, "/chat"][1]) for seat in range(3)] == [2, 2, 1]
    answered = ok(home.tables["fursas"].move(0, {"type": "end"}, id="first"))
    shared, last = postgres.new_database(), f"sqlite:///{tmp_path}/new/last.sqlite3"

    assert "7 tables" in command("backup", "one", "--database", home.database_url).out
    assert "Restored 7 tables" in command("restore", "one", "--database", shared).out
    with LocalServer(tmp_path, url=shared):
        assert command("backup", "two", "--database", shared).status == 0
    assert command("restore", "two", "--database", last).status == 0
    for private in ("one", "two", "new/last.sqlite3"):
        assert stat.S_IMODE(Path(private).stat().st_mode) == 0o600

    for url in (shared, last):
        with LocalServer(tmp_path, url=url) as away:
            assert club.all_that_is_seen(home.tables, away.api) == before
            assert ok(home.tables["fursas"].through(away.api).move(0, {"type": "end"}, id="first")) == answered
            club.play_on({name: table.through(away.api) for name, table in home.tables.items()})


def test_moves_go_on_during_a_backup_which_holds_none_of_them(new_url, tmp_path, backup, monkeypatch):
    url, batches = new_url(), rows.batches
    restore(backup, url)
    before = dump(url)
    with LocalServer(tmp_path, url=url) as server:
        council = club.saved_tables("0004", server.api)["dilemme"]

        def meanwhile(connection, revision):
            monkeypatch.undo()
            for batch in batches(connection, revision):
                yield batch
                club.play(council, 1)
                ok(council.send("POST", "/chat", {"text": "Later", "to": 1}, council.tokens[0]))

        monkeypatch.setattr(rows, "batches", meanwhile)
        back_up(url, tmp_path / "during")
    copy = f"sqlite:///{tmp_path}/copy"
    restore(tmp_path / "during", copy)
    assert dump(copy) == before != dump(url)


def test_memory_does_not_grow_with_the_database(tmp_path, backup):
    url = f"sqlite:///{tmp_path}/large"
    restore(backup, url)
    run(
        url,
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 3000) "
        "INSERT INTO entries SELECT 'large', i, 1, '{}', '[]', randomblob(8000), NULL, 0 FROM n",
    )
    tracemalloc.start()
    try:
        back_up(url, tmp_path / "large.backup")
        restore(tmp_path / "large.backup", f"sqlite:///{tmp_path}/again")
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 3000 * 8000 / 3


@pytest.mark.parametrize("beside", [("-wal",), ("-wal", "-shm")])
def test_a_killed_servers_file_is_restored_with_its_log_and_left_as_it_is(home, tmp_path, beside):
    (tmp_path / "left").mkdir()
    for suffix in ("", *beside):
        (tmp_path / f"left/t{suffix}").write_bytes(Path(f"{home.database}{suffix}").read_bytes())
    before = files_in(tmp_path / "left")
    assert b"Psst" in before["t-wal"]
    assert b"Psst" not in before["t"]
    restore(tmp_path / "left/t", f"sqlite:///{tmp_path}/new")
    assert dump(f"sqlite:///{tmp_path}/new") == dump(home.database_url)
    assert files_in(tmp_path / "left") == before


def test_a_backup_that_was_served_is_a_database_like_any_other(tmp_path, backup):
    with LocalServer(tmp_path, url=f"sqlite:///{backup}") as server:
        club.play_on(club.saved_tables("0004", server.api))
    run(f"sqlite:///{backup}", f"VACUUM INTO '{tmp_path}/compact'")
    assert restore(tmp_path / "compact", f"sqlite:///{tmp_path}/new")[0] == 7


def test_a_damaged_table_keeps_no_other_from_being_saved(command, tmp_path, backup, postgres):
    url, shared = f"sqlite:///{tmp_path}/t", postgres.new_database()
    restore(backup, url)
    ids = {name: table.id for name, table in club.saved_tables("0004", None).items()}
    damage = "snapshot = 'text', events = CAST(x'ff' AS TEXT), stored_at = 'noon'"
    run(url, f"UPDATE entries SET {damage} WHERE table_id = '{ids['dilemme']}'")
    back_up(url, tmp_path / "saved.backup")
    restore(tmp_path / "saved.backup", shared)
    for where in (url, shared):
        ran = command("campaign", "list", "--database", where)
        assert (ran.status, ran.out.split()[::7]) == (0, [ids["fursas"], "Bob"])
        assert f"{ids['dilemme']} is damaged" in ran.err
        assert "is damaged" in command("campaign", "export", ids["dilemme"], "out", "--database", where).err


def test_a_backup_that_cannot_be_made_says_why_and_leaves_no_file(command, home, postgres):
    Path("taken").write_text("mine")
    Path("link").symlink_to("absent")
    for file, url, cause in [
        ("taken", home.database_url, "already exists"),
        ("link", home.database_url, "already exists"),
        (".", home.database_url, "already exists"),
        ("nowhere/new", home.database_url, "Cannot write nowhere/new"),
        ("new", "sqlite:///absent", "There is no database"),
        ("new", "sqlite:///taken", "not a database"),
        ("new", postgres.new_database(), "holds nothing"),
    ]:
        ran = command("backup", file, "--database", url)
        assert (ran.status, cause in ran.err) == (2, True), ran.err
    assert (sorted(os.listdir()), Path("taken").read_text()) == (["link", "taken"], "mine")  # noqa: PTH208


def _fill_the_disk(connection):
    connection.exec_driver_sql("PRAGMA max_page_count = 20")


def _lose_a_row(connection):
    connection.exec_driver_sql("DELETE FROM chat")


@pytest.mark.parametrize(
    ("mishap", "status", "cause", "left"),
    [
        (_fill_the_disk, 2, "disk is full", {}),
        (_lose_a_row, 2, "not those that were saved", {}),
        (lambda _: signal.raise_signal(signal.SIGTERM), 143, "", {}),
        (lambda _: Path("new").write_text("mine"), 2, "already exists", {"new": b"mine"}),
    ],
)
def test_a_backup_that_fails_half_way_leaves_nothing(command, home, monkeypatch, caplog, mishap, status, cause, left):
    inserted = rows.inserted

    def troubled(source, connection):
        for batch in inserted(source, connection):
            yield batch
            mishap(connection)

    monkeypatch.setattr(rows, "inserted", troubled)
    ran = command("backup", "new", "--database", home.database_url)
    assert (ran.status, cause in ran.err, files_in(Path())) == (status, True, left), ran.err
    gc.collect()
    assert "Error closing cursor" not in caplog.text


def test_a_backup_goes_to_a_disk_that_has_no_links(home, tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(os, "link", refuse)
    assert back_up(home.database_url, tmp_path / "new") == 7
    assert list(files_in(tmp_path)) == ["new"]


def test_a_restore_takes_an_empty_database_and_never_one_with_games(command, new_url, backup, tmp_path):
    url, older = new_url(), club.saved("database-0003", tmp_path / "older")
    open_database(url).dispose()
    assert command("restore", older, "--database", url).status == 0
    before = dump(url)
    ran = command("restore", backup, "--database", url)
    assert (ran.status, "already holds games" in ran.err, dump(url)) == (2, True, before)


@pytest.mark.parametrize("used", [False, True])
def test_a_restore_that_fails_half_way_leaves_nothing(command, new_url, tmp_path, caplog, used):
    url, older = new_url(), club.saved("database-0003", tmp_path / "older")
    run(f"sqlite:///{older}", "CREATE TABLE twice AS SELECT * FROM whispers UNION ALL SELECT * FROM whispers")
    run(f"sqlite:///{older}", "DROP TABLE whispers", "ALTER TABLE twice RENAME TO whispers")
    if used:
        open_database(url).dispose()
    before = dump(url, everything=True) if used else {}
    ran = command("restore", older, "--database", url)
    assert (ran.status, "unique" in ran.err.lower(), "Psst" in ran.err) == (2, True, False), ran.err
    if url.startswith("sqlite"):
        assert Path(sa.make_url(url).database).exists() == used
    assert dump(url, everything=True) == before
    gc.collect()
    assert "Error closing cursor" not in caplog.text


def _bytes(change):
    return lambda file: file.write_bytes(change(file.read_bytes()))


def _sql(script):
    def spoil(file):
        with closing(sqlite3.connect(file)) as database:
            database.executescript(script)

    return spoil


FOR_EVER = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT i AS id, i AS lobby_since FROM n"
COMPUTED = "ALTER TABLE packs DROP COLUMN files; ALTER TABLE packs ADD COLUMN files AS (zeroblob(1000000))"


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (Path.unlink, "No such file"),
        (lambda file: (file.unlink(), os.mkfifo(file)), "is not a file"),
        (_bytes(lambda _: b""), "is empty"),
        (_bytes(lambda _: b"My novel"), "neither a backup nor"),
        (_bytes(lambda _: (club.FIXTURES / "campaign-format-1.json").read_bytes()), "tablee campaign import"),
        (_bytes(lambda content: content[:-4096]), "damaged or incomplete"),
        (_bytes(lambda content: content.replace(b"\n", b"\r\n")), "damaged or incomplete"),
        (_bytes(lambda content: content.replace(b"Psst", b"Pssh")), "not those that were saved"),
        (_sql("UPDATE tablee_backup SET format = 2"), "format 2 and needs a newer Tablée"),
        (_sql("UPDATE alembic_version SET version_num = '../../x'"), "newer Tablée"),
        (_sql("DROP TABLE entries"), "another program"),
        (_sql("DROP TABLE chat"), "no such table: chat"),
        (_sql(f"DROP TABLE tables; CREATE VIEW Tables AS {FOR_EVER}"), "tables is not a plain table"),
        (_sql(COMPUTED), "packs is not a plain table"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_restored_is_refused_before_any_database_is_made(command, backup, spoil, cause):
    spoil(backup)
    ran = command("restore", backup, "--database", "sqlite:///new")
    assert (ran.status, cause in ran.err, Path("new").exists()) == (2, True, False), ran.err


def test_campaigns_are_listed_moved_and_recovered_on_postgresql(command, home, postgres, tmp_path):
    shared, council = postgres.new_database(), home.tables["dilemme"]
    command("campaign", "export", council.id, "one.json", "--database", home.database_url)
    assert command("campaign", "import", "one.json", "--database", shared).out.startswith("Imported")
    assert command("campaign", "list", "--database", shared).out.startswith(council.id)
    command("campaign", "export", council.id, "two.json", "--database", shared)
    assert Path("two.json").read_bytes() == Path("one.json").read_bytes()
    with LocalServer(tmp_path, url=shared) as away:
        moved = council.through(away.api)
        assert moved.read(1) == council.read(1)
        moved.host = command("campaign", "host-link", council.id, "--database", shared).out.split("host=")[1].strip()
        assert ok(moved.as_host("GET"))["host"]

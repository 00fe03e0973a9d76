"""Damaged tables, which the former server was running, are there when the next one starts."""

import json
import sqlite3
import zlib
from contextlib import closing

from table_client import eventually, ok, refusal


def _edited(change):
    def edit(packed):
        snapshot = json.loads(zlib.decompress(packed))
        change(snapshot)
        return zlib.compress(json.dumps(snapshot).encode())

    return edit


SNAPSHOTS = {
    "cut short": lambda packed: packed[:40],
    "empty": lambda _: b"",
    "text": lambda _: "text",
    "no object": lambda _: zlib.compress(b"[]"),
    "no position": _edited(lambda snapshot: snapshot["state"].pop("position")),
    "no such option": _edited(lambda snapshot: snapshot["table"]["options"].update(gone=1)),
    "no such pack": _edited(lambda snapshot: snapshot["table"].update(pack_digest="0" * 64)),
    "no such game": _edited(lambda snapshot: snapshot["table"].update(game="chess")),
}
LAST = "table_id = ? AND version = (SELECT max(version) FROM entries AS later WHERE later.table_id = entries.table_id)"


def test_each_says_so_and_the_sound_ones_are_taken_up_and_a_repair_needs_no_restart(server, caplog):
    server.thinkers.held = True
    damaged = {name: server.api.match("fourberies", people=1, bots=1) for name in SNAPSHOTS}
    sound, timed = server.api.match(people=0, bots=2), server.api.match("sprint")
    server.stop()
    with closing(sqlite3.connect(server.database, isolation_level=None)) as database:
        assert database.execute("SELECT count(*) FROM owners").fetchone() == (len(damaged) + 2,)
        saved = {}
        for name, table in damaged.items():
            (saved[name],) = database.execute(f"SELECT snapshot FROM entries WHERE {LAST}", [table.id]).fetchone()
            database.execute(f"UPDATE entries SET snapshot = ? WHERE {LAST}", [SNAPSHOTS[name](saved[name]), table.id])
        server.thinkers.held = False
        server.start()

        # Nobody has asked for these two.
        eventually(lambda: server.call(lambda: [live.room.now.match.over for live in server.rooms].count(True)))
        eventually(lambda: server.call(lambda: [live.room.now.table.paused for live in server.rooms].count(True)))
        assert (sound.read()["over"], timed.read()["paused"]) == (True, True)
        for name, table in damaged.items():
            expected = (422, "game-missing") if name == "no such game" else (500, "table-damaged")
            assert refusal(table.send("GET")) == refusal(table.move(0)) == expected, name
            with table.connect() as socket:
                socket.send('{"type": "hello"}')
                assert json.loads(socket.recv(60))["code"] == expected[1]
            assert table.id[:6] in caplog.text
            assert table.id not in caplog.text

        for name, table in damaged.items():
            database.execute(f"UPDATE entries SET snapshot = ? WHERE {LAST}", [saved[name], table.id])
            eventually(lambda table=table: table.read()["waiting"] == [0])


def test_a_damaged_log_loses_its_own_lines_and_the_game_goes_on(server):
    table = server.api.match(people=3)
    versions = [ok(table.move(seat))["version"] for seat in (0, 1)]
    server.stop()
    with closing(sqlite3.connect(server.database, isolation_level=None)) as database:
        database.execute("""UPDATE entries SET events = '[{"key": "has-pl' WHERE version = ?""", versions[:1])
    server.start()
    with table.watch(2) as feed:
        assert feed.events[-2:] == [{"key": "log-damaged", "args": {}}, {"key": "has-played", "args": {"seat": 1}}]
        ok(table.move(2))
        feed.table(lambda state: state["over"])
    assert refusal(table.send("GET", "/replays/1")) == (500, "table-damaged")

"""Tables of Archimage with chosen cards, and the gestures that play them."""

import json
import sqlite3
import zlib
from contextlib import closing

from archimage_scene import opening_snapshot
from browsing import ApiTable


def rigged_table(server, tableaux, chips=None, stock="", **options):
    """`tableaux` gives each player's cards, by name. The server is restarted on the altered position."""
    table = ApiTable(server, *tableaux, game="archimage", options=options)
    server.kill()
    with closing(sqlite3.connect(server.database)) as database, database:
        latest = "SELECT version, snapshot FROM entries WHERE table_id = ? ORDER BY version DESC"
        version, packed = database.execute(latest, [table.id]).fetchone()
        snapshot = json.loads(zlib.decompress(packed))
        snapshot["state"] = opening_snapshot(list(tableaux.values()), chips, stock, **options)
        database.execute(
            "UPDATE entries SET snapshot = ? WHERE table_id = ? AND version = ?",
            [zlib.compress(json.dumps(snapshot).encode()), table.id, version],
        )
    server.start()
    return table


def press(page, move):
    page.locator(f".dock [data-move={move}]").first.click()


def seat(page, number):
    return page.locator(f"[data-seat='{number}']")

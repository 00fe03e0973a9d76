"""Tables of Archimage with chosen cards, and the gestures that play them."""

import json
import sqlite3
import zlib
from contextlib import closing

from archimage_scene import opening_snapshot
from browsing import ApiTable


def rigged_table(server, tableaux, chips=None, stock="", **options):
    """`tableaux` gives each player's cards, by name.

    A real table is saved again under another id, with these cards. The server has never seen that id, so it reads it.
    """
    table = ApiTable(server, *tableaux, game="archimage", options=options)
    with closing(sqlite3.connect(server.database, timeout=20)) as database, database:
        database.row_factory = sqlite3.Row
        latest = "SELECT * FROM entries WHERE table_id = ? ORDER BY version DESC LIMIT 1"
        (row,) = map(dict, database.execute(latest, [table.id]).fetchall())
        snapshot = json.loads(zlib.decompress(row["snapshot"]).decode().replace(table.id, table.id[::-1]))
        snapshot["state"] = opening_snapshot(list(tableaux.values()), chips, stock, **options)
        table.id = table.id[::-1]
        row.update(table_id=table.id, snapshot=zlib.compress(json.dumps(snapshot).encode()))
        database.execute(f"INSERT INTO entries VALUES ({', '.join('?' * len(row))})", list(row.values()))
    return table


def press(page, move):
    page.locator(f".dock [data-move={move}]").first.click()


def seat(page, number):
    return page.locator(f"[data-seat='{number}']")

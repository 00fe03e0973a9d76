"""FUYEZ in a browser: a table that starts from a drawn position, and the board's gestures."""

import json
import sqlite3
import zlib
from contextlib import closing

from browsing import ApiTable
from playwright.sync_api import expect


def staged(server, scene, *names, bots=0):
    """A paused table in the scene's position. It is written under an id that the server has not yet loaded."""
    table = ApiTable(server, *names, game="fuyez", bots=bots, options=scene.options)
    table.as_host("POST", "/pause", {"paused": True})
    source, table.id = table.id, table.id[::-1]
    with closing(sqlite3.connect(server.database, timeout=20)) as database, database:
        database.row_factory = sqlite3.Row
        for stored in database.execute("SELECT * FROM entries WHERE table_id = ?", [source]).fetchall():
            snapshot = json.loads(zlib.decompress(stored["snapshot"]))
            snapshot["table"]["id"] = table.id
            if snapshot["state"]:
                snapshot["state"] = {**scene.snapshot, "asked": snapshot["state"]["asked"]}
            row = {**stored, "table_id": table.id, "snapshot": zlib.compress(json.dumps(snapshot).encode())}
            database.execute(f"INSERT INTO entries VALUES ({', '.join('?' * len(row))})", list(row.values()))
    return table


def resume(table):
    table.as_host("POST", "/pause", {"paused": False})


def ready(page):
    """Wait until the page takes a tap: it is this seat's turn or the end, and the guard against double taps is down."""
    expect(page.locator(".board[data-ready=true]")).to_be_attached()
    return page


def lit(page, cell):
    return page.locator(f"[data-target={cell}]")


def card(page, cell):
    return page.locator(f"[data-card={cell}]")


def action(page, name):
    return page.locator(".dock").get_by_role("button", name=name)


def expect_pawn(page, seat, cell):
    expect(page.locator(f'[data-pawn="{seat}"]')).to_have_attribute("data-at", cell)

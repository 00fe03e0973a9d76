"""What players read when the server has a fault."""

import sqlite3
from contextlib import closing

import pytest
from browsing import ApiTable, fits_its_width, sentence
from local_server import LocalServer
from playwright.sync_api import expect

from tablee.server import room


@pytest.fixture
def server(tmp_path):
    with LocalServer(tmp_path) as own:
        yield own


def test_a_failing_database_is_a_banner_that_goes_by_itself_and_the_pause_blames_no_host(server, devices, monkeypatch):
    monkeypatch.setattr(room, "_OUTAGE_SECONDS", 0)
    table = ApiTable(server, "Ada", "Bob", game="fuyez")
    while table.read()["deadline"] is None:
        seat = table.read()["waiting"][0]
        table.play(seat, table.read(seat)["legal"][0])
    page = devices.open(table.link(0), language="fr")
    expect(page.get_by_role("button", name="Journal")).to_be_visible()
    server.store.fails = "before"
    assert server.api.send("POST", f"/api/tables/{table.id}/pause", {"paused": True}, table.host_token).is_server_error
    strip = page.locator(".strips")
    expect(strip).to_contain_text("Le serveur ne peut pas enregistrer")
    assert fits_its_width(page)
    server.store.fails = None
    expect(strip).to_contain_text(sentence("Le serveur a eu un incident."))
    strip.get_by_role("button", name="Reprendre").click()
    expect(strip).to_have_text("")


def test_a_damaged_table_says_what_can_be_done(server, devices):
    table = ApiTable(server, "Ada", "Bob")
    with closing(sqlite3.connect(server.database, isolation_level=None)) as database:
        database.execute("UPDATE entries SET snapshot = x'00'")
    server.restart()
    expect(devices.open(table.link(0)).get_by_role("main")).to_contain_text("bring it back from a backup")

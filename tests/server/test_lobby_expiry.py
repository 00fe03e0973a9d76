"""Lobbies that nobody came back to are deleted. Nothing that was ever played is."""

import asyncio

import pytest
import sqlalchemy as sa
from local_server import LocalServer
from table_client import ok

DAY = 86_400_000


@pytest.fixture(params=["sqlite", "postgresql"])
def server(request, tmp_path):
    url = request.getfixturevalue("postgres").new_database() if request.param == "postgresql" else None
    with LocalServer(tmp_path, url=url) as own:
        yield own


def pass_days(server, days):
    with server.store.engine.begin() as connection:
        for table, column in (("entries", "stored_at"), ("chat", "stored_at"), ("tables", "lobby_since")):
            connection.execute(sa.text(f"UPDATE {table} SET {column} = {column} - {days * DAY}"))


def tidy(server):
    server.call(lambda: server.rooms.drop_idle(0))
    asyncio.run_coroutine_threadsafe(server.rooms.expire_lobbies(), server.loop).result(60)


def test_only_lobbies_with_no_sign_of_life_for_30_days_expire(server):
    api = server.api
    abandoned, spoken_in, joined, watched = (api.lobby(people=1) for _ in range(4))
    ok(abandoned.send("POST", "/chat", {"text": "Anyone?"}, abandoned.tokens[0]))
    match, campaign, back_in_lobby = api.match(), api.match("dilemme", people=3), api.match()
    back_in_lobby.finish()
    ok(back_in_lobby.as_host("PATCH", "", {"players": 2}))
    tables = [abandoned, spoken_in, joined, watched, match, campaign, back_in_lobby]

    pass_days(server, 29)
    tidy(server)
    assert [table.send("GET").status_code for table in tables] == [200] * 7
    ok(spoken_in.send("POST", "/chat", {"text": "Next week"}, spoken_in.tokens[0]))
    joined.sit("Bob")
    pass_days(server, 2)
    with watched.watch():
        tidy(server)
    assert [table.send("GET").status_code for table in tables] == [404] + [200] * 6
    with server.store.engine.begin() as connection:
        assert connection.scalars(sa.text("SELECT text FROM chat")).all() == ["Next week"]

    pass_days(server, 3650)
    while any(map(server.rooms.in_memory, (spoken_in.id, joined.id, watched.id))):
        tidy(server)
    assert [table.send("GET").status_code for table in tables] == [404] * 4 + [200] * 3
    assert asyncio.run_coroutine_threadsafe(server.rooms.count(), server.loop).result(60) == 3

"""The turn clock. Nothing here depends on how fast the machine is: a wait only ever bounds time from below."""

import time

from table_client import eventually, ok

HOUR = 3600


def left(table):
    return [seat["milliseconds_left"] for seat in table.read()["seats"]]


def test_at_zero_easy_makes_the_move_and_the_seat_stays_its_owners(server):
    table = server.api.lobby(people=2, turn_seconds=1, options={"order": "together"})
    began = time.monotonic()
    ok(table.as_host("POST", "/start"))
    eventually(lambda: table.read()["over"])
    assert time.monotonic() - began >= 1
    assert sorted(server.thinkers.asked) == [(0, "easy"), (1, "easy")]
    assert sorted(event["args"]["seat"] for event in table.events() if event["key"] == "clock-ran-out") == [0, 1]
    assert table.read(0)["seats"][0]["bot"] is None


def test_only_those_who_are_waited_for_are_on_the_clock(api):
    assert left(api.match()) == [None, None]
    table = api.match(turn_seconds=HOUR)
    assert [bool(time) for time in left(table)] == [True, False]
    ok(table.move(0))
    assert [bool(time) for time in left(table)] == [False, True]
    ok(table.as_host("PATCH", "", {"turn_seconds": None}))
    assert left(table) == [None, None]


def test_anothers_move_gives_no_time_back(api):
    table = api.match(turn_seconds=HOUR, options={"order": "together"})
    before = eventually(lambda: (now := left(table)[0]) < HOUR * 1000 - 100 and now)
    ok(table.move(1))
    assert left(table)[0] <= before


def test_a_pause_freezes_the_clock_and_it_goes_on_from_there(api):
    table = api.match(turn_seconds=HOUR)
    eventually(lambda: left(table)[0] < HOUR * 1000 - 100)
    ok(table.as_host("POST", "/pause", {"paused": True}))
    frozen = left(table)[0]
    time.sleep(0.05)
    assert left(table)[0] == frozen < HOUR * 1000 - 100
    ok(table.as_host("POST", "/pause", {"paused": False}))
    assert left(table)[0] <= frozen
    eventually(lambda: left(table)[0] < frozen)


def test_nobody_is_moved_for_during_a_pause(api):
    table = api.match()
    ok(table.as_host("POST", "/pause", {"paused": True}))
    ok(table.as_host("PATCH", "", {"turn_seconds": 1}))
    ok(table.as_host("PUT", "/seats/0", {"bot": "easy"}))
    time.sleep(0.2)
    assert table.read()["waiting"] == [0]
    ok(table.as_host("POST", "/pause", {"paused": False}))
    eventually(lambda: table.read()["over"])


def test_a_restart_gives_the_time_back(server):
    table = server.api.match(turn_seconds=HOUR)
    eventually(lambda: left(table)[0] < HOUR * 1000)
    ok(table.as_host("POST", "/pause", {"paused": True}))
    server.restart()
    assert (table.read()["paused"], left(table)) == (True, [HOUR * 1000, None])

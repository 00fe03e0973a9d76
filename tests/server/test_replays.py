"""A replay shows again what the table showed, and gives a record that plays out."""

import time

import pytest
from local_server import LocalServer
from replayed import play_to_the_end, replay_of, seated, seen_at, told_by
from table_client import eventually, ok, refusal
from toy_games.guess import Guess

import tablee
from tablee.server.reach import Reach
from tablee.server.replay import record_file

PARTS = ["", "/moments", "/chronicle", "/links", "/record"]


def record_of(table, match=1):
    return ok(table.send("GET", f"/replays/{match}/record"))


@pytest.mark.parametrize(("game", "options"), [("fourberies", {}), ("archimage", {"deals": 1, "odds": False})])
def test_each_step_is_what_each_seat_saw_at_the_table(server, game, options):
    table = seated(server.api, game, 2, options=options)
    seen = [seen_at(table)]
    play_to_the_end(server, table, lambda: seen.append(seen_at(table)))
    for seat in (None, 0, 1):
        outline, moments = replay_of(table, seat="none" if seat is None else seat)
        assert len(moments) == len(seen)
        for step, (moment, then) in enumerate(zip(moments, seen, strict=True)):
            for field in ("seat", "view", "legal", "waiting", "result"):
                assert moment[field] == then.tables[seat][field]
            assert told_by(outline, step) == then.events[seat]

    _, moments = replay_of(table, seat="all")
    for moment, then in zip(moments, seen, strict=True):
        assert moment["view"] == then.tables[None]["view"]
        assert moment["revealed"]["views"] == [then.tables[seat]["view"] for seat in (0, 1)]
    again = tablee.replay(record_of(table))
    assert again.view(1) == seen[-1].tables[1]["view"]


def test_with_all_revealed_the_log_holds_each_private_event_and_who_was_told(api):
    table = api.match()
    numbers = table.finish()["view"]["numbers"]
    private = [event for event in replay_of(table, seat="all")[0]["events"] if event["to"]]
    assert [(event["to"], event["args"]["number"]) for event in private] == [([0], numbers[0]), ([1], numbers[1])]


def test_the_face_down_cards_that_are_revealed_are_those_that_get_turned(server):
    """The page's Secrets.svelte reads them under these names, from the end."""
    table = seated(server.api, "archimage", 2, options={"deals": 1, "odds": False})
    play_to_the_end(server, table)
    _, moments = replay_of(table, seat="all")
    hidden = moments[0]["revealed"]["hidden"]
    assert len(hidden["the stock"]) == moments[0]["view"]["stock"]
    for seat, player in enumerate(moments[0]["view"]["seats"]):
        assert len(hidden[f"the cards of seat {seat}"]) == player["face_down"] > 0


def test_a_timed_game_shows_its_clock_as_it_stood_and_its_record_plays_out(server):
    table = seated(server.api, "fuyez", 1, options={"pace": 0.05, "phase_seconds": 20})
    table.play_until(lambda state: state["view"]["stage"] != "stand")
    time.sleep(0.02)
    ok(table.as_host("POST", "/pause", {"paused": True}))
    paused = table.read()["view"]
    ok(table.as_host("POST", "/pause", {"paused": False}))
    eventually(lambda: table.read()["over"])
    _, moments = replay_of(table, seat="all")
    assert paused["sand"]["left"] < paused["sand"]["full"]
    assert paused in [moment["view"] for moment in moments]
    assert len(moments[0]["revealed"]["hidden"]["the deck's order"]) == moments[0]["view"]["deck"]
    assert tablee.replay(record_of(table)).view(None) == table.read()["view"]


def test_nothing_of_a_match_is_given_before_it_is_over(api):
    table = api.lobby(people=2)
    for stage in ("lobby", "playing"):
        for token in (None, table.host, table.tokens[0]):
            assert ok(table.send("GET", "/replays", token=token)) == []
            for part in PARTS:
                assert refusal(table.send("GET", f"/replays/1{part}?seat=1", token=token)) == (409, "not-over")
        if stage == "lobby":
            ok(table.as_host("POST", "/start"))
    table.finish()
    first = record_of(table)
    ok(table.as_host("POST", "/rematch"))
    assert [listed["match"] for listed in ok(table.send("GET", "/replays"))] == [1]
    assert {refusal(table.as_host("GET", f"/replays/2{part}")) for part in PARTS} == {(409, "not-over")}
    assert record_of(table) == first


def test_an_earlier_match_keeps_its_game_and_its_people_when_seats_have_moved(api):
    table = api.lobby(players=3, people=3)
    ok(table.as_host("POST", "/start"))
    table.finish()
    ada, bob, cleo = table.tokens.values()
    ok(table.as_host("PATCH", "", {"game": "fourberies"}))
    ok(table.send("DELETE", "/seats/0", token=ada))
    ok(table.as_host("PATCH", "", {"players": 2}))
    dan = ok(table.as_host("PUT", "/seats/0", {"name": "Dan"}))["token"]
    ok(table.as_host("POST", "/start"))
    assert table.names() == ["Dan", "Cléo"]

    (listed,) = ok(table.send("GET", "/replays"))
    assert (listed["game"], [seat["name"] for seat in listed["seats"]]) == ("guess", ["Ada", "Bob", "Cléo"])
    outline, moments = replay_of(table, token=cleo)
    assert (outline["own"], moments[0]["seat"]) == (2, 2)
    assert replay_of(table, token=dan)[0]["own"] is None
    assert refusal(table.send("GET", "/replays/1", token=bob)) == (401, "bad-token")


def test_a_seat_that_changed_hands_has_each_name_in_its_time(api):
    table = api.match()
    ok(table.move(0))
    table.tokens[1] = ok(table.as_host("PUT", "/seats/1", {"name": "Zoé"}))["token"]
    table.finish()
    outline, moments = replay_of(table)
    assert [moment["seats"][1]["name"] for moment in moments] == ["Bob", "Bob", "Zoé"]
    assert [event["step"] for event in outline["events"] if event["key"] == "seat-handed-over"] == [2]
    opened = record_file.decode(table.send("GET", "/replays/1/record").content)
    assert [step.seats[1].name for step in opened.steps] == ["Bob", "Bob", "Zoé"]


def test_a_corrected_rule_stops_neither_the_replay_nor_the_downloaded_record(server, monkeypatch):
    table = server.api.match()
    table.finish()
    before = replay_of(table, seat="all")
    monkeypatch.setattr(Guess, "apply", lambda *_: None)
    server.restart()
    assert replay_of(table, seat="all") == before
    download = table.send("GET", "/replays/1/record")
    with pytest.raises(ValueError, match="no longer plays out"):
        tablee.replay(download.json())
    assert record_file.decode(download.content).at(2).view(None) == before[1][2]["view"]


def test_a_record_holds_no_key_to_the_table(api):
    table = api.match()
    table.finish()
    download = table.send("GET", "/replays/1/record")
    assert download.headers["content-disposition"] == 'attachment; filename="guess-1.json"'
    assert not [key for key in (table.id, table.host, *table.tokens.values(), "hash") if key in download.text]


@pytest.mark.parametrize(
    ("path", "refused"),
    [
        ("/0", (404, "no-such-match")),
        ("/2", (404, "no-such-match")),
        (f"/{10**30}", (404, "no-such-match")),
        ("/one", (422, "bad-field")),
        ("/1?seat=2", (422, "bad-seat")),
        ("/1?seat=-1", (422, "bad-field")),
        ("/1/moments?step=3", (404, "no-such-step")),
        ("/1/moments?step=-1", (404, "no-such-step")),
        ("/1/moments?count=101", (422, "bad-field")),
        ("/1/links?step=3", (404, "no-such-step")),
        ("/1/chronicle", (404, "no-chronicle")),
    ],
)
def test_what_does_not_exist_is_refused(api, path, refused):
    table = api.match()
    table.finish()
    assert refusal(table.send("GET", f"/replays{path}")) == refused


def test_a_link_to_a_moment_carries_no_token_and_never_names_loopback(api, tmp_path):
    table = api.match()
    table.finish()
    assert ok(table.send("GET", "/replays/1/links")) == {"links": [], "why_none": "not-shared"}
    with LocalServer(tmp_path, reach=Reach(public_url="https://example.org/games")) as proxied:
        table = proxied.api.match()
        table.finish()
        (link,) = ok(table.send("GET", "/replays/1/links?step=2", token=table.tokens[1]))["links"]
        assert link["url"] == f"https://example.org/games/r/{table.id}#match=1&step=2&seat=1"


def test_moves_that_were_taken_back_are_in_neither_the_replay_nor_the_record(server):
    table = seated(server.api, "archimage", 3, options={"deals": 1, "odds": False, "opening": "chosen"})
    table.play_until(lambda state: state["view"]["asking"] == "match")
    (seat,) = table.read()["waiting"]
    move = ok(table.move(seat, {"type": "sit-out"}))["version"]
    ok(table.send("POST", "/undo", {"move": move}, table.tokens[seat]))
    for other in {0, 1, 2} - {seat}:
        ok(table.send("POST", "/undo/answer", {"move": move, "agree": True}, table.tokens[other]))
    match = next(move for move in table.read(seat)["legal"] if move["type"] != "sit-out")
    ok(table.move(seat, match))
    play_to_the_end(server, table)

    outline, moments = replay_of(table)
    record = record_of(table)
    assert "sat-out" not in {moment["view"]["seats"][seat]["status"] for moment in moments}
    assert {"seat": seat, "move": {"type": "sit-out"}} not in record["inputs"]
    assert len(moments) == len(record["inputs"]) + 1
    played = tablee.replay(record).events(None)
    assert told_by(outline, len(moments)) == [{"key": event["key"], "args": event["args"]} for event in played]

"""Late and absent seats, and new links."""

from table_client import ok, refusal

VOTE = {"type": "vote"}


def test_a_seat_added_between_matches_watches_the_ending_then_plays(server):
    table = server.api.match("moot")
    assert refusal(table.as_host("POST", "/seats", {"name": "Zoé"})) == (409, "between-matches")
    table.finish()
    for token in (None, table.tokens[0]):
        assert refusal(table.send("POST", "/seats", {"name": "Zoé"}, token)) == (403, "ask-the-host")
    table.tokens[2] = ok(table.as_host("POST", "/seats", {"name": "Zoé"}))["token"]
    assert ok(table.as_host("POST", "/seats", {"bot": "easy"})) == {"seat": 3}
    assert refusal(table.as_host("POST", "/seats", {"name": "Yann"})) == (409, "table-full")
    server.restart()
    with table.watch(2, debates=True) as zoe:
        state = zoe.state
        assert (state["seat"], state["view"]["you"], state["legal"], state["question"]) == (2, None, [], None)
        assert (state["campaign"]["newcomers"], state["seats"][2]["host"]) == ([2, 3], False)
        assert {"key": "seat-added", "args": {"name": "Zoé"}} in zoe.events
        assert refusal(table.move(2, VOTE, version=1)) == (409, "match-over")
        ok(table.as_host("POST", "/rematch"))
        state = zoe.table(lambda state: state["match"] == 2)
    assert (state["view"]["you"], state["view"]["passed"], state["campaign"]["newcomers"]) == (2, ["bridge"], [])


def test_only_a_seat_that_no_match_has_counted_can_be_taken_back(api):
    table = api.match("moot")
    table.finish()
    for name in ("Zoé", "Yann"):
        ok(table.as_host("POST", "/seats", {"name": name}))
    assert refusal(table.as_host("DELETE", "/seats/2")) == (409, "already-started")
    for seat in (3, 2):
        ok(table.as_host("DELETE", f"/seats/{seat}"))
    assert refusal(table.as_host("DELETE", "/seats/1")) == (409, "already-started")
    assert table.names() == ["Ada", "Bob"]


def test_absent_seats_are_kept_and_their_bots_are_never_asked(server):
    table = server.api.match("moot", people=3, bots=1)
    table.finish()
    ok(table.as_host("POST", "/rematch", {"seats": [0, 2]}))
    server.thinkers.asked.clear()
    assert table.read(1)["campaign"]["absent"] == [1, 3]
    assert refusal(table.send("POST", "/seats", {"name": "Zoé"})) == (403, "ask-the-host")
    assert refusal(table.send("DELETE", "/seats/1", token=table.tokens[1])) == (409, "already-started")
    assert (table.finish()["result"]["scores"], server.thinkers.asked) == ([1, None, 1, None], [])
    ok(table.as_host("POST", "/rematch"))
    assert table.finish()["result"]["scores"] == [1, 1, 1, 1]


def test_nobody_joins_a_campaign_that_is_over(api):
    table = api.match("moot")
    while not table.finish()["campaign"]["over"]:
        ok(table.as_host("POST", "/rematch"))
    assert refusal(table.as_host("POST", "/seats", {"name": "Zoé"})) == (409, "campaign-over")


def test_a_reissued_link_is_the_same_person_and_everyone_is_told(api):
    table = api.match("moot", people=2, bots=1)
    played = ok(table.move(0, VOTE, id="mine"))
    assert refusal(table.send("POST", "/seats/0/link", token=table.tokens[0])) == (403, "host-only")
    assert refusal(table.as_host("POST", "/seats/2/link")) == (422, "bot-has-no-link")
    with table.watch(0) as former:
        reissued = ok(table.as_host("POST", "/seats/0/link"))
        assert former.catch_up()["seat"] is None
    assert refusal(table.move(0, VOTE)) == (401, "bad-token")
    table.tokens[0] = reissued["token"]
    assert (reissued["seat"], table.read(0)["seat"], table.names()[0]) == (0, 0, "Ada")
    assert ok(table.move(0, VOTE, id="mine")) == played
    assert table.events()[-1] == {"key": "link-reissued", "args": {"name": "Ada"}}

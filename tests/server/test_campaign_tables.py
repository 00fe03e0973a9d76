import pytest
from markdown_it import MarkdownIt
from table_client import eventually, ok, refusal

WRITE, CLOSE = {"type": "write", "text": "Once"}, {"type": "close"}


def host_seats(table, name):
    seated = ok(table.as_host("POST", "/seats", {"name": name}))
    table.tokens[seated["seat"]] = seated["token"]
    return seated["seat"]


def evening(api, people=2):
    table = api.lobby("saga", people + 1, people)
    host_seats(table, "Master")
    ok(table.as_host("POST", "/start"))
    return table


def test_only_the_hosts_token_takes_the_game_masters_seat(api):
    table = api.lobby("saga", 3)
    assert (table.sit("Ada"), ok(table.as_host("POST", "/seats", {"bot": "easy"}))["seat"]) == (1, 2)
    assert refusal(table.send("POST", "/seats", {"name": "Bob"})) == (409, "table-full")
    assert refusal(table.as_host("POST", "/start", {"bots": "easy"})) == (409, "game-master-absent")
    assert host_seats(table, "Master") == 0
    assert refusal(table.as_host("PUT", "/seats/0", {"bot": "easy"})) == (422, "game-master-is-no-bot")


@pytest.mark.parametrize(("host_sits", "names"), [(True, ["Master", "Ada", None]), (False, [None, "Ada", None])])
def test_changing_to_such_a_game_keeps_the_first_seat_for_the_host(api, host_sits, names):
    table = api.lobby("guess", 3, people=1)
    if host_sits:
        host_seats(table, "Master")
    ok(table.as_host("PATCH", "", {"game": "saga"}))
    assert table.names() == names


def test_the_host_alone_adds_a_seat_during_a_match_and_it_survives_a_restart(server):
    table = evening(server.api)
    assert refusal(table.send("POST", "/seats", {"name": "Zoé"})) == (403, "ask-the-host")
    assert host_seats(table, "Zoé") == 3
    assert refusal(table.as_host("POST", "/seats", {"name": "Yann"})) == (409, "table-full")
    server.restart()
    ok(table.move(3, WRITE, version=table.read()["version"]))
    assert table.read(3)["view"]["lines"] == [0, 0, 0, 1]


def test_a_bot_speaks_out_of_turn(api):
    table = evening(api)
    ok(table.as_host("PUT", "/seats/1", {"bot": "random"}))
    ok(table.as_host("PUT", "/seats/2", {"bot": "easy"}))
    assert eventually(lambda: (lines := table.read()["view"]["lines"])[2] and lines) == [0, 0, 1]


def test_a_campaign_counts_each_match_once_and_goes_on_after_a_restart_to_its_end(server):
    table = evening(server.api)
    for earlier in (0, 2, 4):
        assert (table.read()["view"]["earlier"], table.read()["campaign"]["over"]) == (earlier, False)
        for seat in (1, 2):
            ok(table.move(seat, WRITE))
        ok(table.move(0, CLOSE, id=earlier))
        server.restart()
        ok(table.move(0, CLOSE, id=earlier))
        answer = table.as_host("POST", "/rematch")
    assert refusal(answer) == (409, "campaign-over")
    assert table.read()["campaign"]["result"]["scores"] == [0, 3, 3]


def test_an_absent_seat_is_never_free_and_the_table_keeps_its_game(api):
    table = evening(api)
    ok(table.move(0, CLOSE))
    assert refusal(table.as_host("PATCH", "", {"game": "guess"})) == (409, "campaign-table")
    assert refusal(table.as_host("POST", "/rematch", {"seats": [0, 3]})) == (422, "bad-seat")
    ok(table.as_host("POST", "/rematch", {"seats": [0, 2]}))
    assert (table.read(1)["view"]["lines"], table.names()) == ([0, None, 0], ["Master", "Ada", "Bob"])


def test_an_earlier_match_is_told_to_each_seat_as_it_was(api):
    table = evening(api)
    ok(table.move(0, CLOSE))
    ok(table.as_host("POST", "/rematch"))
    ok(table.move(1, WRITE))
    keys = [[one["key"] for one in ok(table.send("GET", "/events?match=1", token=table.tokens[n]))] for n in (0, 1)]
    assert keys == [["chapter-begins", "your-number"], ["chapter-begins"]]
    assert refusal(table.send("GET", "/events?match=3")) == (404, "no-such-match")


def test_the_log_has_secrets_only_for_their_owner_who_asks(api):
    table = evening(api)
    ok(table.move(1, WRITE))

    def log(query, seat, language="en"):
        return table.send("GET", f"/log{query}", token=table.tokens[seat], accept_language=language).text

    public = "# Match 1\n\n## A new chapter\n\n- Ada writes: Once\n"
    assert log("", 0) == log("?secrets=true", 1) == public
    assert "- Your number is 7.\n" in log("?secrets=true", 0)
    assert "## Un nouveau chapitre" in log("", 0, "fr")
    assert refusal(table.send("GET", "/log?secrets=true")) == (401, "token-needed")


@pytest.mark.parametrize(
    "typed", ["# *a* <b>x</b> &amp;", "1. [a](b) ![c](d) `e`", "- ~~a~~ | \\ _b_", "> http://a.test"]
)
def test_what_players_type_stays_text_in_the_log(api, typed):
    table = evening(api)
    ok(table.send("PATCH", "/seats/1", {"name": typed}, table.tokens[1]))
    ok(table.move(1, {"type": "write", "text": f"{typed}\n\n{typed}"}))
    tokens = MarkdownIt().enable("strikethrough").parse(table.send("GET", "/log").text)
    assert [token.type for token in tokens[6:9]] == ["bullet_list_open", "list_item_open", "paragraph_open"]
    assert [(part.type, part.content) for part in tokens[9].children] == [("text", f"{typed} writes: {typed} {typed}")]

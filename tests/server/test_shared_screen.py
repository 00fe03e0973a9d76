"""The ways to a shared screen, and the public socket of a shared device."""

from urllib.parse import urljoin

from table_client import ok

from tablee.server import screen_codes


def code_of(table):
    return ok(table.send("POST", "/screen"))["code"]


def test_the_link_and_the_code_lead_to_the_screen_under_any_prefix(api):
    table = api.lobby()
    made = ok(table.send("POST", "/screen", host="games.example.org"))
    assert made["links"][0]["url"] == f"http://games.example.org/t/{table.id}?screen"
    assert code_of(table) == made["code"] != code_of(api.lobby())
    typed = api.send("GET", f"/tv/{made['code'].upper()}")
    assert urljoin("http://host/games/tv/code", typed.headers["location"]) == f"http://host/games/t/{table.id}?screen"


def test_a_code_does_not_last(api, monkeypatch):
    monkeypatch.setattr(screen_codes, "LIFE_SECONDS", 0)
    late = api.send("GET", f"/tv/{code_of(api.lobby())}", accept_language="fr")
    assert (late.status_code, late.text.startswith("Ce code est faux")) == (404, True)


def test_wrong_codes_wear_out_the_right_one_even_if_it_is_asked_for_again():
    codes = screen_codes.ScreenCodes()
    code = codes.issue("table")
    for _ in range(screen_codes.MOST_MISSES):
        assert codes.table_of(codes.issue("table")) == "table"
        assert codes.table_of("wrong") is None
    assert codes.table_of(code) is None
    assert codes.table_of(codes.issue("table")) == "table"


def test_a_public_socket_is_its_seats_presence_and_holds_none_of_its_secrets(api):
    table = api.match("moot")
    ok(table.send("POST", "/chat", {"text": "Psst", "to": 0}, table.tokens[1]))
    with table.watch(0, public=True, host_token=table.host) as feed:
        state = feed.catch_up()
    assert (state["seat"], state["view"]["you"], state["legal"], feed.chat) == (None, None, [], [])
    assert (state["host"], state["spectators"], state["seats"][0]["online"]) == (True, 0, True)

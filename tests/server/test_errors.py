"""Whatever goes wrong, the answer is `{code, args, message}`, in the reader's language."""

import re
from pathlib import Path

import pytest
from table_client import ok, refusal

import tablee.server
from tablee import text

NEW = {"game": "guess", "players": 2}


@pytest.mark.parametrize(
    ("method", "path", "expected"),
    [
        ("GET", "/nowhere", (404, "no-such-route")),
        ("GET", "/assets/nothing.js", (404, "no-such-route")),
        ("GET", "/assets/%00", (404, "no-such-route")),
        ("GET", "/assets/..%2Findex.html", (404, "no-such-route")),
        ("GET", "/api/games/", (404, "no-such-route")),
        ("GET", "/api/tables/short", (404, "no-such-table")),
        ("GET", f"/api/tables/{'a' * 20}", (404, "no-such-table")),
        ("GET", "/api/locales/de.ftl", (404, "unknown-language")),
        ("GET", "/api/games/chess/locales/en.ftl", (404, "no-such-route")),
        ("GET", "/api/tables", (405, "wrong-method")),
        ("DELETE", "/healthz", (405, "wrong-method")),
        ("POST", "/assets/nothing.js", (405, "wrong-method")),
    ],
)
def test_a_wrong_address(api, method, path, expected):
    assert refusal(api.send(method, path)) == expected


@pytest.mark.parametrize(
    "body",
    [b"", b"{", b"[]", b"null", b'"text"', b"\xff\xfe\xfd", b"[" * 30_000, b'{"players": ' + b"9" * 5000 + b"}"],
    ids=lambda body: repr(body[:12]),
)
def test_a_body_that_is_no_json_object(api, body):
    response = api.http.post("/api/tables", content=body, headers={"content-type": "application/json"})
    assert refusal(response) == (400, "bad-json")


def test_a_form_is_told_to_be_json(api):
    assert refusal(api.http.post("/api/tables", data=NEW)) == (400, "bad-json")


def test_a_body_that_is_too_large_whether_or_not_it_says_its_length(api):
    assert refusal(api.send("POST", "/api/tables", {**NEW, "pack": "x" * 66_000})) == (413, "too-large")
    chunks = iter([b" " * 33_000, b" " * 33_000])
    response = api.http.post("/api/tables", content=chunks, headers={"content-type": "application/json"})
    assert refusal(response) == (413, "too-large")


@pytest.mark.parametrize(
    ("change", "code", "named"),
    [
        ({"game": "chess"}, "unknown-game", "chess"),
        ({"players": 9}, "bad-players", "9"),
        ({"players": -(10**30)}, "bad-players", "2 to 3"),
        ({"players": "2"}, "bad-field", "players"),
        ({"players": True}, "bad-field", "players"),
        ({"options": {"colour": 1}}, "unknown-option", "colour"),
        ({"options": {"highest": 99}}, "bad-option", "highest"),
        ({"options": {"order": "\ud800"}}, "bad-option", "order"),
        ({"options": []}, "bad-field", "options"),
        ({"turn_seconds": 0}, "bad-field", "turn_seconds"),
        ({"seed": 1}, "bad-field", "seed"),
    ],
)
def test_a_bad_table_is_refused_by_its_cause(api, change, code, named):
    response = api.send("POST", "/api/tables", NEW | change)
    assert refusal(response) == (422, code)
    assert named in response.json()["message"]


def test_no_value_in_any_field_breaks_the_server(api):
    table = api.lobby(players=3, people=1)
    routes = {
        ("PATCH", ""): ["game", "players", "options", "pack", "turn_seconds"],
        ("POST", "/seats"): ["name", "bot"],
        ("PATCH", "/seats/0"): ["name"],
        ("PUT", "/seats/0"): ["name", "bot"],
        ("POST", "/start"): ["bots"],
        ("POST", "/pause"): ["paused"],
        ("POST", "/links"): ["seat_token", "host_token"],
        ("POST", "/chat"): ["text", "\ud800"],
    }
    for (method, path), fields in routes.items():
        for field in fields:
            for value in ("", "\ud800", "\0", -1, 10**40, float("inf"), [[]], {"\ud800": None}):
                status, _ = refusal(table.as_host(method, path, {field: value}))
                assert status < 500, (method, path, field, value)


def test_a_misspelt_authorization_is_refused_and_not_taken_for_a_spectator(api):
    table = api.match()
    response = table.send("GET", authorization=table.tokens[0])
    assert refusal(response) == (401, "token-needed")
    assert response.headers["www-authenticate"] == "Bearer"


@pytest.mark.parametrize(
    ("accepted", "message"),
    [
        ("fr-CA,fr;q=0.9,en;q=0.8", "Ce n’est pas à vous de jouer."),
        ("de, FR;q=0.5", "Ce n’est pas à vous de jouer."),
        ("en;q=0.2, fr;q=0.9", "Ce n’est pas à vous de jouer."),
        ("fr;q=0", "It is not your turn."),
        ("fry, en;q=x", "It is not your turn."),
        ("", "It is not your turn."),
    ],
)
def test_the_message_is_in_the_language_asked_for(api, accepted, message):
    table = api.match()
    body = {"id": 1, "move": {"type": "pass"}}
    assert table.send("POST", "/moves", body, table.tokens[1], accept_language=accepted).json()["message"] == message


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ({"game": "guess"}, "Il manque le champ « players »."),
        (NEW | {"seed": 1}, "Le champ « seed » n’existe pas."),
        (NEW | {"players": "2"}, "La valeur du champ « players » ne convient pas."),
    ],
)
def test_a_bad_field_is_explained_in_french_alone(api, body, message):
    said = api.send("POST", "/api/tables", body, accept_language="fr").json()["message"]
    assert " ".join(said.split()) == message


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_refusal_and_notice_of_the_server_is_worded(language):
    source = "".join(file.read_text("utf-8") for file in Path(tablee.server.__file__).parent.rglob("*.py"))
    keys = set(re.findall(r'(?:BadInput|notice)\("([a-z-]+)"', source) + re.findall(r'"([a-z-]+)": [45]\d\d', source))
    assert "stale-move" in keys
    assert {key for key in keys if not text.bundle(language).has_message(key)} == set()


def test_a_bug_is_a_500_of_the_same_shape_and_the_table_goes_on(api, monkeypatch):
    table = api.match()
    with monkeypatch.context() as patch:
        patch.setattr("toy_games.guess.Guess.answered", lambda *_: 1 / 0)
        assert refusal(table.move(0)) == (500, "server-error")
    assert table.read()["view"]["played"] == [False, False]
    ok(table.move(0))

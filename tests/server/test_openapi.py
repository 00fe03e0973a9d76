"""The description is valid, and is true of real answers."""

import re

import jsonschema
import openapi_spec_validator
from table_client import ok, refusal


def test_the_description_is_valid_openapi(api):
    described = ok(api.send("GET", "/openapi.json"))
    openapi_spec_validator.validate(described)
    assert "HTTPValidationError" not in described["components"]["schemas"], "errors have one shape"


def test_every_operation_answers_as_described(api, monkeypatch, tmp_path):
    cover = tmp_path / "cover.svg"
    cover.write_text("<svg/>")
    described = ok(api.send("GET", "/openapi.json"))
    answers = []
    monkeypatch.setitem(api.http.event_hooks, "response", [lambda answer: (answer.read(), answers.append(answer))])
    for path in ("/healthz", "/api/games", "/api/locales/fr.ftl", "/api/games/guess/locales/en.ftl"):
        api.send("GET", path)
    monkeypatch.setattr("tablee.server.routes.game_files.shipped_files", lambda _: {"cover.svg": cover})
    for path in ("/api/games/guess/files", "/games/guess/cover.svg"):
        api.send("GET", path)
    table = api.lobby(players=3, people=3, turn_seconds=600)
    table.as_host("DELETE", "/seats/2")
    del table.tokens[2]
    table.read()
    table.as_host("POST", "/seats", {"bot": "easy"})
    table.as_host("PUT", "/seats/2", {"bot": "random"})
    table.as_host("PATCH", "/seats/0", {"name": "Zoé"})
    table.as_host("POST", "/start")
    table.as_host("POST", "/pause", {"paused": False})
    table.send("POST", "/links", host="games.example.org")
    table.send("POST", "/chat", {"name": "Fan", "text": "Hello"})
    table.send("GET", "/chat")
    refusal(table.move(1))
    table.finish()
    table.events(0)
    table.send("GET", "/words")
    table.as_host("POST", "/rematch")
    table.as_host("PATCH", "", {"turn_seconds": None})
    table.send("GET", "/best-scores")
    campaign = api.lobby("saga", players=2)
    for name in ("Master", "Ada"):
        campaign.as_host("POST", "/seats", {"name": name})
    campaign.as_host("POST", "/start")
    campaign.read()
    campaign.send("GET", "/log")
    council = api.match("moot")
    council.send("GET", "/chronicle")
    council.send("POST", "/ready", {"debate": 0}, council.tokens[0])
    council.send("POST", "/chat", {"text": "Psst", "to": 1}, council.tokens[0])
    api.send("POST", "/api/glances", {"tables": [{"id": council.id, "tokens": [council.tokens[0]]}, {"id": "gone"}]})
    council.as_host("POST", "/seats/1/link")

    table.send("POST", "/screen")
    bets = api.match("archimage", people=3, options={"opening": "chosen"})
    bets.play_until(lambda state: state["view"]["asking"] == "match")
    (seat,) = bets.read()["waiting"]
    move = ok(bets.move(seat, {"type": "sit-out"}))["version"]
    bets.send("POST", "/undo", {"move": move}, bets.tokens[seat])
    bets.read(seat)
    for token in bets.tokens.values():
        bets.send("POST", "/undo/answer", {"move": move, "agree": True}, token)
    bets.events()
    ok(bets.as_host("PATCH", "", {"hints": True}))
    bets.send("POST", "/hint", None, bets.tokens[seat])

    for part in ("", "/1?seat=all", "/1/moments?seat=all&count=9", "/1/links", "/1/record"):
        table.send("GET", f"/replays{part}")
    council = api.match("moot")
    council.finish()
    council.send("GET", "/replays/1")
    council.send("GET", "/replays/1/chronicle")

    succeeded = set()
    for answer in answers:
        method, status = answer.request.method.lower(), answer.status_code
        (path,) = [one for one in described["paths"] if re.fullmatch(re.sub(r"{\w+}", "[^/]+", one), answer.url.path)]
        content = described["paths"][path][method]["responses"]["200" if status == 200 else "4XX"]["content"]
        kind = answer.headers["content-type"].split(";")[0]
        schema = {**content[kind].get("schema", {}), "components": _closed(described["components"])}
        jsonschema.Draft202012Validator(schema).validate(answer.json() if kind == "application/json" else answer.text)
        if status == 200:
            succeeded.add((method, path))
    assert succeeded == {(method, path) for path, methods in described["paths"].items() for method in methods}


def _closed(components):
    """So that a field that is given but not described fails too."""
    return {"schemas": {name: {**one, "additionalProperties": False} for name, one in components["schemas"].items()}}

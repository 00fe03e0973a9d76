"""A server's worth of games: one of each mid-match, a campaign in its second evening, talk, and a best score."""

import json
import lzma
from pathlib import Path

import dilemme_packs
from table_client import Table, eventually, ok

FIXTURES = Path(__file__).parents[1] / "fixtures"
GAMES = ("fourberies", "archimage", "fuyez", "fursas", "dilemme")
_ALSO = {
    "escape": ("/best-scores", "/replays", "/replays/1/record"),
    "fursas": ("/events?match=1", "/replays/1", "/replays/1/moments?step=0&count=100"),
    "dilemme": ("/chat", "/chronicle"),
}


def story(folder):
    """The pack that `fill` needs its server to offer."""
    return dilemme_packs.write(folder / "story", dilemme_packs.files(*dilemme_packs.stirring(2)))


def fill(api):
    """The tables, by name. Ada's first move of the second evening has the id "first"."""
    tables = {
        "escape": api.match("fuyez", 1, options={"mode": "endless", "phase_seconds": 20, "pace": 0.05}),
        "fourberies": api.match("fourberies", 2),
        "archimage": api.match("archimage", 3),
        "dilemme": api.match("dilemme", 3, pack="story"),
        "fursas": api.lobby("fursas", 2),
        "lobby": api.lobby("archimage", 3, people=1),
    }
    evening = tables["fursas"]
    evening.tokens[0] = ok(evening.as_host("POST", "/seats", {"name": "Ada"}))["token"]
    evening.sit("Bob")
    ok(evening.as_host("POST", "/start"))
    ok(evening.move(0, {"type": "notes", "text": "Le pont est piégé"}))
    ok(evening.move(0, {"type": "end"}))
    ok(evening.as_host("POST", "/rematch"))
    ok(evening.move(0, {"type": "scene", "title": "Le pont"}, id="first"))
    ok(evening.move(1, {"type": "declare", "base": 8, "difficulty": 15}))
    tables["fuyez"] = api.match("fuyez", 2, options={"phase_seconds": 600})
    play(tables["escape"], 1)
    for name in ("fourberies", "archimage", "dilemme", "fuyez"):
        play(tables[name], 5)
    ok(tables["fuyez"].as_host("POST", "/pause", {"paused": True}))
    council = tables["dilemme"]
    ok(council.send("POST", "/chat", {"text": "À bientôt 🎭"}, council.tokens[0]))
    ok(council.send("POST", "/chat", {"text": "Psst", "to": 1}, council.tokens[0]))
    escape = tables["escape"]
    eventually(lambda: "sand-out" in [event["key"] for event in escape.events()])
    while not escape.read()["over"]:
        escape.move(0)
    return tables


def play(table, moves):
    """Those who are waited for play their first legal move, whose id is the version that it answers."""
    for _ in range(moves):
        state = table.read()
        seat = state["waiting"][0]
        ok(table.move(seat, table.read(seat)["legal"][0], id=state["version"]))


def play_on(tables):
    ok(tables["fuyez"].as_host("POST", "/pause", {"paused": False}))
    for game in GAMES:
        version = tables[game].read()["version"]
        play(tables[game], 2)
        assert tables[game].read()["version"] >= version + 2


def all_that_is_seen(tables, api):
    """Every answer, refusals included, for each seat and the host."""
    seen = {}
    for name, table in tables.items():
        for reader, token in {**table.tokens, "host": table.host}.items():
            for path in ("", "/events", *_ALSO.get(name, ())):
                answer = table.through(api).send("GET", path, token=token)
                seen[name, reader, path] = answer.status_code, answer.json()
    return seen


def outline(table):
    """What an earlier release showed, less the views, which may gain fields."""
    seats = {str(seat): table.read(seat) for seat in table.tokens}
    return {
        "table": {key: table.read()[key] for key in ("game", "version", "match", "waiting", "over", "result")},
        "names": table.names(),
        "legal": {seat: state["legal"][:3] for seat, state in seats.items()},
        "log": [event["key"] for event in table.events(0)],
        "chat": {seat: ok(table.send("GET", "/chat", token=table.tokens[int(seat)])) for seat in seats},
        "scores": [(one["score"], one["names"]) for one in ok(table.send("GET", "/best-scores"))],
    }


def saved(name, file):
    """Unpack a fixture as `file`."""
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(lzma.decompress((FIXTURES / f"{name}.xz").read_bytes()))
    return file


def _saved(revision):
    return json.loads((FIXTURES / f"database-{revision}.json").read_text("utf-8"))


def saved_tables(revision, api):
    return {name: Table(api, one["id"], one["host"], one["tokens"]) for name, one in _saved(revision).items()}


def saved_outlines(revision):
    """As the release that wrote the fixture gave them."""
    return {name: one["outline"] for name, one in _saved(revision).items()}

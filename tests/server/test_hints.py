"""Hints: who gets one, what it costs, and when it is dropped."""

from concurrent.futures import ThreadPoolExecutor

import msgspec
import pytest
from table_client import eventually, ok, refusal

from tablee.server.table import Table, table_in


@pytest.fixture
def thinkers(server, monkeypatch):
    """They note the level that is asked for, and spare the test its search."""
    nearby, choose = server.thinkers, server.thinkers.choose
    nearby.searches = []

    def cheaply(match, seat, level):
        if level != "easy":
            nearby.searches.append((seat, level))
        return choose(match, seat, "easy")

    monkeypatch.setattr(nearby, "choose", cheaply)
    return nearby


def hint(table, seat=0, **headers):
    return table.send("POST", "/hint", token=table.tokens[seat], **headers)


def test_by_default_only_a_person_alone_with_bots_gets_hints(api):
    table = api.lobby(players=3, people=1)
    assert (table.read()["hints"], table.read()["hints_allowed"]) == (None, True)
    table.sit("Bob")
    assert not table.read()["hints_allowed"]
    ok(table.as_host("POST", "/start", {"bots": "easy"}))
    assert refusal(hint(table)) == (403, "hints-off")
    ok(table.as_host("PUT", "/seats/1", {"bot": "easy"}))
    assert table.read()["hints_allowed"]


def test_only_the_host_turns_them_on_and_off_and_everyone_is_told(server, thinkers):
    table = server.api.match()
    assert refusal(table.send("PATCH", "", {"hints": True}, table.tokens[0])) == (403, "host-only")
    assert refusal(table.as_host("PATCH", "", {"hints": "yes"})) == (422, "bad-field")
    for _ in range(2):
        ok(table.as_host("PATCH", "", {"hints": True}))
    server.restart()
    ok(hint(table))
    ok(table.as_host("PATCH", "", {"hints": False}))
    assert refusal(hint(table))[1] == "hints-off"
    assert [event["key"] for event in table.events()] == ["hints-turned-on", "hints-turned-off"]


def test_the_setting_outlives_a_change_of_game_but_a_game_with_no_guide_has_no_hints(api):
    table = api.lobby(hints=True)
    ok(table.as_host("PATCH", "", {"game": "fursas"}))
    assert not table.read()["hints_allowed"]
    assert refusal(table.as_host("PATCH", "", {"hints": True})) == (409, "no-hints")
    ok(table.as_host("PATCH", "", {"game": "guess"}))
    assert table.read()["hints_allowed"]


def test_a_table_stored_before_hints_has_none():
    fields = {"id": "x", "version": 1, "host_hash": "", "game": "guess", "options": {}, "seats": []}
    stored = msgspec.to_builtins(Table(**fields, pack=None, pack_digest=None, turn_seconds=None, hints=None))
    assert table_in({"format": 1, "table": stored}).hints is None
    del stored["hints"]
    assert table_in({"format": 1, "table": stored}).hints is False


def test_a_hint_changes_nothing_is_thought_once_and_can_be_played(server, thinkers):
    table = server.api.match(hints=True, options={"highest": 9})
    before = table.read(0), table.events(1)
    first, *again = (ok(hint(table)) for _ in range(5))
    assert again == [first] * 4
    assert thinkers.searches == [(0, "hard")]
    assert (table.read(0), table.events(1)) == before
    assert first["question"] == before[0]["question"]
    ok(table.move(0, first["move"]))
    ok(hint(table, 1))
    assert thinkers.searches == [(0, "hard"), (1, "hard")]


def test_one_thought_is_worded_in_each_language(server, thinkers):
    table = server.api.match("fourberies", people=3, hints=True)
    english, french = (ok(hint(table, accept_language=language)) for language in ("en", "fr"))
    city = table.read(0)["view"]["pack"]["cities"][english["move"]["city"] - 1]
    assert english["text"] == f"Sail to {city['en']}"
    assert (french["move"], city["fr"] in french["text"]) == (english["move"], True)
    assert len(thinkers.searches) == 1


def test_each_refusal_gives_its_reason(server, thinkers):
    table = server.api.lobby(people=2, hints=True)
    assert refusal(hint(table)) == (409, "not-started")
    ok(table.as_host("POST", "/start"))
    assert refusal(table.send("POST", "/hint")) == (401, "token-needed")
    assert refusal(table.as_host("POST", "/hint")) == (403, "seat-only")
    assert refusal(hint(table, 1)) == (409, "hint-no-question")
    ok(table.as_host("POST", "/pause", {"paused": True}))
    assert refusal(hint(table)) == (409, "table-paused")
    ok(table.as_host("POST", "/pause", {"paused": False}))
    table.finish()
    assert refusal(hint(table)) == (409, "match-over")
    assert thinkers.searches == []


@pytest.mark.parametrize(
    ("meanwhile", "code"),
    [
        (lambda table: table.move(0), "hint-stale"),
        (lambda table: table.as_host("PATCH", "", {"hints": False}), "hints-off"),
        (lambda table: table.as_host("PUT", "/seats/0", {"name": "Zoé"}), "bad-token"),
        (lambda table: table.move(1), None),
    ],
)
def test_a_hint_is_dropped_if_its_question_or_the_right_to_it_has_gone(server, thinkers, meanwhile, code):
    table = server.api.match(people=3, hints=True, options={"order": "together"})
    thinkers.held = True
    with ThreadPoolExecutor() as tabs:
        asking = [tabs.submit(hint, table) for _ in range(2)]
        eventually(lambda: thinkers.thinking)
        ok(meanwhile(table))
        thinkers.held = False
    # The second tab may only have been heard afterwards.
    assert code in {one.result().json().get("code") for one in asking}
    assert [one.result().is_success for one in asking] == [code is None] * 2
    assert len(thinkers.searches) == 1


def test_a_deal_that_leaves_the_question_open_gets_a_new_hint(server, thinkers):
    table = server.api.match("moot", hints=True)
    ok(table.move(1, {"type": "give", "to": 0}))
    thanks = ok(hint(table))
    assert thanks["move"] == {"type": "thank"}
    ok(table.move(0, thanks["move"]))
    after = ok(hint(table))
    assert (after["question"], after["move"]) == (thanks["question"], {"type": "vote"})


def test_a_game_against_the_clock_gets_the_quick_search(server, thinkers):
    table = server.api.match("fuyez", hints=True)
    assert ok(hint(table))["move"] in table.read(0)["legal"]
    assert thinkers.searches == [(0, "normal")]

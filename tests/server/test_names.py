"""The server's side of the pitfall: a name or chat line with markup, emoji, right-to-left text or only spaces."""

import pytest
from table_client import ok, refusal

KEPT = ["<b>Ada</b> & co", "👩‍👩‍👧 🎭", "مريم", "שרה", "李明", "{ $seat }", "O'Neil; --", "0"]
INVISIBLE = ["", "   ", "\t\n", "\u00a0\u3000", "\u200b\u200d", "\u3164", "\u202e", "\u0301"]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [*zip(KEPT, KEPT, strict=True), (" A \n da ", "A da"), ("Zoe\u0301", "Zoé"), ("\u202eAda", "Ada")],
)
def test_markup_emoji_and_right_to_left_text_are_kept_as_text(api, typed, shown):
    table = api.lobby()
    table.sit(typed)
    ok(table.send("POST", "/chat", {"text": typed}, table.tokens[0]))
    assert ok(table.send("GET", "/chat")) == [{"number": 1, "seat": 0, "name": shown, "text": shown}]


@pytest.mark.parametrize("typed", INVISIBLE)
def test_what_draws_nothing_is_refused_with_the_reason(api, typed):
    table = api.lobby(people=1)
    assert refusal(table.send("POST", "/seats", {"name": typed})) == (422, "name-empty")
    assert refusal(table.send("POST", "/chat", {"text": typed}, table.tokens[0])) == (422, "chat-empty")


def test_lengths_and_control_characters(api):
    table = api.lobby(people=1)
    assert refusal(table.send("POST", "/seats", {"name": "x" * 25})) == (422, "name-too-long")
    assert refusal(table.send("POST", "/seats", {"name": "A\x1b[2J"})) == (422, "text-unprintable")
    assert refusal(table.send("POST", "/chat", {"text": "x" * 501}, table.tokens[0])) == (422, "chat-too-long")
    ok(table.send("POST", "/chat", {"text": "x" * 500}, table.tokens[0]))


def test_two_players_with_one_name_can_be_told_apart(api):
    table = api.lobby("fourberies", 5)
    for name in ("Ada", "Ada", "ada", "A\u200bda", "Bob"):
        table.sit(name)
    ok(table.as_host("PATCH", "/seats/4", {"name": "Ada"}))
    assert table.names() == ["Ada", "Ada 2", "ada 3", "A\u200bda 4", "Ada 5"]
    assert ok(table.send("POST", "/chat", {"name": "Ada", "text": "It is I"}))["name"] == "Ada 6"


def test_a_numbered_name_still_fits_the_limit(api):
    table = api.lobby()
    table.sit("x" * 24)
    table.sit("x" * 24)
    assert table.names() == ["x" * 24, "x" * 22 + " 2"]

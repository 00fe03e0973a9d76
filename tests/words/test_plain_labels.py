"""The words of a game that brings only its messages."""

import pytest

from tablee.engine.wording import Wording

VIEW = {
    "cards": {"sun": {"name": {"en": "Sun", "fr": "Soleil"}, "value": 3, "suit": "sun"}},
    "board": [[0, None], ["empty", {"seat": 1}]],
    "phase": "dusk",
    "first_seat": 1,
    "alarm": False,
    "seats": [{"hand": ["sun"], "out": False}, {"hand": [], "out": True}],
    "coins_by_seat": [0, 2],
}


@pytest.fixture
def words(tmp_path):
    messages = "field-hand = Main\nname-dusk = Crépuscule\nmove-play = Jouer\nask-play = Quelle carte ?\n"
    (tmp_path / "fr.ftl").write_text(messages + "played = { $seat } joue { $card }, { $note }.\n", "utf-8")
    return Wording(tmp_path, "fr", ["Ana", "Bob"], 1, VIEW, legal=[{"type": "play", "card": "sun"}])


def test_a_view_reads_by_table_then_by_seat(words):
    table, seats = ([(line.head, line.text) for line in section.lines] for section in words.position())
    none = words.say("words-none")
    assert table == [
        ("Board 1", f"Ana, {none}"),
        ("Board 2", "empty, Bob"),
        ("Phase", "Crépuscule"),
        ("First seat", "Bob"),
    ]
    assert seats == [("Bob (vous)", "Out ; coins 2"), ("Ana", "Main Soleil (3, Soleil) ; coins 0")]


def test_moves_and_events_name_cards_and_count_places_from_one(words):
    assert words.prompt([1]) == "Quelle carte ?"
    drops = [{"type": "drop", "column": column} for column in range(5)]
    texts = [choice.text for choice in words.choices([*words.legal, *drops])]
    assert texts == ["Jouer Soleil (3, Soleil)", *(f"Drop (column {column})" for column in range(1, 6))]
    assert words.sentence("played", {"seat": 0, "card": "sun", "note": "a_b"}).text == "Ana joue Soleil, a_b."

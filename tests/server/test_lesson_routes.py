import pytest
from served_page import assets_of
from table_client import ok

from tablee.server.routes import lessons


def test_the_games_with_a_lesson_are_listed_and_the_others_have_none(api):
    assert ok(api.send("GET", "/api/lessons")) == ["archimage", "dilemme", "fourberies", "fursas", "fuyez"]
    assert ok(api.send("GET", "/api/lessons/guess/en")) is None


def test_a_lesson_comes_in_the_language_asked(api):
    first = [ok(api.send("GET", f"/api/lessons/fuyez/{language}"))["steps"][0]["say"] for language in ("en", "fr")]
    assert [words.split(",")[0] for words in first] == ["You are Alix", "Vous êtes Alix"]


def makes(choice, move):
    blanks = {blank["name"] for blank in choice["blanks"]}
    return all(name in blanks or choice["move"].get(name) == value for name, value in move.items())


@pytest.mark.parametrize("game", ["archimage", "dilemme", "fourberies", "fursas", "fuyez"])
def test_each_move_that_a_lesson_asks_for_is_a_choice_in_words(api, game):
    script, words = (ok(api.send("GET", f"/api/lessons/{game}/fr{form}")) for form in ("", "/words"))
    shown = 0
    for turn in (turn for step in script["steps"] for turn in step["turns"]):
        if turn["move"]:
            assert any(makes(choice, turn["move"]) for choice in words[shown]["choices"]), turn["move"]
        shown += len(turn["frames"])
    assert len(words) == shown + 1


def test_an_unknown_game_or_language_is_not_found(api):
    answers = [api.send("GET", f"/api/lessons/{path}") for path in ("chess/en", "fuyez/de", "guess/en/words")]
    assert [(one.status_code, one.json()["code"]) for one in answers] == [
        (404, "no-such-route"),
        (404, "unknown-language"),
        (404, "no-such-route"),
    ]


def test_a_broken_lesson_says_what_is_wrong(api, tmp_path, monkeypatch):
    (tmp_path / "lesson.toml").write_text("format = 9")
    monkeypatch.setattr(lessons, "lesson_folder", lambda _: tmp_path)
    refused = api.send("GET", "/api/lessons/moot/en").json()
    assert refused["code"] == "lesson-broken"
    assert "lesson.toml: format 9 cannot be read" in refused["message"]


def test_the_page_is_served_at_a_lessons_address(api):
    assert assets_of(api, "/learn/fuyez")
    assert api.send("GET", "/learn/fuyez/").headers["location"] == "../fuyez"

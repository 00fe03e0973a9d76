from served_page import assets_of
from table_client import ok

from tablee.server.routes import lessons


def test_the_games_with_a_lesson_are_listed_and_the_others_have_none(api):
    assert ok(api.send("GET", "/api/lessons")) == ["archimage", "dilemme", "fourberies", "fursas", "fuyez"]
    assert ok(api.send("GET", "/api/lessons/guess/en")) is None


def test_a_lesson_comes_in_the_language_asked(api):
    first = [ok(api.send("GET", f"/api/lessons/fuyez/{language}"))["steps"][0]["say"] for language in ("en", "fr")]
    assert [words.split(",")[0] for words in first] == ["You are Alix", "Vous êtes Alix"]


def test_an_unknown_game_or_language_is_not_found(api):
    answers = [api.send("GET", f"/api/lessons/{path}") for path in ("chess/en", "fuyez/de")]
    assert [(one.status_code, one.json()["code"]) for one in answers] == [
        (404, "no-such-route"),
        (404, "unknown-language"),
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

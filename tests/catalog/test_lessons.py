"""Loading a lesson plays it through the engine and checks each step's claims, so no script can go stale."""

import re
import shutil
from pathlib import Path

import pytest
from toy_games import GUESS

from tablee import text
from tablee.catalog.games import find_game, game_ids
from tablee.catalog.lessons import lesson_folder, load_lesson
from tablee.catalog.lessons.script import read_script
from tablee.catalog.packs import default_pack, load_pack
from tablee.engine.errors import PackError

#: Four lines of the coach's bubble on a phone.
LONGEST_SAYING = 160


def lesson_of(name, language="en"):
    game = find_game(name)
    return load_lesson(game, lesson_folder(game), language)


def frames_of(steps):
    return [frame for step in steps for turn in step["turns"] for frame in turn["frames"]]


@pytest.mark.parametrize("language", text.LANGUAGES)
@pytest.mark.parametrize("name", game_ids())
def test_each_lesson_is_short_and_plays_to_an_ending_or_a_scoring(name, language):
    steps = lesson_of(name, language)["steps"]
    assert 10 <= len(steps) <= 18
    for words in filter(None, (step[key] for step in steps for key in ("say", "nudge"))):
        assert words.count("*") % 2 == 0, words
        assert len(words.replace("*", "")) <= LONGEST_SAYING, words
    assert all(turn["taps"] for step in steps for turn in step["turns"] if turn["move"])
    end = frames_of(steps)[-1]
    assert end["result"] or end["view"]["shows"]


@pytest.mark.parametrize(
    ("name", "kinds"),
    [
        ("fourberies", "travel pass steal court monkey show"),
        ("archimage", "match lead check bet call sacrifice accuse"),
        ("fuyez", "stand draw lay move rotate grab remove count"),
        ("fursas", "declare stake roll cancel convert"),
        ("dilemme", "agenda vote raise pass decide offer name"),
    ],
)
def test_the_learner_makes_each_core_move(name, kinds):
    made = {turn["move"]["type"] for step in lesson_of(name)["steps"] for turn in step["turns"] if turn["move"]}
    assert made == set(kinds.split())


@pytest.mark.parametrize("name", game_ids())
def test_a_step_that_gives_a_figure_claims_something(name):
    steps = read_script(lesson_folder(find_game(name))).step
    assert [step.say.en for step in steps if re.search(r"\d", step.say.en) and not (step.expect or step.told)] == []


def test_archimages_learner_is_the_favourite_when_told_so():
    steps = lesson_of("archimage")["steps"]
    (told,) = [number for number, step in enumerate(steps) if "favourite" in step["say"]]
    assert frames_of(steps[:told])[-1]["view"]["odds"]["chances"][0] > 0.5


def test_a_frame_holds_only_what_the_learners_seat_is_told():
    events = [event for frame in frames_of(lesson_of("dilemme")["steps"]) for event in frame["events"]]
    assert [event["args"]["agenda"] for event in events if event["key"] == "your-agenda"] == ["opulent"]


def test_dilemmes_lesson_shares_no_words_with_the_campaign():
    def texts(data):
        if isinstance(data, dict) and data.keys() == {"fr", "en"}:
            return {data["en"]} if len(data["en"].split()) > 3 else set()
        inner = data.values() if isinstance(data, dict) else data if isinstance(data, list) else []
        return set().union(*map(texts, inner))

    game = find_game("dilemme")
    own = texts(load_pack(game, lesson_folder(game) / "pack").files)
    assert own
    assert len(own & texts(default_pack(game).files)) == 0


def test_a_move_may_hold_words_in_each_language():
    first = [lesson_of("fursas", language)["steps"][1]["turns"][0]["move"]["what"] for language in ("en", "fr")]
    assert first == ["Climb", "Escalade"]


def test_a_game_without_the_folder_has_no_lesson():
    assert lesson_folder(GUESS) is None


@pytest.mark.parametrize(
    ("written", "miswritten", "problem"),
    [
        ("format = 1", "format = 2", "format 2 cannot be read; this Tablée reads format 1"),
        ('say.fr = "Il vous reste', '# "', "step 6: say: missing `fr`"),
        ('spot = ["doomed"', 'spots = ["doomed"', "step 9: unknown key `spots`; did you mean spot?"),
        ('"sand.left" = 23000', '"sand.left" = 1', "step 7: expected `sand.left` to be 1, but it is 23000"),
        ('"sand.left" = 23000', '"sand.gone" = 1', "step 7: there is no `gone` in `sand.gone`"),
        ('"counted-out", seat = 1', '"counted-out", seat = 0', "step 9: expected the step before to tell"),
        ('"counted-out", seat = 1', '"laid"', "step 9: expected the step before to tell"),
        ('column = 1, paths = "ES"', 'column = 1, paths = "NS"', "step 5: That is not the card that you hold."),
        ("{ seconds = 18 }", '{ seconds = 18, tap = ["sand"] }', "step 7: an input is one of these"),
        ("{ seconds = 18 }", '{ seat = 1, tap = ["sand"] }', "step 7: another `seat` has a `move`, and no `tap`"),
        ('"bend", "tremor"', '"tremor", "tremor"', "lesson: no tremor is left for `deck`"),
        ('rest = "deck"', 'rest = "sand"', "lesson: each of sand, deck must be a pile"),
        ("seed = 5", "seed = 5\nposition = { deck = [] }", "lesson: a card was lost or made"),
        ("seed = 5", "seed = 5\nposition = { pawns = 3 }", "lesson: the game cannot load this position"),
        ("seed = 5", "seed = 5\nseat = 2", "lesson: "),
        ("distance = 4", "distance = 1", "lesson: "),
        (
            'opening = [{ seat = 1, move = { type = "stand"',
            'opening = [{ seat = 1, move = { type = "sit"',
            "lesson: opening 1",
        ),
        ('told = [{ key = "race-won"', 'play = [{ seconds = 1 }]\n# "', "step 17: the last step offers a real game"),
    ],
)
def test_a_fault_is_named_with_its_step(tmp_path, written, miswritten, problem):
    game = find_game("fuyez")
    script = shutil.copytree(lesson_folder(game), tmp_path / "lesson") / "lesson.toml"
    source = script.read_text("utf-8")
    assert written in source
    script.write_text(source.replace(written, miswritten, 1), "utf-8")
    with pytest.raises(PackError, match=f"^{re.escape(f'lesson.toml: {problem}')}"):
        load_lesson(game, script.parent, "en")


def test_the_manuals_example_plays(tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "game-parts.md").read_text("utf-8")
    (tmp_path / "lesson.toml").write_text(re.search(r"```toml\n(.*?)```", page, re.DOTALL)[1], "utf-8")
    steps = load_lesson(find_game("fourberies"), tmp_path, "en")["steps"]
    assert frames_of(steps)[-1]["view"]["you"]["route"] == [3]

"""A user's own bot."""

import re
import sys
from dataclasses import replace

import pytest
from lab_bench import figure, subject


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())


def written(folder, body, head=""):
    (folder / "mine.py").write_text(
        f"import random\n{head}\nclass Mine:\n    def choose(self, match, seat):\n        {body}\n"
    )
    return "mine.py:Mine"


def test_it_is_handed_no_secret(lab, tmp_path):
    peek = written(tmp_path, 'return {"type": "guess", "number": match.state.numbers[1 - seat]}')
    studied = subject("guess")
    study = lab.report(replace(studied, bot=studied.bot_named(peek)), 300)
    scores = [row.scores[0] for row in study.samples["main"]]
    assert sum(scores) / 300 == pytest.approx(1 / 3, abs=0.1)


def test_what_it_does_to_its_copy_changes_nothing(lab, tmp_path):
    meddler = written(tmp_path, "move = match.legal(seat)[1]; match.play(seat, move); return move")
    study = lab.arena(subject(skill=50), [meddler, "easy"], 40)
    assert figure(study, "head-to-head", f"easy/{meddler}")["value"] == 1
    assert study.summary == "The strongest is easy."
    assert 0 < figure(study, "ratings", meddler)["value"] < 500  # finite, though it never won


def test_one_that_uses_the_shared_generator_repeats(lab, tmp_path):
    bot = written(tmp_path, "return random.choice(match.legal(seat))")
    one, other = (list(*lab.arena(subject(), [bot, "easy"], 30).samples.values()) for _ in range(2))
    assert one == other
    assert len({str(row.inputs) for row in one}) == 3


def test_a_module_is_found_in_the_current_folder_and_given_a_seed(lab, tmp_path):
    (tmp_path / "seeded_bot.py").write_text(
        "class Bot:\n    def __init__(self, seed): self.seed = seed\n"
        "    def choose(self, match, seat): return match.legal(seat)[self.seed % 2]\n"
    )
    rows = list(*lab.arena(subject(), ["seeded_bot:Bot", "easy"], 30).samples.values())
    assert len({str(row.inputs) for row in rows}) == 3


def test_a_file_saved_on_windows_loads(tmp_path, toys):
    bot = written(tmp_path, "return 'é'")
    (tmp_path / "mine.py").write_bytes(b"\xef\xbb\xbf" + (tmp_path / "mine.py").read_bytes().replace(b"\n", b"\r\n"))
    assert subject().bot_named(f" {bot} ") == bot


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("return 1 / 0", "failed in seat 0 of match 0: ZeroDivisionError: division by zero (mine.py, line 5)"),
        ("return random.choice([])", "(mine.py, line 5)"),
        ("raise SystemExit(3)", "SystemExit: 3"),
        ("return {'type': 'fly'}", "played an illegal move in seat 0 of match 0: {'type': 'fly'}"),
        ("return None", "played an illegal move"),
        ("return 7", "played an illegal move"),
        ("return (", "failed as it was loaded: SyntaxError"),
    ],
)
def test_its_faults_name_it(lab, tmp_path, body, cause):
    with pytest.raises(ValueError, match=rf"The bot mine\.py:Mine .*{re.escape(cause)}"):
        lab.arena(subject(), [written(tmp_path, body), "easy"], 2)


def test_a_well_formed_move_that_the_rules_refuse_names_it(lab, tmp_path):
    with pytest.raises(ValueError, match=r"mine\.py:Mine played an illegal move.*'number': 9"):
        lab.arena(subject("guess"), [written(tmp_path, "return {'type': 'guess', 'number': 9}"), "easy"], 2)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("mine.py", "file.py:Name"),
        ("mine.py:", "file.py:Name"),
        ("mine.py:Yours", "mine.py has no Yours"),
        ("mine.py:random", "no method choose"),
        ("absent.py:Mine", "No such file"),
        ("absent_module:Mine", "No module named"),
        ("genius", "There is no bot"),
    ],
)
def test_a_bot_that_is_not_there(tmp_path, toys, name, cause):
    written(tmp_path, "pass")
    with pytest.raises(ValueError, match=cause):
        subject().bot_named(name)

"""`tablee lab`: its files, and its refusals."""

import csv
import errno
import json
import re
import shlex
import subprocess
import sys
from base64 import b64decode
from html import unescape
from pathlib import Path

import pytest
from lab_bench import toys_installed

from tablee.catalog.games import find_game
from tablee.catalog.packs import copy_default_pack, default_pack

QUICK = ["--games", "40", "--jobs", "1"]


@pytest.fixture
def _no_plots(monkeypatch):
    monkeypatch.setattr("tablee.lab.page.drawn", lambda plot: "")


@pytest.fixture(scope="module", autouse=True)
def _toys(tmp_path_factory):
    with toys_installed(tmp_path_factory.mktemp("site")):
        yield


def downloads(page):
    found = re.findall(r'download="([^"]+)" href="data:[^,]+,([^"]+)"', page)
    return {name: b64decode(content) for name, content in found}


def charms(folder, old, new):
    copy_default_pack(find_game("tilt"), Path(folder))
    file = Path(folder, "charms.toml")
    file.write_text(file.read_text().replace(old, new))
    return folder


def test_a_report_is_one_page_that_asks_for_nothing_and_its_exports_agree(command):
    ran = command("lab", "report", "tilt", *QUICK, "--option", "tilt=50", "--json", "a.json", "--csv", "a.csv")
    assert (ran.status, ran.err) == (0, "")
    assert "Seat 0 is favoured: it wins 100.0%" in ran.out
    assert sorted(path.name for path in Path().iterdir()) == ["a.csv", "a.json", "tilt-report.html"]
    page, figures = Path("tilt-report.html").read_text("utf-8"), json.loads(Path("a.json").read_text())
    assert page.count("<figure>") == page.count('class="marks"') >= 5
    assert "<script" not in page
    assert all(target.startswith(("data:", "#")) for target in re.findall(r'(?:href=|src=|url\()"([^"]*)', page))
    assert json.loads(downloads(page)["tilt-report-figures.json"]) == figures
    assert (figures["format"], figures["complete"], figures["games"]["main"]) == (1, True, 40)
    with Path("a.csv").open(encoding="utf-8-sig") as file:
        lines = [line for line in csv.DictReader(file) if line["batch"] == "main"]
    assert [(line["format"], line["seat"], line["win"]) for line in lines] == [
        ("1", "0", "1.0"),
        ("1", "1", "0.0"),
    ] * 40


@pytest.mark.usefixtures("_no_plots")
def test_the_command_beside_a_record_opens_the_match_that_the_page_tells_of(command):
    command("lab", "report", "fuyez", "--players", 1, "--games", 2, "--jobs", 1, "--skill", "none")
    page = Path("fuyez-report.html").read_text("utf-8")
    for name, content in downloads(page).items():
        Path(name).write_bytes(content)
    commands = re.findall(r"<code>tablee (replay [^<]+)</code>", page)
    assert "replay fuyez-longest.json" in commands
    for shown in commands:
        ran = command(*shlex.split(shown), "--check")
        assert (ran.status, "unfinished" in ran.out) == (0, False)
    moves = sum("move" in given for given in json.loads(Path("fuyez-longest.json").read_text("utf-8"))["inputs"])
    assert f"The longest: {moves} moves" in page


def test_a_single_match_gives_no_verdict(command):
    ran = command("lab", "report", "tilt", "--games", 1, "--jobs", 1, "--json", "-")
    assert not any(figure["stands_out"] for figure in json.loads(ran.out)["figures"])
    assert "Too few matches for a verdict." in ran.err
    assert not re.search(
        r"\b(nan|inf|None)\b(?! was)", re.sub(r"base64,[^\"]+", "", Path("tilt-report.html").read_text("utf-8"))
    )


@pytest.mark.usefixtures("_no_plots")
def test_a_story_is_not_spoiled_unless_that_is_asked_for(command):
    def texts(value):
        inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else []
        return [value] if isinstance(value, str) else [text for one in inner for text in texts(one)]

    files = default_pack(find_game("dilemme")).files
    story = {text[:30] for name in files if name not in ("houses.toml", "pack.toml") for text in texts(files[name])}
    story = [text for text in story if len(text) == 30]

    def spoils(*flags):
        ran = command("lab", "report", "dilemme", "--games", 1, "--jobs", 1, "--skill", "none", *flags)
        page = Path("dilemme-report.html").read_text("utf-8")
        told = ran.out + unescape(re.sub(r"base64,[^\"]+", "", page)) + b"".join(downloads(page).values()).decode()
        return any(text in told for text in story)

    assert (spoils(), spoils("--spoilers")) == (False, True)


def test_a_packs_words_stay_text_in_the_page_and_in_a_spreadsheet(command):
    pack = charms("odd", 'name = "Clover"', 'name = "=1+1;@A1 </text><script>x</script>"')
    command("lab", "report", "tilt", "--games", 100, "--jobs", 1, "--skill", "none", "--pack", pack)
    page = Path("tilt-report.html").read_text("utf-8")
    assert "<script" not in page
    assert page.count("&lt;script&gt;") >= 2  # the plot and the table
    table = downloads(page)["tilt-report-figures.csv"].decode("utf-8-sig")
    labels = [line["label"] for line in csv.DictReader(table.splitlines()) if line["id"] == "clover"]
    assert labels == ["'=1+1,@A1 </text><script>x</script>"]


def test_compare_says_what_differs_and_what_it_did(command):
    pack = charms("lucky", 'name = "Clover"', 'name = "Clover"\nbonus = 50')
    ran = command("lab", "compare", "tilt", pack, "--games", 200, "--jobs", 1)
    assert "With the game’s pack: none. With lucky: Clover (+" in ran.out
    assert "charms.toml:charm.clover.bonus: added" in Path("tilt-compare.html").read_text("utf-8")


def test_a_sweep_attaches_one_seed_under_both_values(command):
    ran = command("lab", "sweep", "tilt", "--vary", "tilt=0,50", *QUICK)
    assert "to 100.0% with tilt = 50" in ran.out
    files = downloads(Path("tilt-sweep.html").read_text("utf-8"))
    before, after = (json.loads(files[f"tilt-wins-{side}.json"]) for side in ("before", "after"))
    assert before["seed"] == after["seed"]
    assert [record["outcome"]["result"]["winners"] for record in (before, after)] == [[1], [0]]


@pytest.mark.usefixtures("_no_plots")
def test_an_arena_of_a_cooperative_game_gives_each_bot_a_table(command):
    ran = command("lab", "arena", "guess", "--option", "cooperative=true", "--bots", "random,easy", *QUICK)
    assert (ran.status, "on the same seeds for each of random and easy" in ran.out) == (0, True)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("report chess", "fourberies"),
        ("report tilt --players 9", "9"),
        ("report tilt --bots easy,random", "one bot"),
        ("report tilt --skill easy", "two or more"),
        ("report tilt --games 0", "--games"),
        ("report tilt --campaigns", "no campaigns"),
        ("report tilt --out nowhere/a.html", "Cannot write nowhere/a.html"),
        ("report tilt --out .", "a folder"),
        ("report tilt --json a --csv a", "a file of their own"),
        ("report tilt --json --spoilers", "a file's name"),
        ("report tilt --csv -", "Only --json"),
        ("report tilt --cluster tcp://127.0.0.1:1 --jobs 2", "only one"),
        ("sweep tilt", "--vary"),
        ("sweep tilt --vary tilt=0,1 --vary skill=0,1,2", "as many values: tilt has 2, skill has 3"),
        ("sweep tilt --vary tilt=0,1 --vary tilt=2,3", "tilt twice"),
        ("compare tilt nowhere", "no such folder"),
        ("compare tilt a b c", "one pack or two"),
        ("compare fursas .", "has no packs"),
        ("arena tilt --bots easy,EASY", "different bots"),
        ("arena fursas", "Nobody wins"),
    ],
)
def test_bad_input_is_named_and_leaves_no_file(command, words, cause):
    ran = command("lab", *words.split())
    assert (ran.status, ran.out, list(Path().iterdir())) == (2, "", [])
    assert cause in ran.err


@pytest.mark.parametrize(
    ("missing", "flags", "extra"), [("altair", [], "lab"), ("distributed", ["--cluster", "x"], "cluster")]
)
def test_a_missing_extra_is_named(command, monkeypatch, missing, flags, extra):
    monkeypatch.setitem(sys.modules, missing, None)
    ran = command("lab", "report", "tilt", *flags)
    assert (ran.status, f"pip install '.[{extra}]'" in ran.err) == (2, True)


def test_the_other_commands_import_no_extra():
    extras = "{'altair', 'distributed', 'jinja2', 'numpy', 'scipy', 'vl_convert'}"
    script = f"import sys, tablee.cli.app; print(sorted({extras} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout == "[]\n"


@pytest.mark.usefixtures("_no_plots")
def test_a_reader_that_leaves_early_is_no_error_and_the_study_is_finished(command, monkeypatch):
    def closed_pipe(*_, **__):
        raise BrokenPipeError(errno.EPIPE, "Broken pipe")

    monkeypatch.setattr("tablee.cli.lab.outputs.Outputs.tell", closed_pipe)
    for stream in ("stdout", "stderr"):  # Typer replaces both
        monkeypatch.setattr(sys, stream, getattr(sys, stream))
    assert command("lab", "report", "tilt", "--skill", "none", *QUICK).err == ""
    assert [file.name for file in Path().iterdir()] == ["tilt-report.html"]

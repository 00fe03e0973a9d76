"""Installed outside the checkout, from a wheel and from a git URL. These download from PyPI and npm."""

import json
import os
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest
from installing import ROOT, assert_serves_the_page_and_a_bot_plays, commit_working_tree, only_python, run
from running_server import RunningServer

pytestmark = pytest.mark.timeout(900)

UV = [sys.executable, "-m", "uv"]
SEEDED_MATCHES = """
import json, tablee
played = []
for players in (2, 3, 4, 5):
    match = tablee.new_match("fourberies", players, seed=7)
    bots = [tablee.new_bot(("easy", "random")[seat % 2], seed=seat) for seat in range(players)]
    while not match.over:
        seat = match.waiting[0]
        match.play(seat, bots[seat].choose(match, seat))
    played.append([match.record(), match.events(0), match.view(0)])
print(json.dumps(played))
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("installs")


@pytest.fixture(scope="module")
def bare(folder):
    return only_python(folder / "path")


@pytest.fixture(scope="module")
def repository(folder):
    return commit_working_tree(folder / "repository")


def hatch_build(source, target, output, build):
    command = [sys.executable, "-m", "hatchling", "build", "--target", target, "--directory", output]
    run(*command, cwd=source, env={**os.environ, "TABLEE_BUILD": build})
    return next(output.iterdir())


@pytest.fixture(scope="module")
def wheel(folder):
    """The compiled one. scripts/test has built it already."""
    if os.environ.get("TABLEE_BUILD") == "plain":
        pytest.skip("It needs a C compiler.")
    return Path(os.environ.get("TABLEE_WHEEL") or hatch_build(ROOT, "wheel", folder / "wheel", "compiled"))


def new_environment(path, *wanted):
    run(*UV, "venv", "--python", sys.executable, path)
    run(*UV, "pip", "install", "--python", path, "--constraints", "constraints.txt", *wanted, cwd=ROOT / "scripts")
    return path / "bin"


@pytest.fixture(scope="module")
def from_wheel(folder, wheel):
    return new_environment(folder / "from-wheel", wheel)


@pytest.fixture(scope="module")
def from_git(folder, repository, bare):
    """By pip, with no compiler. uv brings the dependencies first only because it is quicker."""
    programs = new_environment(folder / "from-git", "pip", "--requirements", "../pyproject.toml")
    said = run(programs / "pip", "install", "--verbose", f"git+{repository.as_uri()}", env=bare, cwd=folder)
    (folder / "pip.log").write_text(said, "utf-8")
    return programs


@pytest.mark.parametrize(("install", "build"), [("from_wheel", "compiled rules"), ("from_git", "plain Python rules")])
def test_with_no_node_it_serves_the_page_and_a_bot_plays(request, tmp_path, bare, install, build):
    programs = request.getfixturevalue(install)
    with RunningServer(tmp_path, command=[programs / "tablee", "serve"], environment=bare) as server:
        assert_serves_the_page_and_a_bot_plays(server)
        assert build in server.output()


def test_a_wheel_prints_with_its_own_drawings_and_fonts(from_wheel, tmp_path, bare):
    run(from_wheel / "tablee", "print", "fuyez", "--output", "cards.pdf", cwd=tmp_path, env=bare)
    assert (tmp_path / "cards.pdf").read_bytes().startswith(b"%PDF")


def test_with_no_compiler_the_install_says_that_it_falls_back(folder, from_git, bare):
    assert "They will run as plain Python" in (folder / "pip.log").read_text("utf-8")
    assert "not compiled" in run(from_git / "tablee", "--version", env=bare)


def test_with_no_compiler_a_build_that_must_be_compiled_fails(repository, tmp_path, monkeypatch):
    monkeypatch.setenv("CC", "false")
    with pytest.raises(AssertionError, match="The rules did not compile"):
        hatch_build(repository, "wheel", tmp_path, "compiled")


def test_the_plain_and_compiled_builds_play_the_same_matches(from_wheel, from_git, folder, bare):
    compiled, plain = (
        run(one / "python", "-c", SEEDED_MATCHES, cwd=folder, env=bare) for one in (from_wheel, from_git)
    )
    assert json.loads(compiled) == json.loads(plain)


def test_compiling_leaves_no_binary_in_the_checkout(wheel):
    assert any(name.endswith(".so") for name in zipfile.ZipFile(wheel).namelist())
    assert [path for path in (ROOT / "src").rglob("*") if path.suffix in (".so", ".c", ".o")] == []
    assert not (ROOT / "build").exists()


def test_an_install_from_git_is_whole(repository, from_git):
    (package,) = from_git.parent.glob("lib/*/site-packages/tablee")
    sources = run("git", "ls-files", cwd=repository / "src" / "tablee").splitlines()
    assert [name for name in [*sources, "server/page/index.html"] if not (package / name).is_file()] == []
    assert "Tag: py3-none-any" in next(package.parent.glob("tablee-*.dist-info/WHEEL")).read_text("utf-8")


def test_an_sdist_holds_all_that_an_install_from_git_builds_from(repository, tmp_path):
    with tarfile.open(hatch_build(repository, "sdist", tmp_path, "plain")) as sdist:
        held = {name.partition("/")[2] for name in sdist.getnames()}
    assert set(run("git", "ls-files", cwd=repository).splitlines()) <= held

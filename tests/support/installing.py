"""What the packaging tests share: the working tree as a repository, and a machine that has only Python."""

import os
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from served_page import assets_of
from table_client import Api, eventually

ROOT = Path(__file__).parents[2]


def run(*command, **options):
    """Its output, both streams together. It must succeed."""
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8", **options)
    assert done.returncode == 0, done.stdout[-4000:]
    return done.stdout


def _git():
    return shutil.which("git") or pytest.skip("It needs git.")


def commit_working_tree(folder):
    for name in run(_git(), "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for step in (["init"], ["add", "--all"], ["commit", "--message", "The working tree"]):
        run(*git, *step, cwd=folder)
    return folder


def only_python(folder):
    """An environment whose PATH has Python, git and a shell's basics: no Node, no uv and no compiler."""
    folder.mkdir()
    (folder / "python3").symlink_to(Path(sys.executable).resolve())
    (folder / "git").symlink_to(_git())
    for name in ("git-upload-pack", "sh", "bash", "dirname", "uname"):
        (folder / name).symlink_to(shutil.which(name))
    dropped = ("TABLEE_", "PYTHON", "VIRTUAL_ENV", "DISPLAY", "WAYLAND_DISPLAY")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(dropped)}
    return {**kept, "PATH": str(folder), "CC": "cc"}


def assert_serves_the_page_and_a_bot_plays(server):
    with closing(Api(server.url)) as api:
        assets_of(api)
        assert "game-title" in api.send("GET", "/api/games/fourberies/locales/fr.ftl").text
        table = api.match("fourberies", people=1, bots=1)
        eventually(lambda: table.read()["waiting"] == [0])

"""`scripts/play`, in a fresh clone, on a machine that has only Python. It downloads from PyPI and npm."""

import os
import pty
import subprocess
import sys
from contextlib import contextmanager

import pytest
from installing import ROOT, assert_serves_the_page_and_a_bot_plays, commit_working_tree, only_python, run
from running_server import RunningServer
from table_client import eventually

pytestmark = pytest.mark.timeout(900)


@pytest.fixture
def bare(tmp_path):
    return only_python(tmp_path / "path")


@pytest.fixture
def clone(tmp_path):
    run("git", "clone", commit_working_tree(tmp_path / "origin"), tmp_path / "my clone")
    return tmp_path / "my clone"


def _stop_at(step, command, environment):
    """Run until `step` is announced, and stop there. Gives all that was said."""
    with subprocess.Popen(command, stderr=subprocess.PIPE, env=environment) as process:
        said = b""
        while step.encode() not in said:
            more = os.read(process.stderr.fileno(), 4096)
            assert more, said.decode()
            said += more
        process.terminate()
        return (said + process.stderr.read()).decode()


@contextmanager
def _on_a_terminal(command, environment):
    screen, terminal = pty.openpty()
    with subprocess.Popen(command, stdout=terminal, stderr=terminal, env=environment) as process:
        try:
            yield screen
        finally:
            process.kill()
    os.close(terminal)
    os.close(screen)


def test_from_a_fresh_clone_to_the_page(clone, bare, tmp_path):
    """One story, since each of its steps needs the install that the one before has made."""
    play = clone / "scripts" / "play"
    elsewhere = ["--port", "0", "--database", f"sqlite:///{tmp_path}/other.sqlite3"]
    assert "Interrupted" in _stop_at("Making an environment", [play, *elsewhere], bare)

    server = RunningServer(tmp_path / "anywhere", command=["bash", play], environment=bare)
    server.start(patience=600)
    try:
        assert_serves_the_page_and_a_bot_plays(server)
        assert "They run as plain Python" in server.output()
        server.process.terminate()
        server.process.wait(60)
        assert not server.database.with_suffix(".sqlite3-wal").exists(), "the signal reached the server itself"
    finally:
        server.kill()
    assert run("git", "status", "--porcelain", cwd=clone) == ""

    # Again, from a terminal with a display: nothing is installed, and the browser opens.
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}"\n')
    browser.chmod(0o755)
    with _on_a_terminal([play, *elsewhere], {**bare, "DISPLAY": ":99", "BROWSER": str(browser)}) as screen:
        assert eventually(lambda: opened.exists() and opened.read_text()).startswith("http://127.0.0.1:")
        assert b"Building" not in os.read(screen, 4096)

    with (clone / "src" / "tablee" / "__init__.py").open("a") as source:
        source.write("# A change.\n")
    assert "Downloading" not in _stop_at("Building", [play, *elsewhere], bare)


@pytest.mark.parametrize("script", ["play", "test"])
def test_a_python_that_is_too_old_is_named(bare, tmp_path, script):
    (tmp_path / "path" / "python3").unlink()
    (tmp_path / "path" / "python3").write_text("#!/bin/sh\nexit 1\n")
    (tmp_path / "path" / "python3").chmod(0o755)
    ran = subprocess.run([ROOT / "scripts" / script], env=bare, capture_output=True, encoding="utf-8")
    assert ran.returncode == 1
    assert "Python 3.11 or newer" in ran.stderr


def test_a_python_without_venv_is_told_what_to_install(clone, bare, tmp_path):
    (tmp_path / "venv.py").write_text("raise SystemExit('ensurepip is not available')")
    command = [sys.executable, clone / "scripts" / "play.py"]
    ran = subprocess.run(command, env={**bare, "PYTHONPATH": str(tmp_path)}, capture_output=True, encoding="utf-8")
    assert ran.returncode == 1
    assert "-venv" in ran.stderr
    assert "Traceback" not in ran.stderr

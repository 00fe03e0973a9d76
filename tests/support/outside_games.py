"""Installs games from outside Tablée into a folder, with no network, for this process and those that it starts."""

import importlib
import os
import runpy
import site
import subprocess
import sys
from contextlib import contextmanager

import pytest

from tablee.catalog import games


class Site:
    def __init__(self, folder):
        self.folder = folder

    def install(self, *project):
        offline = ["--offline", "--no-index", "--no-cache", "--no-build-isolation"]
        command = [sys.executable, "-m", "uv", "pip", "install", "--python", sys.executable, "--target", self.folder]
        done = subprocess.run([*command, *offline, *project], capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr
        site.addsitedir(str(self.folder))  # an editable install is a .pth file
        self.forget()

    def claim(self, package, game_id, target):
        """As an installer would record an entry point."""
        info = self.folder / f"{package.replace('-', '_')}-1.0.dist-info"
        info.mkdir()
        (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: 1.0\n")
        (info / "entry_points.txt").write_text(f"[tablee.games]\n{game_id} = {target}\n")
        self.forget()

    def forget(self):
        """As a new process would."""
        for name in [name for name in sys.modules if name.startswith("tablee_")]:
            del sys.modules[name]
        importlib.invalidate_caches()
        for kept in (games._entry_points, games._load):
            kept.cache_clear()


@contextmanager
def empty_site(folder):
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        patch.setenv("PYTHONPATH", os.pathsep.join(filter(None, [str(folder), os.environ.get("PYTHONPATH")])))
        patch.setattr(sys, "dont_write_bytecode", True)  # a file may change twice within a second
        installed = Site(folder)
        yield installed
    installed.forget()


def run_tests_of(project):
    tests = [test for name, test in runpy.run_path(project / "tests/test_game.py").items() if name.startswith("test_")]
    assert tests
    for test in tests:
        test()

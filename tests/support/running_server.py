"""The real `tablee serve`, in a process of its own."""

import os
import re
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from tablee.catalog import games

SUPPORT = Path(__file__).parent
_PATIENCE_SECONDS = 90


def install_toy_games(folder: Path) -> Path:
    """Make a folder that, on Python's path, installs the toy games as another package would."""
    info = folder / "toy-site" / "toy_games-1.0.dist-info"
    info.mkdir(parents=True, exist_ok=True)
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: toy-games\nVersion: 1.0\n")
    points = "".join(f"{game} = toy_games:{game.upper()}\n" for game in ("guess", "moot", "saga", "sprint"))
    (info / "entry_points.txt").write_text(f"[tablee.games]\n{points}")
    return info.parent


@contextmanager
def toy_games_installed(folder: Path):
    """In this process, and only for a while, so that other tests never see them."""
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(install_toy_games(folder))
        games._entry_points.cache_clear()
        yield
    games._entry_points.cache_clear()


class RunningServer:
    """Serves on a free loopback port, from the database at `url`, or else a SQLite file in `folder`.

    `command` and `environment` run another installation than the one under test.
    """

    def __init__(self, folder, *flags, toy_games=False, command=None, environment=None, url=None):
        self._folder = Path(folder)
        self._folder.mkdir(parents=True, exist_ok=True)
        self.database = self._folder / "tablee.sqlite3"
        self.database_url = url or f"sqlite:///{self.database}"
        self.port = 0
        self.process = None
        self._log = self._folder / "server.log"
        self._command = [*map(str, command or [sys.executable, "-m", "tablee", "serve"]), *map(str, flags)]
        self._environment = {**(environment or os.environ), "PYTHONUTF8": "1"}
        if toy_games:
            paths = [install_toy_games(self._folder), SUPPORT, self._environment.get("PYTHONPATH")]
            self._environment["PYTHONPATH"] = os.pathsep.join(str(path) for path in paths if path)

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self, patience=_PATIENCE_SECONDS) -> None:
        """Start, or start again on the same port and database. Returns once the server answers."""
        assert self.process is None or self.process.poll() is not None, "the server is already running"
        earlier = len(self.output())
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                [*self._command, "--port", str(self.port), "--database", self.database_url],
                cwd=self._folder,
                env=self._environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                # A test run in the background inherits an ignored Ctrl+C, and would pass that on.
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            )
        give_up = time.monotonic() + patience
        while not (ready := re.search(r"Play: +http://\S+:(\d+)\n", self.output()[earlier:])):
            if self.process.poll() is not None or time.monotonic() > give_up:
                self.kill()
                raise RuntimeError(f"The server did not start:\n{self.output()}")
            time.sleep(0.02)
        self.port = int(ready[1])

    def kill(self) -> None:
        """As `kill -9` does."""
        if self.process is not None:
            self.process.kill()
            self.process.wait()

    def output(self) -> str:
        """All that the server has printed, over all its runs."""
        return self._log.read_text(encoding="utf-8", errors="replace") if self._log.exists() else ""

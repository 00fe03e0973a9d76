"""Starts the servers under test, on loopback, and ends them."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import Path

import psutil

_PEER = Path(__file__).parent / "peer"
_INSTALLED_PEER = Path(__file__).parents[2] / ".envs" / "boardgame.io"


@dataclass
class Server:
    port: int
    process: psutil.Process

    def processor_seconds(self) -> float:
        times = self.process.cpu_times()
        return float(times.user + times.system)

    def megabytes(self) -> float:
        """Resident, with any worker's."""
        return float(sum(one.memory_info().rss for one in [self.process, *self.process.children(True)]) / 1e6)


@contextmanager
def _running(command: list[str], **variables: str) -> Iterator[Server]:
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env={**os.environ, **variables}) as process:
        try:
            assert process.stdout is not None
            ready = next(filter(None, (re.search(r"Play: +http://127.0.0.1:(\d+)", line) for line in process.stdout)))
            yield Server(int(ready[1]), psutil.Process(process.pid))
        finally:
            process.terminate()


def ours(database: str) -> AbstractContextManager[Server]:
    path = os.pathsep.join(filter(None, [str(Path(__file__).parent / "cards"), os.environ.get("PYTHONPATH")]))
    return _running([sys.executable, "-m", "tablee", "serve", "--port", "0", "--database", database], PYTHONPATH=path)


def peer() -> AbstractContextManager[Server]:
    """It needs Node and npm."""
    shutil.copytree(_PEER, _INSTALLED_PEER, dirs_exist_ok=True)
    if not (_INSTALLED_PEER / "node_modules").exists():
        subprocess.run(["npm", "install", "--silent"], cwd=_INSTALLED_PEER, check=True)
    return _running(["node", str(_INSTALLED_PEER / "server.cjs")], NODE_ENV="production")

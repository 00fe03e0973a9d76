"""The scripts' own virtual environments, under .envs/. Each is brought up to date only when something has changed."""

import os
import shutil
import sys
import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path

from steps import run_step, say

ROOT = Path(__file__).resolve().parent.parent
CONSTRAINTS = ROOT / "scripts" / "constraints.txt"
NEEDS_NETWORK = "This step downloads packages. Check the connection, then run this again."

_NEEDS_VENV = (
    "Python could not make a virtual environment with pip in it.\n"
    f"On Debian or Ubuntu, run: sudo apt install python3.{sys.version_info.minor}-venv"
)
_NOT_SOURCES = ("__pycache__", "node_modules")
_BUILT = (ROOT / "src" / "tablee" / "server" / "page", ROOT / "src" / "tablee" / "paper" / "fonts")


def requirements(*, development: bool = False) -> list[str]:
    """What building and running Tablée need."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    needed = [*project["project"]["dependencies"], *project["build-system"]["requires"]]
    extras = [package for extra in project["project"]["optional-dependencies"].values() for package in extra]
    return needed + extras + project["dependency-groups"]["dev"] if development else needed


def find_compiler() -> str | None:
    return shutil.which((os.environ.get("CC", "").split() or ["cc"])[0])


def _source_files() -> Iterator[Path]:
    yield from (ROOT / "pyproject.toml", ROOT / "scripts" / "build_hook.py", ROOT / "scripts" / "compile_rules.py")
    for top in ("src", "web"):
        for folder, folders, files in os.walk(ROOT / top):
            folders[:] = sorted(
                name
                for name in folders
                if name not in _NOT_SOURCES and not name.startswith(".") and Path(folder, name) not in _BUILT
            )
            yield from (Path(folder, name) for name in sorted(files) if not name.startswith("."))


def _digest(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()


class Environment:
    """A stamp is written once its step has ended, so that an interrupted one is done again."""

    def __init__(self, name: str) -> None:
        self.folder = ROOT / ".envs" / name
        self.programs = self.folder / ("Scripts" if os.name == "nt" else "bin")
        self.python = self.programs / ("python.exe" if os.name == "nt" else "python")
        self._wheels = self.folder / "wheel"
        self._tools_stamp = self.folder / "tools.stamp"
        self._tablee_stamp = self.folder / "tablee.stamp"

    @property
    def wheel(self) -> Path:
        return next(self._wheels.glob("*.whl"))

    @property
    def is_compiled(self) -> bool:
        return not self.wheel.name.endswith("-any.whl")

    def pip(self, *arguments: str | Path) -> list[str | Path]:
        return [self.python, "-I", "-m", "pip", "--disable-pip-version-check", "--no-input", *arguments]

    def update_tools(self, needed: list[str], install: Callable[["Environment", list[str]], None]) -> None:
        """`install` puts the `needed` packages in a new environment."""
        tools = _digest(ROOT, sys.base_prefix, sys.version, needed, CONSTRAINTS.read_bytes())
        with self._locked():
            if not (_holds(self._tools_stamp, tools) and self.python.exists()):
                self._tools_stamp.unlink(missing_ok=True)
                run_step("Making an environment", [sys.executable, "-m", "venv", "--clear", self.folder], _NEEDS_VENV)
                install(self, needed)
                self._tools_stamp.write_text(tools)

    def update_tablee(self, build: str) -> None:
        """`build` is the value of TABLEE_BUILD."""
        # The compiler counts, so that a plain build gives way to a compiled one once there is one.
        sources = _digest(build, find_compiler(), [(path, path.read_bytes()) for path in _source_files()])
        with self._locked():
            if not _holds(self._tablee_stamp, sources):
                self._tablee_stamp.unlink(missing_ok=True)
                self._build(build)
                tools = self._tools_stamp.read_text()
                self._tools_stamp.unlink()  # pip cannot always mend an install that was cut short
                command = self.pip("install", "--no-deps", "--no-index", "--force-reinstall", self.wheel)
                run_step("Installing Tablée", command, "Run this again.")
                self._tools_stamp.write_text(tools)
                self._tablee_stamp.write_text(sources)

    def _build(self, build: str) -> None:
        shutil.rmtree(self._wheels, ignore_errors=True)
        run_step(
            "Building the page and the rules, which can take a minute or two",
            self.pip("wheel", "--no-deps", "--no-build-isolation", "--wheel-dir", self._wheels, ROOT),
            "Tablée did not build. The first build downloads the page's tools, so check the connection.",
            {"TABLEE_BUILD": build},
        )

    @contextmanager
    def _locked(self) -> Iterator[None]:
        self.folder.parent.mkdir(exist_ok=True)
        with self.folder.with_suffix(".lock").open("w") as lock:
            if sys.platform != "win32":
                import fcntl

                os.set_inheritable(lock.fileno(), True)
                try:
                    fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                except BlockingIOError:
                    say("Waiting for another install to end.")
                    fcntl.flock(lock, fcntl.LOCK_EX)
            yield


def _holds(stamp: Path, digest: str) -> bool:
    return stamp.exists() and stamp.read_text() == digest

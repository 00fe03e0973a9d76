"""Runs the slow steps of a setup: quietly, with a sign of life, and with their output kept for when they fail."""

import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import IO

Command = Sequence[str | Path]

_LINES_SHOWN_ON_FAILURE = 30


class StepFailed(Exception):
    """The message says what failed, and what to do."""


def say(text: str, end: str = "\n") -> None:
    print(text, end=end, file=sys.stderr, flush=True)


class Step:
    """A command that is under way."""

    def __init__(self, process: subprocess.Popen[bytes], log: IO[bytes]) -> None:
        self._process = process
        self._log = log

    def succeeds(self, title: str) -> bool:
        """Wait for its end."""
        say(f"{title} ", end="")
        began = time.monotonic()
        while not self._ends_within(seconds=2):
            say(".", end="")
        say(" failed" if self._process.returncode else f" {time.monotonic() - began:.0f} s")
        return self._process.returncode == 0

    def finish(self, title: str, advice: str) -> None:
        if not self.succeeds(title):
            raise StepFailed("\n".join([*self.output().splitlines()[-_LINES_SHOWN_ON_FAILURE:], "", advice]))

    def output(self) -> str:
        self._log.seek(0)
        return self._log.read().decode(errors="replace")

    def _ends_within(self, seconds: float) -> bool:
        try:
            self._process.wait(seconds)
        except subprocess.TimeoutExpired:
            return False
        return True


@contextmanager
def started(command: Command, variables: Mapping[str, str] | None = None) -> Iterator[Step]:
    """Runs the command beside the block, and stops it if the block ends first."""
    with tempfile.TemporaryFile() as log:
        # Open files are passed on, so that a step that outlives this script still holds the environment's lock.
        process = subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            env={**os.environ, **(variables or {})},
            close_fds=False,
        )
        try:
            yield Step(process, log)
        finally:
            process.terminate()
            process.wait()


def run_step(title: str, command: Command, advice: str, variables: Mapping[str, str] | None = None) -> None:
    with started(command, variables) as step:
        step.finish(title, advice)


def run_script(main: Callable[[list[str]], int]) -> None:
    """Run a script's `main`, and turn what may stop it into a message."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        sys.exit(main(sys.argv[1:]))
    except StepFailed as failure:
        sys.exit(str(failure))
    except OSError as error:
        sys.exit(f"Error: {error}")
    except KeyboardInterrupt:
        say("\nInterrupted. Run this again to go on.")
        sys.exit(130)

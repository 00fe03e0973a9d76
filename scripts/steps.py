"""Runs the slow steps of a setup: quietly, with a sign of life, and with their output kept for when they fail."""

import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

Command = Sequence[str | Path]

_LINES_SHOWN_ON_FAILURE = 30


class StepFailed(Exception):
    """The message says what failed, and what to do."""


def say(text: str, end: str = "\n") -> None:
    print(text, end=end, file=sys.stderr, flush=True)


def run_step(title: str, command: Command, advice: str, environment: Mapping[str, str] | None = None) -> None:
    say(f"{title} ", end="")
    began = time.monotonic()
    with tempfile.TemporaryFile() as log:
        # Open files are passed on, so that a step that outlives this script still holds the environment's lock.
        process = subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            env={**os.environ, **(environment or {})},
            close_fds=False,
        )
        try:
            while not _ends_within(process, seconds=2):
                say(".", end="")
        finally:
            process.terminate()  # if this script is being stopped
            process.wait()
        if process.returncode:
            say(" failed")
            log.seek(0)
            last_lines = log.read().decode(errors="replace").splitlines()[-_LINES_SHOWN_ON_FAILURE:]
            raise StepFailed("\n".join([*last_lines, "", advice]))
    say(f" {time.monotonic() - began:.0f} s")


def _ends_within(process: subprocess.Popen[bytes], seconds: float) -> bool:
    try:
        process.wait(seconds)
    except subprocess.TimeoutExpired:
        return False
    return True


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

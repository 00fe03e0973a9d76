"""Installs Tablée under .envs/ if needed, and runs `tablee serve` with the flags given."""

import python_version  # noqa: F401

# isort: split
import os
import signal
import subprocess
import sys

from environments import CONSTRAINTS, NEEDS_NETWORK, Environment, requirements
from steps import run_script, run_step, say


def install_with_pip(environment: Environment, needed: list[str]) -> None:
    # Not byte-compiled now: most of these modules are never imported, and it would double the wait.
    command = environment.pip("install", "--no-compile", "--constraint", CONSTRAINTS, *needed)
    run_step("Downloading what Tablée needs", command, NEEDS_NETWORK)


def someone_is_watching() -> bool:
    display = sys.platform in ("darwin", "win32") or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    return bool(display) and sys.stdout.isatty()


def main(flags: list[str]) -> int:
    environment, build = Environment("play"), os.environ.get("TABLEE_BUILD", "")
    environment.update_tools(requirements(), install_with_pip)
    environment.update_tablee(build)
    if not environment.is_compiled and build != "plain":
        say("The rules could not be compiled, which takes a C compiler and Python's headers.")
        say("They run as plain Python: the same games, with slower bots.")
    # The user's flags come last, so that --no-browser wins.
    browser = ["--browser"] if someone_is_watching() else []
    command = [str(environment.python), "-P", "-m", "tablee", "serve", *browser, *flags]
    if sys.platform == "win32":  # which has no exec, and sends Ctrl+C to the server too
        signal.signal(signal.SIGINT, lambda *_: None)
        return subprocess.call(command)
    return os.execv(command[0], command)


if __name__ == "__main__":
    run_script(main)

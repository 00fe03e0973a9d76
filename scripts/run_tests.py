"""Sets up all that the checks need under .envs/, and runs them on the built wheel. Arguments go to pytest."""

import python_version  # noqa: F401

# isort: split
import os
import subprocess
import sys
import sysconfig
from pathlib import Path

from environments import CONSTRAINTS, NEEDS_NETWORK, ROOT, Environment, find_compiler, requirements
from steps import Command, run_script, run_step, say, started
from system_programs import has_apt, missing_programs

SCRIPTS = ROOT / "scripts"
# One more than two cores can run, since a test often waits: for a page's timer, a lease, a process that starts.
WORKERS = 3


def install_with_uv(environment: Environment, needed: list[str]) -> None:
    run_step("Downloading uv", environment.pip("install", "--constraint", CONSTRAINTS, "uv"), NEEDS_NETWORK)
    python = environment.python
    # uv cuts a constraints file's path at spaces, so it is named from its own folder.
    command: Command = [python, "-m", "uv", "--directory", CONSTRAINTS.parent, "pip", "install", "--python", python]
    run_step("Downloading the tools", [*command, "--constraints", CONSTRAINTS.name, *needed], NEEDS_NETWORK)


def set_variables(environment: Environment, build: str) -> None:
    os.environ.setdefault("DENO_TLS_CA_STORE", "mozilla,system")
    path = f"{environment.programs}{os.pathsep}{os.environ.get('PATH', '')}"
    os.environ.update(DENO_NO_UPDATE_CHECK="1", PATH=path, TABLEE_BUILD=build)
    # The tests start hundreds of processes, each of which would compile every library again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def can_compile() -> bool:
    return bool(find_compiler()) and Path(sysconfig.get_path("include"), "Python.h").exists()


def set_up_and_lint(environment: Environment) -> bool:
    """Downloads, the build and the linters each leave a core idle for a while, so they run side by side."""
    build = os.environ.get("TABLEE_BUILD") or ("compiled" if can_compile() else "plain")
    packages = ", ".join(missing_programs()) if has_apt() else ""
    if packages:
        say(f"The tests need {packages}, which apt installs meanwhile.")
    with started([sys.executable, SCRIPTS / "system_programs.py"]) as apt:
        environment.update_tools(requirements(development=True), install_with_uv)
        set_variables(environment, build)
        with started([environment.python, SCRIPTS / "linters.py"]) as linters:
            environment.update_tablee(build)
            linted = linters.succeeds("Checking style and types")
            say(linters.output(), end="")
        if packages and not apt.succeeds("Waiting for apt"):
            say("\n".join(apt.output().splitlines()[-5:]))
    return linted


def run_pytest(environment: Environment, arguments: list[str]) -> bool:
    # A file at a time, so that what its tests share is built once, and in the order of tests/conftest.py.
    spread = [f"--numprocesses={WORKERS}", "--dist=loadfile", "--no-loadscope-reorder"]
    variables = {**os.environ, "TABLEE_WHEEL": str(environment.wheel)}
    return subprocess.call([environment.programs / "pytest", *spread, *arguments], cwd=ROOT, env=variables) == 0


def main(pytest_arguments: list[str]) -> int:
    environment = Environment("test")
    linted = set_up_and_lint(environment)
    tested = run_pytest(environment, pytest_arguments)
    say("")
    if not environment.is_compiled:
        say("The rules were tested as plain Python. Compiling them takes a C compiler and Python's headers.")
    if missing := missing_programs():
        say("\n  ".join(["Any test that needs one of these was skipped. Install them:", *missing.values()]))
    if failed := [name for name, passed in (("style and types", linted), ("tests", tested)) if not passed]:
        say(f"Failed, as shown above: {'; '.join(failed)}.")
        return 1
    say("The other checks passed." if missing else "All checks passed.")
    # The whole suite was asked for, and not all of it ran.
    return 1 if missing and not pytest_arguments else 0


if __name__ == "__main__":
    run_script(main)

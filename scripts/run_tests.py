"""Sets up all that the checks need under .envs/, and runs them on the compiled wheel. Arguments go to pytest."""

import python_version  # noqa: F401

# isort: split
import os
import shutil
import subprocess
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from environments import CONSTRAINTS, NEEDS_NETWORK, ROOT, Environment, requirements
from steps import Command, StepFailed, run_script, run_step, say

_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_NEEDS_CHROMIUM = "The browser tests need Chromium. Install it, or set TABLEE_CHROMIUM to Chromium's or Chrome's path."


def install_with_uv(environment: Environment, needed: list[str]) -> None:
    run_step("Downloading uv", environment.pip("install", "--constraint", CONSTRAINTS, "uv"), NEEDS_NETWORK)
    python = environment.python
    # uv cuts a constraints file's path at spaces, so it is named from its own folder.
    command: Command = [python, "-m", "uv", "--directory", CONSTRAINTS.parent, "pip", "install", "--python", python]
    run_step("Downloading the tools", [*command, "--constraints", CONSTRAINTS.name, *needed], NEEDS_NETWORK)


def find_chromium() -> str | None:
    named = os.environ.get("TABLEE_CHROMIUM")
    if named and not shutil.which(named):
        raise StepFailed(f'TABLEE_CHROMIUM is "{named}", which is not a program.')
    return next(filter(None, map(shutil.which, [named] if named else _BROWSERS)), None)


def find_postgres() -> str | None:
    return next(map(str, Path("/usr/lib/postgresql").glob("*/bin/initdb")), None) or shutil.which("initdb")


def find_nginx() -> str | None:
    return shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")


#: Each program that the tests start: how to find it, its Debian package, and what to say if it cannot be had.
_PROGRAMS: list[tuple[Callable[[], str | None], str, str]] = [
    (find_chromium, "chromium", _NEEDS_CHROMIUM),
    (find_postgres, "postgresql", "The tests need a PostgreSQL server. Install one, with `initdb` on the PATH."),
    (find_nginx, "nginx-light", "The tests need nginx. Install it."),
    (lambda: shutil.which("openssl"), "openssl", "The tests need openssl. Install it."),
]


def install_programs() -> None:
    missing = {package: advice for find, package, advice in _PROGRAMS if find() is None}
    if missing and shutil.which("apt-get") and (os.geteuid() == 0 or shutil.which("sudo")):
        as_root = [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]
        apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "--yes"]
        advice = "\n".join(missing.values())
        with suppress(StepFailed):  # one dead source fails the update, and the others may still have these
            run_step("Listing the system's packages", [*apt, "update"], advice)
        run_step(f"Installing {', '.join(missing)}", [*apt, "install", "--no-install-recommends", *missing], advice)
    if still_missing := [advice for find, _, advice in _PROGRAMS if find() is None]:
        raise StepFailed("\n".join(still_missing))


def main(pytest_arguments: list[str]) -> int:
    install_programs()
    environment = Environment("test")
    environment.update(requirements(development=True), install_with_uv, "compiled")
    variables = {
        "DENO_TLS_CA_STORE": "mozilla,system",
        **os.environ,
        "DENO_NO_UPDATE_CHECK": "1",
        "PATH": f"{environment.programs}{os.pathsep}{os.environ.get('PATH', '')}",
        "TABLEE_BUILD": "compiled",
        "TABLEE_CHROMIUM": find_chromium() or "",
        "TABLEE_WHEEL": str(environment.wheel),
    }
    # The tests start hundreds of processes, each of which would compile every library again.
    variables.pop("PYTHONDONTWRITEBYTECODE", None)
    checks = [
        (".", ["ruff", "check"]),
        (".", ["ruff", "format", "--check"]),
        (".", ["mypy", "--strict"]),
        (".", ["lint-imports", "--no-cache"]),
        ("web", ["deno", "install", "--frozen", "--quiet"]),
        ("web", ["deno", "task", "check"]),
        # A file at a time, so that what its tests share is built once.
        (".", ["pytest", "--numprocesses=2", "--dist=loadfile", *pytest_arguments]),
    ]
    failed = []
    for folder, (program, *arguments) in checks:
        title, began = " ".join([program, *arguments]), time.monotonic()
        say(f"\n== {title}")
        if subprocess.call([environment.programs / program, *arguments], cwd=ROOT / folder, env=variables):
            failed.append(title)
        say(f"== {time.monotonic() - began:.0f} s")
    say("\n".join(["", "Failed:", *failed]) if failed else "\nAll checks passed.")
    return 1 if failed else 0


if __name__ == "__main__":
    run_script(main)

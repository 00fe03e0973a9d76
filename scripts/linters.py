"""Runs the checks of style and types. Their programs must be on the PATH."""

import os
import subprocess
import time

from environments import ROOT
from steps import run_script, say

_CHECKS = [
    (".", "ruff check"),
    (".", "ruff format --check"),
    (".", "lint-imports --no-cache"),
    (".", "mypy --strict"),
    ("web", "deno install --frozen --quiet"),
    ("web", "deno task check"),
]


def main(_: list[str]) -> int:
    # They read the sources, and not an install, which may be under way.
    variables = {**os.environ, "PYTHONPATH": str(ROOT / "src")}
    failed = False
    for folder, check in _CHECKS:
        began = time.monotonic()
        ran = subprocess.run(
            check.split(), cwd=ROOT / folder, env=variables, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )
        say(f"  {check}: {'failed' if ran.returncode else 'passed'} in {time.monotonic() - began:.0f} s")
        if ran.returncode:
            say(ran.stdout.decode(errors="replace"))
            failed = True
    return int(failed)


if __name__ == "__main__":
    run_script(main)

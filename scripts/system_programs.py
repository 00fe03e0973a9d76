"""The programs that the tests start. Run as a script, it installs those that are missing, where apt can."""

import os
import shutil
import signal
import subprocess
from pathlib import Path

from steps import StepFailed, run_script

_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def _has_chromium() -> bool:
    named = os.environ.get("TABLEE_CHROMIUM")
    if named and not shutil.which(named):
        raise StepFailed(f'TABLEE_CHROMIUM is "{named}", which is not a program.')
    return bool(named) or any(map(shutil.which, _BROWSERS))


def missing_programs() -> dict[str, str]:
    """Each one's Debian package, and how to name it to a person."""
    initdb = shutil.which("initdb") or any(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    nginx = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    programs = [
        (_has_chromium(), "chromium", "Chromium or Chrome (on the PATH, or named by TABLEE_CHROMIUM)"),
        (initdb, "postgresql", "PostgreSQL (with initdb on the PATH)"),
        (nginx, "nginx-light", "nginx"),
        (shutil.which("openssl"), "openssl", "openssl"),
        (shutil.which("git"), "git", "git"),
    ]
    return {package: name for found, package, name in programs if not found}


def has_apt() -> bool:
    return bool(shutil.which("apt-get") and (os.geteuid() == 0 or shutil.which("sudo")))


def main(_: list[str]) -> int:
    packages = list(missing_programs())
    if not (packages and has_apt()):
        return 0
    signal.signal(signal.SIGTERM, lambda *_: None)  # cut short, apt would leave the system half set up
    as_root = [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]
    apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "--yes"]
    subprocess.call([*apt, "update"])  # one dead source fails it, and the others may still have these
    # The tests do without this one, which not every system has, but take far longer.
    shell = "chromium-headless-shell"
    if "chromium" in packages and subprocess.run(["apt-cache", "show", shell], capture_output=True).stdout:
        packages.append(shell)
    return subprocess.call([*apt, "install", "--no-install-recommends", *packages])


if __name__ == "__main__":
    run_script(main)

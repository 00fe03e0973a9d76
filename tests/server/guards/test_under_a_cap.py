"""The short form of benchmarks/limits.py, and a process that may open few files."""

import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc and sets Linux's limits")


def test_each_limit_refuses_while_a_normal_table_plays_on():
    script = Path(__file__).parents[3] / "benchmarks" / "limits.py"
    ran = subprocess.run([sys.executable, script, "--short"], capture_output=True, text=True)
    assert (ran.returncode, ran.stderr) == (0, ""), ran.stdout + ran.stderr
    assert "Sockets in all" in ran.stdout


def test_the_open_file_limit_is_raised_as_far_as_allowed_and_the_counts_stay_under_it():
    script = """if True:
        import resource
        from tablee.server.guards.open_files import Limits, fitted_to_open_files
        resource.setrlimit(resource.RLIMIT_NOFILE, (256, 1024))
        fitted = fitted_to_open_files(Limits())
        files, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
        print(fitted.sockets, fitted.sockets_in_all, fitted.connections_in_all, files)
    """
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    by_address, sockets, connections, files = map(int, ran.stdout.split())
    assert 60 < by_address < sockets < connections < files - 100
    assert files == 1024
    assert "ulimit -n" in ran.stderr

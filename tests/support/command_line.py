"""Runs the `tablee` command in the process of the test."""

import sys
from dataclasses import dataclass

import pytest

from tablee.cli import main


@dataclass
class Ran:
    status: int
    out: str
    err: str


@pytest.fixture
def command(monkeypatch, capsys, tmp_path):
    """Runs `tablee` in an empty folder. What would be a traceback is raised, and so fails the test."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "200")
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)  # Typer replaces it

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["tablee", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        return Ran(ended.value.code, *capsys.readouterr())

    return run

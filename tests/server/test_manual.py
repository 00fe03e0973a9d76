"""The manual's examples run, and its tables are complete."""

import doctest
import re
from pathlib import Path

import pytest
import typer.main
from table_client import ok

from tablee.cli.app import app_for
from tablee.server.refused import _STATUS

DOCS = Path(__file__).parents[2] / "docs"
API = (DOCS / "api.md").read_text("utf-8")


def test_the_python_examples_run():
    outcome = doctest.testfile(str(DOCS / "api.md"), module_relative=False, encoding="utf-8")
    assert outcome.attempted
    assert not outcome.failed


def test_every_route_is_listed(api):
    paths = ok(api.send("GET", "/openapi.json"))["paths"]
    served = {(method.upper(), path) for path, methods in paths.items() for method in methods}
    assert set(re.findall(r"^\| `([A-Z]+) (/\S*)`", API, re.MULTILINE)) == served


def test_every_code_is_listed_under_its_status():
    rows = re.findall(r"^\| (\d{3}) \|(.*)", API, re.MULTILINE)
    assert {code: int(status) for status, codes in rows for code in re.findall(r"`(.+?)`", codes)} == _STATUS


@pytest.mark.parametrize(("command", "page"), [("serve", "hosting.md"), ("simulate", "api.md")])
def test_every_flag_is_listed(command, page):
    params = typer.main.get_group(app_for(command)).commands[command].params
    flags = {flag for one in params for flag in one.opts if "--" in flag}
    assert flags
    assert flags <= set(re.findall(r"`(--[a-z-]+)", (DOCS / page).read_text("utf-8")))

"""The tests run on the build that they are meant to, with the versions that are pinned."""

import os
import tomllib
from importlib import import_module

import pytest
from installing import ROOT
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name


@pytest.mark.skipif(os.environ.get("TABLEE_BUILD") != "compiled", reason="scripts/test runs the compiled build")
@pytest.mark.parametrize(
    ("module", "compiled"),
    [("engine.state", True), ("games.fourberies.rules.flow", True), ("engine.match", False), ("_api", False)],
)
def test_the_rules_are_compiled_and_what_checks_input_is_not(module, compiled):
    assert import_module(f"tablee.{module}").__file__.endswith(".py") != compiled


def test_every_requirement_is_pinned_with_no_address():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    constraints = (ROOT / "scripts" / "constraints.txt").read_text("utf-8")
    assert "://" not in constraints
    pinned = dict(line.split()[0].split("==") for line in constraints.splitlines() if not line.startswith("#"))
    wanted = project["project"]["dependencies"] + project["build-system"]["requires"]
    for needed in map(Requirement, wanted + project["dependency-groups"]["dev"]):
        assert pinned[canonicalize_name(needed.name)] in needed.specifier

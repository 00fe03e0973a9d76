"""The figures and names in docs/internet.md are the server's."""

import re
from dataclasses import astuple
from pathlib import Path

from tablee.server import metrics
from tablee.server.limits import Limits

PAGE = (Path(__file__).parents[2] / "docs" / "internet.md").read_text("utf-8")


def rows(heading):
    table = PAGE[PAGE.index(f"| {heading} |") :].partition("\n\n")[0]
    return [[cell.strip().replace(",", "") for cell in line.split("|")[2:4]] for line in table.splitlines()[2:]]


def per_second(pace):
    if pace.endswith(" a second"):
        return int(pace.split()[0])
    _, _, count, unit = pace.split()
    return 1 / (int(count) * {"s": 1, "minutes": 60}[unit])


def test_the_rates_and_counts_are_those_in_force():
    rates = [(int(at_once), per_second(pace)) for at_once, pace in rows("For one address")]
    counts = [int(count) for row in rows("Held at one time") for count in row if count]
    assert (*rates, *counts) == astuple(Limits())


def test_every_metric_is_listed():
    served = {family.name for family in metrics.REGISTRY.collect() if family.name.startswith("tablee_")}
    assert {name.removesuffix("_total") for name in re.findall(r"`(tablee_\w+)`", PAGE)} == served

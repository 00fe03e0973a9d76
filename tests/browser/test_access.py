"""The audit of docs/contributing.md. TABLEE_AUDIT=full takes it through every screen."""

import os
from itertools import islice

import pytest
import tours
from audit import Audit
from dilemme_packs import write
from local_server import LocalServer

FULL = os.environ.get("TABLEE_AUDIT") == "full"
#: The short form sees a phone, and the first screens of these tours, which no deal changes.
FIRST = {"fourberies": 1, "archimage": 1, "dilemme": 1, "fursas": 2, "fuyez": 1, "around_the_table": 3, "home": 1}
FAULTY = """<html lang="en"><title>Faults</title>
<style>@media (prefers-color-scheme: dark) { p { color: #ddd } } button { outline: none }</style>
<p>Pale in the dark</p>
<button style="width: 30px; height: 30px"></button>
<div style="width: 15rem; overflow: hidden; text-align: right"><button style="height: 44px">Far right</button></div>
<div style="position: sticky; bottom: 0; height: 20rem">Dock</div>"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("access")
    with LocalServer(folder, packs=[write(folder / "tour", tours.PACK)]) as running:
        yield running


@pytest.mark.timeout(900)
@pytest.mark.parametrize(
    "tour", [tour for tour in tours.TOURS if FULL or tour.__name__ in FIRST], ids=lambda tour: tour.__name__
)
def test_nothing_stands_in_the_way(devices, server, tour):
    audit = Audit(pictures=os.environ.get("TABLEE_AUDIT_PICTURES")) if FULL else Audit(sizes=["phone"])
    for page, screen in islice(tour(devices, server), None if FULL else FIRST[tour.__name__]):
        audit.examine(page, screen)
    assert not audit.findings, "\n".join(audit.findings)


def test_the_audit_finds_planted_faults(devices):
    page, audit = devices.open(), Audit(sizes=["phone"])
    page.set_content(FAULTY)
    audit.examine(page, "faults")
    assert {tuple(finding.split(": ")[:2]) for finding in audit.findings} >= {
        ("faults, phone", "button-name"),
        ("faults, phone", "small"),
        ("faults, phone", "no visible focus"),
        ("faults, phone, dark", "color-contrast"),
        *(("faults, phone, doubled", kind) for kind in ("overflow", "cut", "swallows the screen")),
    }

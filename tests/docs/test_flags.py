"""A command's page names each of its flags."""

import re

import pytest
from manual import ROOT, tablee_command

PAGE_OF = {
    "play": "playing/terminal.md",
    "print": "playing/printing.md",
    "replay": "api.md",
    **{f"lab {study}": "lab.md" for study in ("report", "sweep", "compare", "arena")},
}


@pytest.mark.parametrize(("command", "page"), PAGE_OF.items())
def test_every_flag_is_named(command, page):
    named = set(re.findall(r"--[a-z-]+", (ROOT / "docs" / page).read_text("utf-8")))
    spellings = [{*param.opts, *param.secondary_opts} for param in tablee_command(command.split())[0].params]
    flags = [names for names in spellings if any(name.startswith("--") for name in names)]
    assert flags
    assert [names for names in flags if not names & named] == []

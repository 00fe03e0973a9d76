import json
import subprocess
import sys

import pytest


def simulate(*flags):
    command = [sys.executable, "-m", "tablee", "simulate", "fursas", "--seed", "1", "--jobs", "1", "--json", *flags]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


@pytest.mark.parametrize("bots", ["easy,easy,easy,easy", "easy,random"])
def test_simulated_evenings_follow_the_stated_habits_and_account_for_every_fursa(bots):
    report = simulate("--bots", bots, "--games", "8")
    flows = report["figures"]
    assert "4 scenes of 10 Tests" in report["note"]
    assert (flows["tests"], flows["dealt"]) == (40, len(bots.split(",")))
    gained, spent, lost = (
        sum(n for name, n in flows.items() if name.startswith(kind)) for kind in ("gained", "spent", "lost")
    )
    assert min(gained, spent, lost) > 0
    assert flows["dealt"] + gained == pytest.approx(spent + lost + flows["left"])

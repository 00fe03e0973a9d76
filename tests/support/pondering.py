"""A game whose bots report from inside their worker, and hang, die or fail there as a test's files tell them to."""

import json
import os
import time
from dataclasses import replace
from pathlib import Path

from toy_games.guess import GUESS

from tablee.engine import Move, Option
from tablee.engine.guide import Guide


def _obey(state, kind):
    folder = Path(state.setup.options["folder"])
    report = {"kind": kind, "pid": os.getpid(), "nice": os.nice(0), "numbers": state.numbers}
    with (folder / "reports").open("a") as reports:
        reports.write(json.dumps({**report, "rng": state.snapshot()["rng"]}) + "\n")
    while (folder / f"{kind}-hangs").exists():
        time.sleep(0.01)
    if (folder / f"{kind}-dies").exists():
        (folder / f"{kind}-dies").unlink()
        os._exit(1)
    if (folder / f"{kind}-fails").exists():
        raise RuntimeError("the test broke this bot")


class _Guide(Guide):
    """The search finds 2, where the rule of thumb says 1."""

    def steps_a_millisecond(self):
        _obey(self.state, "search")
        return 20.0

    def worth(self, world):
        return float(world.guesses[self.seat] == 2)


def _rule_of_thumb(state, seat, rng):
    _obey(state, "thumb")
    return Move("guess", number=1)


PONDER = replace(
    GUESS, id="ponder", options={**GUESS.options, "folder": Option(str, "")}, guide=_Guide, rule_of_thumb=_rule_of_thumb
)

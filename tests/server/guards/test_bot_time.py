import asyncio

from tablee.server.guards.bot_time import FairThinkers
from tablee.server.guards.clients import CLIENT
from tablee.server.limits import Limits


class SlowWhenHard:
    async def choose(self, match, seat, level):
        if level == "hard":
            await asyncio.Event().wait()
        return level


def test_a_search_that_waits_too_long_behind_its_own_address_goes_to_a_cheaper_level():
    async def second_thought():
        CLIENT.set("ada")
        fair = FairThinkers(SlowWhenHard(), Limits(thoughts_at_once=1), patience=0.01)
        thoughts = [asyncio.create_task(fair.choose(None, seat, "hard")) for seat in (0, 1)]
        return await thoughts[1]

    assert asyncio.run(second_thought()) == "normal"

"""An evening of the Fursas, played through the public moves alone."""

import pytest

import tablee
from tablee.games.fursas import GAME

GM, ANA, BEN = 0, 1, 2


class Evening:
    def __init__(self, match=None, *, common=0, gm=0, players=3, seed=1, **options):
        self.match = match or tablee.new_match("fursas", players, seed, options)
        for reserve, count in (("common", common), ("gm", gm)):
            if count:
                self.play(GM, "correct", reserve=reserve, count=count)

    def play(self, mover, kind, /, **args):
        self.match.play(mover, {"type": kind, **args})
        self.match.state.check_invariants()

    def refused(self, mover, kind, /, **args):
        """The reason's code. The move must change nothing, and the reason must exist in both languages."""
        return self.refusal(mover, kind, **args).code

    def refusal(self, mover, kind, /, **args):
        before = self.match.state.snapshot()
        with pytest.raises(tablee.IllegalMove) as caught:
            self.match.play(mover, {"type": kind, **args})
        assert self.match.state.snapshot() == before
        refusal = caught.value.worded_in(GAME.locales)
        assert len({refusal.code, refusal.message("en"), refusal.message("fr")}) == 3
        return refusal

    def view(self, seat=GM):
        return self.match.view(seat)

    def pending(self, seat, viewer=GM):
        return next((test for test in self.view(viewer)["pending"] if test["seat"] == seat), None)

    def declare(self, seat, **terms):
        self.play(seat, "declare", **{"base": 8, **terms})
        return self.pending(seat)["id"]

    def finish(self, seat, *faces):
        """Roll the seat's pending Test with these faces, and give the roll as the GM sees it."""
        self.play(seat, "roll", test=self.pending(seat)["id"], faces=list(faces))
        return self.last_roll

    def roll(self, seat, *faces, **terms):
        self.declare(seat, **terms)
        return self.finish(seat, *faces)

    def effect(self, kind, value=0, **where):
        self.play(GM, "effect", kind=kind, value=value, **{"name": kind, **where})
        return self.view()["effects"][-1]["id"]

    @property
    def last_roll(self):
        return self.view()["rolls"][-1]

    @property
    def pools(self):
        """The common pool, then the GM's."""
        return tuple(self.view()["pools"].values())

    @property
    def personal(self):
        return [person["personal"] for person in self.view()["people"]]

    def told(self, key, seat=None):
        return [event["args"] for event in self.match.events(seat) if event["key"] == key]

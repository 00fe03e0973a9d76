"""A campaign of Le Dilemme du Roi on a small pack, with short ways to vote and to set the table."""

import json

import pytest
from dilemme_packs import dilemma, files, in_order

from tablee import IllegalMove
from tablee.catalog.terms import terms_from_files
from tablee.engine.campaign import next_sitting
from tablee.engine.match import Heritage

RESOURCES = ["influence", "wealth", "morale", "welfare", "knowledge"]


def blanks(count, **more):
    return [dilemma(f"blank-{n}", **more) for n in range(count)]


def story(*cards, **more):
    """These cards in this order, then blank ones."""
    return files(*in_order(*cards, *blanks(40)), **more)


class Council:
    """Seat 0 takes the highest house, so it begins as Leader, and the last seat as Moderator. Markers show white."""

    def __init__(self, pack=None, players=4, seed=0, until="vote", memory=None, seats=None):
        self.terms = terms_from_files("dilemme", players, {}, json.loads(json.dumps(pack or story())))
        self.seed = seed
        self._begin(Heritage(memory or {}, seats or list(range(players))), until)

    def _begin(self, heritage, until):
        self.match = self.terms.start(self.seed, heritage)
        self.state = self.match.state
        self.state.rising = [True] * 5
        self.set_up(until)

    def set_up(self, until="vote"):
        while self.phase in ("house", "drop", "agenda") and self.phase != until:
            seat = self.match.waiting[0]
            legal = self.match.legal(seat)
            self.match.play(seat, legal[-1] if self.phase == "house" else legal[0])

    def next_reign(self, seats=None, until="vote"):
        self.finish()
        self.terms, heritage = next_sitting(self.terms, self.state.bequeath({}), seats)
        self._begin(heritage, until)

    # Moves

    def play(self, by, type, **args):
        self.match.play(by, {"type": type, **args})

    def refusal(self, by, type, **args):
        before = self.state.snapshot()
        with pytest.raises(IllegalMove) as refused:
            self.play(by, type, **args)
        assert self.state.snapshot() == before
        return refused.value

    def vote(self, script):
        """Each turn in order: "aye 2, nay 1, pass, moderate, +3, stay"."""
        for turn in script.split(", "):
            (seat,) = self.match.waiting
            word, _, power = turn.partition(" ")
            if word in ("aye", "nay"):
                self.play(seat, "vote", side=word, power=int(power))
            elif word in ("pass", "moderate"):
                self.play(seat, "pass", aim="power" if word == "pass" else "moderator")
            elif word == "stay":
                self.play(seat, "stay")
            else:
                self.play(seat, "raise", power=int(word))

    def carry(self, side="aye", by=None):
        """One house, the Leader by default, votes with a power that it is handed. The others pass."""
        by = self.state.leader if by is None else by
        self.state.houses[by].power += 1
        for _ in self.state.sitting:
            self.vote(f"{side} 1" if self.match.waiting == [by] else "pass")

    def deal(self, payer, promiser, promise, coins=2, **more):
        self.play(payer, "offer", seat=promiser, coins=coins, promise=promise, **more)
        self.play(promiser, "accept", offer=self.view()["deals"][-1]["id"])
        return self.view()["deals"][-1]["status"]

    def last_round(self, ending="died"):
        """Make the next dilemma end the reign, with no change to any screen."""
        if ending == "died":
            self.state.skulls = [False] * 10
        else:
            self.state.stability = 17 if ending == "top" else 1

    def finish(self):
        while not self.match.over:
            if self.phase == "vote":
                if not self.state.finale:
                    self.last_round()
                self.carry()
            else:
                self.match.play(self.match.waiting[0], self.match.legal(self.match.waiting[0])[0])

    def score(self, rows=(9, 9, 9, 9, 9), ending="died", **screens):
        """End the reign on these rows and screens, one value a seat. Gives each house's score."""
        self.last_round(ending)
        self.state.rows = list(rows)
        self.vote(", ".join(["pass"] * len(self.state.sitting)))
        self.state.pool = 0
        self.set(**{"coins": [10] * 5, "power": [8] * 5, **screens})
        for house in self.state.houses:
            house.coins -= 1  # which passing gives back
        self.play(self.state.moderator, "decide", side="aye")
        return self.view()["scores"]

    def set(self, **fields):
        for name, values in fields.items():
            for house, value in zip(self.state.houses, values, strict=False):
                setattr(house, name, value)

    # What can be seen

    def view(self, seat=None):
        return self.match.view(seat)

    @property
    def phase(self):
        return self.view()["phase"]

    @property
    def title(self):
        """The id of the card on the table."""
        return self.view()["card"]["title"]["en"].removeprefix("Title of ")

    def screens(self, what):
        return [self.view(seat)["you"][what] for seat in range(self.match.players)]

    def houses(self, what):
        return [house[what] for house in self.view()["houses"]]

    def track(self, resource):
        return self.view()["tracks"][RESOURCES.index(resource)]

    @property
    def stability(self):
        return self.view()["stability"]["row"]

    def told(self, key, seat=None):
        return [event["args"] for event in self.match.events(seat) if event["key"] == key]

    def moves(self, seat, *types):
        return [move.as_json() for move in self.match.legal(seat) if move.type in types]

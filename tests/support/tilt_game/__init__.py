"""A duel whose every bias is known by arithmetic. Each seat is dealt one to three charms, then strives or idles.

Seat 0 wins with a chance, in percent, of 50 + `tilt` + its strength - the other's. A seat's strength is the bonus of
each of its charms, `hoard` for each charm whatever it is, and `skill` if it strove. All are 0 unless a test sets them.
"""

from pathlib import Path
from typing import Annotated

from msgspec import Meta

from tablee.engine import Game, Move, Option, PackEntry, Result, State

STRIVE, IDLE = Move("strive"), Move("idle")


class Charm(PackEntry):
    id: str
    name: str
    bonus: Annotated[int, Meta(ge=0, le=50)] = 0


class Tilt(State):
    def start(self):
        charms = sorted(self.setup.content)
        self.charms = [[self.rng.pick(charms) for _ in range(1 + self.rng.below(3))] for _ in range(2)]
        self.strove = []
        self.ask([0])

    def legal(self, seat):
        return [STRIVE, IDLE] if self.waits_for(seat) else []

    def apply(self, seat, move):
        self.strove = [*self.strove, move == STRIVE]
        if seat == 0:
            self.ask([1])
            return
        winner = int(self.rng.below(100) >= 50 + self.setup.options["tilt"] + self.strength(0) - self.strength(1))
        self.finish(Result([winner], [10 * (seat == winner) for seat in range(2)]))

    def strength(self, seat):
        options = self.setup.options
        charms = sum(self.setup.content[charm].bonus + options["hoard"] for charm in self.charms[seat])
        return charms + options["skill"] * self.strove[seat]

    def view(self, seat):
        return self.save()

    def clone(self):
        twin = Tilt(self.setup)
        twin.copy_base(self)
        twin.charms, twin.strove = self.charms, self.strove
        return twin

    def save(self):
        return {"charms": [charms.copy() for charms in self.charms], "strove": self.strove.copy()}

    def load(self, data):
        self.charms, self.strove = data["charms"], data["strove"]


TILT = Game(
    id="tilt",
    folder=Path(__file__).parent,
    players=range(2, 3),
    state=Tilt,
    moves={"strive": {}, "idle": {}},
    options={name: Option(Annotated[int, Meta(ge=0, le=200)], 0) for name in ("tilt", "hoard", "skill")},
    read_pack=lambda reader: {charm.id: charm for _, charm in reader.entries("charms.toml", "charm", Charm)},
    rule_of_thumb=lambda state, seat, rng: STRIVE,
    guide=None,
)

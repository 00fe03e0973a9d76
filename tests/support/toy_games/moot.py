"""A campaign of two debates a match, with whispers and a pack: seats vote in turn on its motions, and trade gifts."""

from pathlib import Path

from tablee.engine import CampaignRules, Game, Move, PackEntry, Refusal, Result, State

VOTE, THANK = Move("vote"), Move("thank")
ROUNDS, MATCHES = 2, 4


class Motions(PackEntry):
    motions: list[str]


class Moot(State):
    def __init__(self, setup):
        super().__init__(setup)
        self.passed, self.present, self.gifts = [], [], []
        self.votes = 0

    def inherit(self, memory, present):
        self.passed, self.present = memory.get("passed", []), present

    def bequeath(self, memory):
        return {"passed": self.chronicle()["passed"]}

    def chronicle(self):
        return {"passed": self.passed + [self.motion()] * self.over}

    def motion(self):
        return self.setup.content.motions[len(self.passed)]

    def start(self):
        self.tell("chapter-begins")
        self.ask(self.present[:1])

    def debate(self, seat):
        done, spoken = divmod(self.votes, len(self.present))
        return done if seat in self.present[spoken:] else None

    def legal(self, seat):
        if seat not in self.present:
            return []
        gifts = [Move("give", to=other) for other in self.present if other != seat and other not in self.gifts]
        return [THANK] * (seat in self.gifts) + [VOTE] * self.waits_for(seat) + gifts

    def apply(self, seat, move):
        if move == THANK:
            self.gifts.remove(seat)
        elif move.type == "give":
            self.gifts.append(move.args["to"])
        else:
            self.votes += 1
            self.tell("has-played", seat=seat)
            if self.votes < ROUNDS * len(self.present):
                self.ask([self.present[self.votes % len(self.present)]])
            else:
                self.finish(Result(self.present[:1], [1 if n in self.present else None for n in range(self.players)]))

    def view(self, seat):
        return {**self.save(), "motion": self.motion(), "you": None if seat is None else range(self.players)[seat]}

    def clone(self):
        twin = Moot(self.setup)
        twin.copy_base(self)
        twin.load(self.save())
        return twin

    def save(self):
        return {"passed": self.passed[:], "present": self.present[:], "gifts": self.gifts[:], "votes": self.votes}

    def load(self, data):
        self.passed, self.present, self.gifts = (list(data[name]) for name in ("passed", "present", "gifts"))
        self.votes = data["votes"]


def check_pack(memory, content):
    lost = [motion for motion in memory.get("passed", []) if motion not in content.motions]
    return Refusal("motion-lost", motion=lost[0]) if lost else None


MOOT = Game(
    id="moot",
    folder=Path(__file__).parent,
    players=range(2, 5),
    state=Moot,
    moves={"vote": {}, "thank": {}, "give": {"to": int}},
    read_pack=lambda reader: reader.whole("motions.toml", Motions),
    rule_of_thumb=lambda state, seat, rng: next((move for move in state.legal(seat) if move.type != "give"), None),
    out_of_turn=True,
    whispers=True,
    undo=True,
    campaign=CampaignRules(
        lambda memory: Result([0], [1]) if len(memory.get("passed", [])) >= MATCHES else None, check_pack
    ),
)

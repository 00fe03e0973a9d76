"""A campaign with a game master and latecomers: players write lines in a book, until it holds five."""

from pathlib import Path

from tablee.engine import CampaignRules, Game, Move, Result, State

BOOK = 5


class Saga(State):
    def __init__(self, setup):
        super().__init__(setup)
        self.earlier = 0
        self.lines = []  # for each seat; None if it is absent

    def inherit(self, memory, present):
        self.earlier = sum(memory.get("lines", []))
        self.lines = [0 if seat in present else None for seat in range(self.players)]

    def bequeath(self, memory):
        before = memory.get("lines", [])
        return {"lines": [(now or 0) + sum(before[seat : seat + 1]) for seat, now in enumerate(self.lines)]}

    def admit(self, seat):
        self.lines.append(0)

    def start(self):
        self.tell("chapter-begins")
        self.tell("your-number", to=[0], number=7)
        self.ask([0])

    def legal(self, seat):
        if seat == 0:
            return [Move("close")]
        return [Move("write", text="Once")] if self.lines[seat] == 0 else []

    def refusal(self, seat, move):
        return super().refusal(seat, Move("write", text="Once") if move.type == "write" else move)

    def apply(self, seat, move):
        if seat == 0:
            self.finish(Result([], self.lines.copy()))
        else:
            self.lines[seat] += 1
            self.tell("wrote", seat=seat, text=move.args["text"])

    def view(self, seat):
        return self.save()

    def clone(self):
        twin = Saga(self.setup)
        twin.copy_base(self)
        twin.load(self.save())
        return twin

    def save(self):
        return {"earlier": self.earlier, "lines": self.lines.copy()}

    def load(self, data):
        self.earlier, self.lines = data["earlier"], list(data["lines"])


def ending(memory):
    lines = memory.get("lines", [])
    return Result([lines.index(max(lines))], lines) if sum(lines) >= BOOK else None


SAGA = Game(
    id="saga",
    folder=Path(__file__).parent,
    players=range(2, 5),
    state=Saga,
    moves={"write": {"text": str}, "close": {}},
    rule_of_thumb=lambda state, seat, rng: state.legal(seat)[0],
    out_of_turn=True,
    turn_clock=False,
    game_master=True,
    latecomers=True,
    campaign=CampaignRules(ending),
    figures=lambda state: {"lines": sum(filter(None, state.lines))},
)

"""The table during one evening. The rules that move it are in the files beside this one."""

from typing import final

from tablee.engine.state import Setup, State
from tablee.engine.values import Json, Move, Refusal
from tablee.games.fursas.rules import evening, hidden, invariants, playing, refusals, saving, suggestions, tokens, view
from tablee.games.fursas.rules.dice import Dice
from tablee.games.fursas.rules.pieces import GM, Cancellation, Effect, Participant, Test, is_private


@final
class Fursas(State):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.dice = Dice(setup.options)
        self.people: list[Participant] = []
        self.common = 0
        self.gm_pool = 0
        self.ledger: dict[str, int] = dict.fromkeys(tokens.INCOME + tokens.OUTGOINGS, 0)
        self.notes = ""
        self.past: list[Json] = []  # a summary of each earlier evening; never changed
        self.public_ids = 0
        self.private_ids = 0

        self.scene = 0
        self.scene_title = ""
        self.scene_tests = 0  # rolled in the open
        self.effects: list[Effect] = []
        self.cancellations: list[Cancellation] = []
        self.pending: list[Test] = []
        self.rolls: list[Test] = []  # the scene's latest, oldest first. Clones share them: change one through `test`

    def clone(self) -> "Fursas":
        twin = Fursas(self.setup)
        twin.copy_base(self)
        twin.people = [person.clone() for person in self.people]
        twin.common = self.common
        twin.gm_pool = self.gm_pool
        twin.ledger = self.ledger.copy()
        twin.notes = self.notes
        twin.past = self.past
        twin.public_ids = self.public_ids
        twin.private_ids = self.private_ids
        twin.scene = self.scene
        twin.scene_title = self.scene_title
        twin.scene_tests = self.scene_tests
        twin.effects = self.effects.copy()
        twin.cancellations = self.cancellations.copy()
        twin.pending = [test.clone() for test in self.pending]
        twin.rolls = self.rolls.copy()
        return twin

    def new_id(self, private: bool) -> int:
        if private:
            self.private_ids += 1
            return -self.private_ids
        self.public_ids += 1
        return self.public_ids

    def find_test(self, number: int, viewer: int) -> Test | None:
        if viewer == GM or not is_private(number):
            for test in self.pending + self.rolls:
                if test.id == number:
                    return test
        return None

    def test(self, number: int) -> Test:
        """A Test to change. A rolled one is first replaced by a copy of this table's own."""
        for place, roll in enumerate(self.rolls):
            if roll.id == number:
                self.rolls[place] = roll.clone()
                return self.rolls[place]
        test = self.find_test(number, GM)
        assert test is not None
        return test

    def pending_of(self, seat: int) -> Test | None:
        for test in self.pending:
            if test.seat == seat:
                return test
        return None

    def present_players(self) -> list[int]:
        return [seat for seat, person in enumerate(self.people) if person.present and seat != GM]

    def inherit(self, memory: Json, present: list[int]) -> None:
        saving.inherit(self, memory, present)

    def bequeath(self, memory: Json) -> Json:
        return saving.bequeath(self)

    def start(self) -> None:
        evening.start(self)

    def admit(self, seat: int) -> None:
        self.people.append(Participant())
        evening.arrive(self, seat)

    def legal(self, seat: int) -> list[Move]:
        return suggestions.legal(self, seat)

    def refusal(self, seat: int, move: Move) -> Refusal | None:
        return refusals.explain(self, seat, move)

    def apply(self, seat: int, move: Move) -> None:
        playing.apply(self, seat, move)

    def question(self, seat: int) -> int:
        """A call from the GM is a question to that player. Nothing else makes a move stale."""
        test = self.pending_of(seat)
        return -test.id if test is not None and test.called else self._asked

    def view(self, seat: int | None) -> Json:
        return view.build(self, seat)

    def redeal(self, seat: int | None) -> None:
        hidden.redeal(self, seat)

    def secrets(self, seat: int | None) -> Json:
        return hidden.secrets(self, seat)

    def check_invariants(self) -> None:
        invariants.check(self)

    def save(self) -> Json:
        return saving.save(self)

    def load(self, data: Json) -> None:
        saving.load(self, data)

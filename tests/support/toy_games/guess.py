"""An honest game: each seat is dealt a secret number, and has one secret guess at the next seat's."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta

from tablee.engine import Game, Move, Option, Refusal, Result, State

PASS = Move("pass")


class Guess(State):
    def __init__(self, setup):
        super().__init__(setup)
        self.highest = setup.options["highest"]
        self.numbers = []
        self.guesses = []  # None until the seat has played; 0 is a pass

    def start(self):
        seats = list(range(self.setup.players))
        self.numbers = [self._roll() for _ in seats]
        self.guesses = [None for _ in seats]
        for seat in seats:
            self.tell("your-number", to=[seat], reveals=True, number=self.numbers[seat])
        self.ask(seats if self.setup.options["order"] == "together" else [0])

    def legal(self, seat):
        if not self.waits_for(seat):
            return []
        return [*(Move("guess", number=number) for number in range(1, self.highest + 1)), PASS]

    def refusal(self, seat, move):
        if self.waits_for(seat) and move.args.get("number", 0) > self.highest:
            return Refusal("too-high", highest=self.highest)
        return super().refusal(seat, move)

    def apply(self, seat, move):
        self.guesses[seat] = move.args.get("number", 0)
        self.tell("has-played", seat=seat)
        if None not in self.guesses:
            self.end()
        elif self.answered(seat):
            self.ask([seat + 1])

    def end(self):
        targets = self.numbers[1:] + self.numbers[:1]
        scores = [int(guess == target) for guess, target in zip(self.guesses, targets, strict=True)]
        for seat, number in enumerate(self.numbers):
            self.tell("number-shown", reveals=True, seat=seat, number=number)
        if self.setup.options["cooperative"]:
            self.finish(Result(list(range(len(scores))) if any(scores) else [], scores, cooperative=True))
        else:
            self.finish(Result([seat for seat, score in enumerate(scores) if score == max(scores)], scores))

    def view(self, seat):
        hidden = self.hidden_from(seat)
        return {
            "played": [guess is not None for guess in self.guesses],
            "numbers": [None if other in hidden else number for other, number in enumerate(self.numbers)],
            "guesses": [None if other in hidden else guess for other, guess in enumerate(self.guesses)],
        }

    def hidden_from(self, seat):
        return [] if self.over else [other for other in range(self.setup.players) if other != seat]

    def redeal(self, seat):
        for other in self.hidden_from(seat):
            self.numbers[other] = self._roll()
            if self.guesses[other] is not None:
                self.guesses[other] = self.rng.below(self.highest + 1)

    def secrets(self, seat):
        hidden = self.hidden_from(seat)
        return {
            **{f"seat {other}'s number": self.numbers[other] for other in hidden},
            **{f"seat {other}'s guess": self.guesses[other] for other in hidden if self.guesses[other] is not None},
        }

    def check_invariants(self):
        assert all(1 <= number <= self.highest for number in self.numbers), "a number is out of range"

    def clone(self):
        twin = type(self)(self.setup)
        twin.copy_base(self)
        twin.numbers = self.numbers.copy()
        twin.guesses = self.guesses.copy()
        return twin

    def save(self):
        return {"numbers": self.numbers.copy(), "guesses": self.guesses.copy()}

    def load(self, data):
        self.numbers = list(data["numbers"])
        self.guesses = list(data["guesses"])

    def _roll(self):
        return 1 + self.rng.below(self.highest)


GUESS = Game(
    id="guess",
    folder=Path(__file__).parent,
    players=range(2, 4),
    state=Guess,
    moves={"guess": {"number": Annotated[int, Meta(ge=1, le=9)]}, "pass": {}},
    options={
        "highest": Option(Annotated[int, Meta(ge=2, le=9)], 3),
        "order": Option(Literal["turns", "together"], "turns"),
        "cooperative": Option(bool, False),
    },
)

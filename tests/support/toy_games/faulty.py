"""Two games that the conformance kit must turn down."""

from dataclasses import replace

from toy_games.guess import GUESS, Guess


class Leaky(Guess):
    def view(self, seat):
        return {**super().view(seat), "total": sum(self.numbers)}


class Stuck(Guess):
    def end(self):
        self.ask([])


LEAKY = replace(GUESS, id="leaky", state=Leaky)
STUCK = replace(GUESS, id="stuck", state=Stuck)

"""The position. The rules that move it are in the files beside this one."""

from typing import Final, final

from tablee.engine.state import Setup, State
from tablee.engine.values import Json, Move, Refusal
from tablee.games.archimage.rules import answers, flow, invariants, refusals, saving, tableaux, view
from tablee.games.archimage.rules.cards import FULL_DECK, most_players
from tablee.games.archimage.rules.names import Names
from tablee.games.archimage.rules.player import IN, Player
from tablee.games.archimage.rules.questions import OPENING

#: By number of players, then by seat.
_LEFT_OF: Final = [
    [[(seat + step) % players for step in range(1, players + 1)] for seat in range(players)]
    for players in range(most_players(FULL_DECK) + 1)
]


@final
class Archimage(State):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.names: Names = setup.content
        self.deck: int = setup.options["deck"]
        self.limit: str = setup.options["limit"]
        self.seats: list[Player] = []
        self.asking = OPENING
        self.turn = 0
        #: How the previous deal ended. It is replaced and never changed, so clones share it.
        self.last_deal: Json | None = None

        # The deal.
        self.deal = 0
        self.dealer = 0
        self.stake = 0
        self.stock: list[int] = []  # the top card is last
        self.discards: list[int] = []

        # The round, which is 0 for the opening.
        self.round = 0
        self.leader = 0
        self.due = 0  # how many cards each tableau shows by the round's end
        self.highest = 0
        self.full_raise = 0
        self.raises = 0

        # The showdown.
        self.last_call = 0  # what a caller paid in the last round
        self.accusers: list[int] = []  # seats still to be asked

    def clone(self) -> "Archimage":
        twin = Archimage(self.setup)
        twin.copy_base(self)
        twin.seats = [player.clone() for player in self.seats]
        twin.asking = self.asking
        twin.turn = self.turn
        twin.last_deal = self.last_deal
        twin.deal = self.deal
        twin.dealer = self.dealer
        twin.stake = self.stake
        twin.stock = self.stock.copy()
        twin.discards = self.discards.copy()
        twin.round = self.round
        twin.leader = self.leader
        twin.due = self.due
        twin.highest = self.highest
        twin.full_raise = self.full_raise
        twin.raises = self.raises
        twin.last_call = self.last_call
        twin.accusers = self.accusers.copy()
        return twin

    def put(self, question: str, seat: int) -> None:
        self.asking = question
        self.turn = seat
        self.ask([seat])

    def left_of(self, seat: int) -> list[int]:
        """Every seat in the order of play, ending with `seat` itself. The list is shared: do not change it."""
        return _LEFT_OF[self.players][seat]

    def still_in(self) -> list[int]:
        """From the dealer's left."""
        return [seat for seat in self.left_of(self.dealer) if self.seats[seat].status == IN]

    def contested(self) -> bool:
        """Whether several seats are still in."""
        return sum(player.status == IN for player in self.seats) > 1

    def pot(self) -> int:
        """All that was paid in this deal, this round's bets included."""
        total = 0
        for player in self.seats:
            total += player.paid + player.bet
        return total

    def score(self, seat: int) -> int:
        stack: int = self.setup.options["stack"]
        return self.seats[seat].chips - self.seats[seat].rebuys * stack

    def start(self) -> None:
        flow.start(self)

    def legal(self, seat: int) -> list[Move]:
        return answers.legal(self, seat)

    def apply(self, seat: int, move: Move) -> None:
        answers.apply(self, seat, move)

    def refusal(self, seat: int, move: Move) -> Refusal | None:
        return refusals.refusal(self, seat, move)

    def view(self, seat: int | None) -> Json:
        return view.build(self)

    def own_view(self, seat: int | None) -> Json:
        return {}

    def redeal(self, seat: int | None) -> None:
        tableaux.redeal(self)

    def secrets(self, seat: int | None) -> Json:
        return tableaux.secrets(self)

    def check_invariants(self) -> None:
        invariants.check(self)

    def save(self) -> Json:
        return saving.save(self)

    def load(self, data: Json) -> None:
        saving.load(self, data)

"""One seat's chips and cards."""

from typing import Final, final

from tablee.games.archimage.rules.cards import FLOWER, card_set, kind_of
from tablee.games.archimage.rules.ranking import strength_of

# Where a seat stands in the deal.
BROKE: Final = "broke"
INVITED: Final = "invited"  # it has cards, and has not answered the opening yet
IN: Final = "in"
SAT_OUT: Final = "sat-out"
FOLDED: Final = "folded"


@final
class Player:
    def __init__(self, chips: int) -> None:
        self.chips = chips
        self.rebuys = 0
        self.status = BROKE
        self.up: list[int] = []
        self.down: list[int] = []  # the next to be turned is last
        self.bet = 0  # in this round
        self.paid = 0  # in the deal's earlier rounds
        self.acted = False

    def clone(self) -> "Player":
        twin = Player(self.chips)
        twin.rebuys = self.rebuys
        twin.status = self.status
        twin.up = self.up.copy()
        twin.down = self.down.copy()
        twin.bet = self.bet
        twin.paid = self.paid
        twin.acted = self.acted
        return twin

    def put_in(self, amount: int) -> int:
        """Bet that much more, or all that is left. Gives what was really put in."""
        paid = min(amount, self.chips)
        self.chips -= paid
        self.bet += paid
        return paid

    def strength(self) -> int:
        return strength_of(card_set(self.up))

    def flowers(self) -> list[int]:
        return [card for card in self.up if kind_of(card) == FLOWER]

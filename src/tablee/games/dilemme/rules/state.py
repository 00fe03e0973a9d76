"""The position. The rules that move it are in the files beside this one."""

from typing import Final, final

from tablee.engine.state import Setup, State
from tablee.engine.values import Json, Move, Refusal
from tablee.games.dilemme.rules import annals, flow, hidden, inheritance, invariants, refusals, saving, setting_up, view
from tablee.games.dilemme.rules.content import Card, Content, Page
from tablee.games.dilemme.rules.menu import Menu
from tablee.games.dilemme.rules.pieces import Chronicle, Deal, Entry, House
from tablee.games.dilemme.rules.reports import Plain, Report
from tablee.games.dilemme.rules.terms import HOUSE, NOBODY, VOTE

_MORE_THAN_ANY_TURNS: Final = 10_000


@final
class Dilemme(State):
    """A field that `clone` does not copy is replaced when it changes, or grows only within the move that made it."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.content: Content = setup.content

        # Kept from reign to reign.
        self.houses: list[House] = []
        self.reigns: list[Json] = []  # those that are over
        self.king = ""
        self.finale = False
        self.tale: Entry | None = None  # the latest entry
        self.chronicles: list[list[Chronicle]] = [[], [], [], [], []]
        self.successions: list[tuple[str, int]] = []  # each with its signer
        self.keys: list[str] = []
        self.epilogue: Json | None = None

        # This reign.
        self.sitting: list[int] = []  # clockwise
        self.phase = HOUSE
        self.moment = 0  # counts the phases
        self.blind = False  # resampled: no back is read, and stand-ins are drawn
        self.rows: list[int] = []
        self.rising: list[bool] = []
        self.momentum = [False, False, False, False, False]
        self.stability = 0
        self.pool = 0
        self.leader = NOBODY
        self.moderator = NOBODY
        self.legacy: list[Report] = []  # what the past did to the set-up
        self.draft: list[int] = []  # the order in which secret agendas are picked
        self.hand: list[str] = []  # those that are left
        self.aside = ""
        self.tops: dict[str, Entry] = {}  # by arc
        self.deck: list[Card] = []  # the bottom card is last
        self.immediates: list[Card] = []
        self.skulls: list[bool] = []  # the time track
        self.time_due = False  # a dilemma is resolved, and has yet to take its space
        self.offers_made = 0

        # This round.
        self.card: Card | None = None
        self.steady = [False, False, False, False, False]
        self.extra = [0, 0]  # power that abilities add to each side
        self.verdict = ""
        self.deals: list[Deal] = []
        self.gifts: list[tuple[int, int, int]] = []  # giver, receiver, coins
        self.menu: Menu | None = None  # neither cloned nor saved

        # Its end.
        self.ending = ""
        self.scores: list[Json] = []
        self.feats: list[Report] = []  # goals completed, and what they paid
        self.next_king = ""
        self.finale_next = False
        self.crown = ""

    def clone(self) -> "Dilemme":
        twin = Dilemme(self.setup)
        twin.copy_base(self)
        twin.houses = [house.clone() for house in self.houses]
        twin.reigns = self.reigns
        twin.king = self.king
        twin.finale = self.finale
        twin.tale = self.tale
        twin.chronicles = self.chronicles.copy()
        twin.successions = self.successions
        twin.keys = self.keys
        twin.epilogue = self.epilogue
        twin.sitting = self.sitting
        twin.phase = self.phase
        twin.moment = self.moment
        twin.blind = self.blind
        twin.rows = self.rows.copy()
        twin.rising = self.rising.copy()
        twin.momentum = self.momentum.copy()
        twin.stability = self.stability
        twin.pool = self.pool
        twin.leader = self.leader
        twin.moderator = self.moderator
        twin.legacy = self.legacy.copy()
        twin.draft = self.draft
        twin.hand = self.hand
        twin.aside = self.aside
        twin.tops = self.tops
        twin.deck = self.deck.copy()
        twin.immediates = self.immediates.copy()
        twin.skulls = self.skulls.copy()
        twin.time_due = self.time_due
        twin.offers_made = self.offers_made
        twin.card = self.card
        twin.steady = self.steady.copy()
        twin.extra = self.extra.copy()
        twin.verdict = self.verdict
        twin.deals = self.deals.copy()
        twin.gifts = self.gifts.copy()
        twin.ending = self.ending
        twin.scores = self.scores
        twin.feats = self.feats
        twin.next_king = self.next_king
        twin.finale_next = self.finale_next
        twin.crown = self.crown
        return twin

    # What the rules share.

    @property
    def reign(self) -> int:
        return len(self.reigns) + 1

    def king_of(self, reign: int) -> str:
        return self.king if reign == self.reign else str(self.reigns[reign - 1]["king"])

    def sworn_in(self) -> list[int]:
        """Every seat that has a house, present or not."""
        return [seat for seat, house in enumerate(self.houses) if house.banner is not None]

    def left_of(self, seat: int) -> int:
        """The next house clockwise."""
        while True:
            seat = (seat + 1) % len(self.houses)
            if self.houses[seat].present:
                return seat

    def put(self, phase: str, seats: list[int]) -> None:
        self.phase = phase
        self.moment += 1
        self.ask(seats)

    def enter(self, page: Page, signer: int, outcome: int) -> Entry:
        entry = self.tale = Entry(self.tale, page, self.reign, signer, outcome)
        return entry

    def clear_round(self) -> None:
        for house in self.houses:
            house.end_round()
        self.steady = [False, False, False, False, False]
        self.extra = [0, 0]
        self.verdict = ""
        self.deals = []
        self.gifts = []

    def reveal(self, key: str, args: Json) -> None:
        if self.heard:
            self.tell(key, reveals=True, **args)

    def report(self, key: str, args: Json, effects: list[Report]) -> None:
        self.keep(Plain(key, args), effects)

    def keep(self, report: Report, effects: list[Report]) -> None:
        """Tell everyone, and keep it for whoever looks at the board later."""
        effects.append(report)
        if self.heard:
            self.reveal(report.key, report.args())

    # What the engine calls.

    def inherit(self, memory: Json, present: list[int]) -> None:
        inheritance.recall(self, memory)
        self.sitting = present
        for seat in present:
            self.houses[seat].present = True

    def bequeath(self, memory: Json) -> Json:
        return inheritance.bequeath(self)

    def start(self) -> None:
        setting_up.start(self)

    def legal(self, seat: int) -> list[Move]:
        return flow.legal(self, seat)

    def apply(self, seat: int, move: Move) -> None:
        flow.apply(self, seat, move)

    def refusal(self, seat: int, move: Move) -> Refusal | None:
        return refusals.refusal(self, seat, move)

    def question(self, seat: int) -> int:
        """Others' turns in a vote leave it alone, so that a deal that crosses one on the wire still stands."""
        return self.moment * _MORE_THAN_ANY_TURNS + self.houses[seat].turns

    def debate(self, seat: int) -> int | None:
        house = self.houses[seat]
        return self.moment if self.phase == VOTE and house.present and house.stance == "" else None

    def view(self, seat: int | None) -> Json:
        return view.build(self, seat)

    def own_view(self, seat: int | None) -> Json:
        return view.own(self, seat)

    def chronicle(self) -> Json | None:
        return annals.chronicle(self)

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

"""What lies on the table."""

from typing import Final, final

from tablee.engine.values import Json
from tablee.games.dilemme.rules.content import Banner, Card, Envelope, Goal, Page
from tablee.games.dilemme.rules.reports import Report
from tablee.games.dilemme.rules.terms import AYE, DILEMMA, NAY, NOBODY, TALLIES

_NO_TALLY: Final = [0] * len(TALLIES)


@final
class House:
    def __init__(self) -> None:
        # Kept from reign to reign. `ticks` and `earned` are replaced and never changed, so clones share them.
        self.banner: Banner | None = None
        self.prestige = 0
        self.crave = 0
        self.ticks: dict[str, int] = {}
        self.earned: list[str] = []
        #: In a resampled position: its goals are unknown.
        self.veiled = False

        # This reign.
        self.present = False
        self.power = 0
        self.coins = 0
        #: How much more it holds than the table can count: its bonuses, of which only it is told.
        self.unseen_power = 0
        self.unseen_coins = 0
        self.agenda = ""
        #: Resource and sign. Replaced, never changed.
        self.open_agendas: list[tuple[int, int]] = []
        self.tally = _NO_TALLY.copy()

        # This round.
        self.stance = ""
        self.stake = 0
        self.turns = 0
        self.dealings = 0
        self.bid: int | None = None

        # What it has been paid to do in this round.
        self.sworn_stance = ""  # a side, or "pass"
        self.sworn_stake = 0
        self.sworn_to_hold = False
        self.sworn_tie = ""
        self.sworn_favourite = NOBODY

    @property
    def voted(self) -> bool:
        return self.stance == AYE or self.stance == NAY  # compiled, this builds no tuple

    @property
    def passed(self) -> bool:
        return self.stance != "" and not self.voted

    def bonuses(self) -> list[Goal]:
        """Its completed achievements, which may bring coins or power to each reign."""
        return [] if self.banner is None else [goal for goal in self.banner.achievements if goal.key in self.earned]

    def end_round(self) -> None:
        self.stance = self.sworn_stance = self.sworn_tie = ""
        self.stake = self.turns = self.dealings = self.sworn_stake = 0
        self.sworn_to_hold = False
        self.sworn_favourite = NOBODY

    def clone(self) -> "House":
        twin = House()
        twin.banner = self.banner
        twin.prestige = self.prestige
        twin.crave = self.crave
        twin.ticks = self.ticks
        twin.earned = self.earned
        twin.veiled = self.veiled
        twin.present = self.present
        twin.power = self.power
        twin.coins = self.coins
        twin.unseen_power = self.unseen_power
        twin.unseen_coins = self.unseen_coins
        twin.agenda = self.agenda
        twin.open_agendas = self.open_agendas
        twin.tally = self.tally.copy()
        twin.stance = self.stance
        twin.stake = self.stake
        twin.turns = self.turns
        twin.dealings = self.dealings
        twin.bid = self.bid
        twin.sworn_stance = self.sworn_stance
        twin.sworn_stake = self.sworn_stake
        twin.sworn_to_hold = self.sworn_to_hold
        twin.sworn_tie = self.sworn_tie
        twin.sworn_favourite = self.sworn_favourite
        return twin


@final
class Chronicle:
    """Never changed: its age follows from the reign in which it was signed."""

    def __init__(self, sign: int, signer: int, reign: int, title: Json) -> None:
        self.sign = sign
        self.signer = signer
        self.reign = reign
        self.title = title


@final
class Deal:
    """Never changed: `now` gives the one that replaces it."""

    def __init__(self, id: int, payer: int, promiser: int, coins: int, promise: str, power: int, status: str) -> None:
        self.id = id
        self.payer = payer
        self.promiser = promiser
        self.coins = coins
        self.promise = promise
        self.power = power
        self.status = status

    def now(self, status: str) -> "Deal":
        return Deal(self.id, self.payer, self.promiser, self.coins, self.promise, self.power, status)


@final
class Entry:
    """A card that was decided, or an envelope that was opened. It never changes once its effects are applied.

    Each leads back to the one before, so an entry is also the whole story as it stood then.
    """

    def __init__(self, before: "Entry | None", page: Page, reign: int, signer: int, outcome: int) -> None:
        self.before = before
        self.page = page
        self.reign = reign
        self.signer = signer
        self.outcome = outcome
        self.ayes = 0
        self.nays = 0
        #: Resolved in a resampled position, with no look at its back.
        self.guessed = False
        self.effects: list[Report] = []
        self.ended_arcs: list[str] = [] if before is None else before.ended_arcs
        if isinstance(page, Envelope) and page.ending and page.arc not in self.ended_arcs:
            self.ended_arcs = [*self.ended_arcs, page.arc]

    @property
    def is_dilemma(self) -> bool:
        page = self.page
        return isinstance(page, Card) and page.kind == DILEMMA

    @property
    def is_ending(self) -> bool:
        page = self.page
        return isinstance(page, Envelope) and page.ending


def in_order(tale: Entry | None) -> list[Entry]:
    entries = []
    while tale is not None:
        entries.append(tale)
        tale = tale.before
    entries.reverse()
    return entries

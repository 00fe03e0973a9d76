"""How `hard` imagines a reign: three rounds among houses that count coins, court the Moderator and want that token."""

from typing import Final, cast, final

from tablee.engine.guide import Guide
from tablee.engine.rng import Rng
from tablee.engine.state import State
from tablee.engine.values import Move
from tablee.games.dilemme.judgement import ambition, bargaining, candidates, easy, outlook, suspicions, voting
from tablee.games.dilemme.judgement.deliberation import NO_WHIM, WHIMS, Deliberation
from tablee.games.dilemme.judgement.tempers import CANNY, SHREWD, Temper
from tablee.games.dilemme.rules import deals, steps
from tablee.games.dilemme.rules.content import Condition
from tablee.games.dilemme.rules.pieces import Deal
from tablee.games.dilemme.rules.state import Dilemme
from tablee.games.dilemme.rules.terms import AYE, NAY, TIE, TIE_AYE, VOTE

#: Beyond it, a guess at the end is as true as playing on, and far steadier.
_HORIZON: Final = 3
#: Of the rivals that save their power.
_PERCENT_SHREWD: Final = 25
_NO_WISHES: Final[list[Condition]] = []
# What a whim is about.
_STAKING: Final = 0
_MODERATING: Final = 1
_BRIBING: Final = 2
_JUDGING: Final = 3
_MATTERS: Final = 4


@final
class Statesman(Guide):
    def __init__(self, game: Dilemme, seat: int) -> None:
        super().__init__(game, seat)
        self._game = game
        odds = suspicions.odds_from_votes(game)
        suspicions.weigh_the_draft(game, odds)
        self._suspects = suspicions.suspects(game, seat, odds)
        self._percent_thrifty = [suspicions.percent_thrifty(house) for house in game.houses]
        self._wishes = outlook.wishes_of(game, seat)
        self._pay = _pay_for_passing(game)
        #: None for a house that plays as `easy` does.
        self._tempers: list[Temper | None] = [SHREWD for _ in game.houses]
        # Drawn once a world, so that every move meets the same ones.
        self._whims = list(range(WHIMS))
        self._deliberation: Deliberation | None = None

    def steps_a_millisecond(self) -> float:
        return 250.0

    def favourite(self, usual: Move) -> Move:
        game, seat = self._game, self.seat
        if usual.type in ("accept", "decline"):
            deal = next(deal for deal in game.deals if deal.id == usual.args["offer"])
            return self._weighed_by(game, seat).answer(deal, SHREWD, NO_WHIM)
        if usual.type == "withdraw" or not game.waits_for(seat):
            return usual
        if game.phase == VOTE:
            return self._weighed_by(game, seat).take_turn(seat, SHREWD, NO_WHIM, NO_WHIM)
        return self._weighed_by(game, seat).break_tie(seat, SHREWD, NO_WHIM) if game.phase == TIE else usual

    def candidates(self, favourite: Move, rng: Rng) -> list[Move]:
        return candidates.beside(self._game, self.seat, favourite)

    def speaks_out_of_turn(self, favourite: Move) -> bool:
        """It weighs its own offers on its turn. In a tie it gets none, and makes `easy`'s if that pays."""
        if favourite.type != "offer":
            return True
        game, side = self._game, AYE if favourite.args["promise"] == TIE_AYE else NAY
        if game.phase != TIE:
            return False
        return self._weighed_by(game, self.seat).bribe_pays(self.seat, side, favourite.args["coins"])

    def searches_out_of_turn(self) -> bool:
        return True

    def imagine(self, world: State, rng: Rng) -> None:
        game = cast(Dilemme, world)
        suspicions.make_likelier(game, self.seat, self._suspects, rng)
        rng.shuffle(self._whims)
        for seat in game.sitting:
            if seat != self.seat:
                thrifty = rng.below(100) < self._percent_thrifty[seat]
                self._tempers[seat] = None if not thrifty else SHREWD if rng.below(100) < _PERCENT_SHREWD else CANNY

    def habit(self, world: State, seat: int, rng: Rng) -> Move:
        """Offers are made and answered first. A house makes one a round at most, so an imagined vote always ends."""
        game = cast(Dilemme, world)
        voting_now = game.phase == VOTE
        if not voting_now and game.phase != TIE:
            return easy.other_answer(game, seat, rng)
        if voting_now:
            self._perhaps_offer(game, seat, rng)
        else:
            for suitor in game.sitting:
                if suitor != seat:
                    self._perhaps_offer(game, suitor, rng)
        for deal in game.deals:
            if deal.status == deals.OPEN:
                game.apply(deal.promiser, self._answer(game, deal))
        temper, weighed = self._tempers[seat], self._weighed_by(game, seat)
        if temper is None:
            lean = weighed.lean(seat)
            return voting.take_turn(game, seat, lean) if voting_now else voting.break_tie(game, seat, lean)
        if voting_now:
            whim, second_whim = self._whim(game, seat, _STAKING), self._whim(game, seat, _MODERATING)
            return weighed.take_turn(seat, temper, whim, second_whim)
        return weighed.break_tie(seat, temper, self._whim(game, seat, _JUDGING))

    def _perhaps_offer(self, game: Dilemme, seat: int, rng: Rng) -> None:
        temper = self._tempers[seat]
        if temper is not None:
            percent = temper.percent_bribing  # whoever bribes at all always tries the Moderator
            if percent == 0 or (game.phase == VOTE and self._whim(game, seat, _BRIBING) >= percent):
                return
        offer = bargaining.make_offer(game, seat, self._weighed_by(game, seat).lean(seat), rng)
        if offer is not None:
            game.apply(seat, offer)

    def _answer(self, game: Dilemme, deal: Deal) -> Move:
        seat = deal.promiser
        temper, weighed = self._tempers[seat], self._weighed_by(game, seat)
        if temper is None:
            return bargaining.answer(game, deal, weighed.lean(seat))
        return weighed.answer(deal, temper, self._whim(game, seat, _JUDGING))

    def _whim(self, game: Dilemme, seat: int, matter: int) -> int:
        return self._whims[((len(game.skulls) * len(game.houses) + seat) * _MATTERS + matter) % WHIMS]

    def _weighed_by(self, game: Dilemme, seat: int) -> Deliberation:
        """The markers stand still during a vote, so its sides are worked out once."""
        weighed = self._deliberation
        if weighed is None or weighed.game is not game or weighed.round != len(game.skulls):
            weighed = self._deliberation = Deliberation(game, self._pay)
        weighed.wishes = self._wishes if seat == self.seat else _NO_WISHES
        return weighed

    def far_enough(self, world: State) -> bool:
        """The finale is played out, since the whole campaign hangs on its last row of stability."""
        game = cast(Dilemme, world)
        return not game.finale and (game.ending != "" or len(game.skulls) >= len(self._game.skulls) + _HORIZON)

    def worth(self, world: State) -> float:
        """It may end the world's reign, which is of no further use."""
        game = cast(Dilemme, world)
        return ambition.worth(game, self.seat) if game.finale else ambition.worth_by_chances(game, self.seat)


def _pay_for_passing(game: Dilemme) -> int:
    coins = 1
    for _, ability in steps.active_abilities(game, "settling"):
        coins += sum([step.amount for step in ability if step.kind == "coins" and step.to == "passers"])
    return coins

"""How players are imagined to play. Some count chips, as `easy` does. Others weigh them by a `Standing`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from tablee.engine.rng import Rng
from tablee.engine.values import Move
from tablee.games.archimage.judgement import easy
from tablee.games.archimage.judgement.glance import Glance
from tablee.games.archimage.judgement.standing import Standing, scores_of
from tablee.games.archimage.rules import answers, betting, flow, questions, tableaux
from tablee.games.archimage.rules.cards import card_set
from tablee.games.archimage.rules.player import IN
from tablee.games.archimage.rules.ranking import strength_of

if TYPE_CHECKING:
    from tablee.games.archimage.rules.state import Archimage


#: The chance to win the match from which a deal is not worth its risk.
_SAFE: Final = 0.8
#: What a bet adds to one's chance for each rival beyond the first, since it drives some out.
_NERVE_A_RIVAL: Final = 0.08
#: A raise meets someone who has shown that they will stay.
_RAISE_CAUTION: Final = 0.15
#: Who calls may have to pay again, or fold, before the showdown.
_CHANCE_KEPT: Final = 0.85


@final
class Habits:
    """Those of one imagined world."""

    def __init__(self, standing: Standing, for_the_match: list[bool], glance: Glance) -> None:
        self._standing = standing
        self._for_the_match = for_the_match
        self._glance = glance

    def move(self, game: Archimage, seat: int, rng: Rng) -> Move:
        if game.asking == questions.BETTING:
            move = self._bet_for_the_match(game, seat, rng) if self._for_the_match[seat] else self._bet(game, seat, rng)
            return sacrifice_or(game, seat, move) if move is questions.FOLD else move
        if game.asking == questions.MATCHING:
            return questions.MATCH if self._enters(game, seat) else questions.SIT_OUT
        if game.asking == questions.LEADING:
            ahead = _edge(game, self._glance.chances(game, seat)[seat]) > 0
            return questions.LEAD[1 if ahead else flow.lead_choices(game)[-1]]
        if game.asking == questions.LAST_CARD:
            return sacrifice_or(game, seat, questions.TURN)
        return easy.rule_of_thumb(game, seat, rng)

    def _enters(self, game: Archimage, seat: int) -> bool:
        if self._for_the_match[seat]:
            scores = [game.score(other) + player.bet for other, player in enumerate(game.seats)]
            # At a larger table the others play this deal all the same.
            left = self._standing.deals - game.deal + int(game.players > 2)
            if self._standing.chance(scores, seat, left, game.dealer) > _SAFE:
                return False
        even_shares = self._glance.chances(game, seat)[seat] * (len(game.still_in()) + 1)
        return even_shares >= easy.entry_wanted(game, seat)

    def _bet(self, game: Archimage, seat: int, rng: Rng) -> Move:
        chance = self._glance.chances(game, seat)[seat]
        wager = easy.wager_on(game, seat, _edge(game, chance), rng) if may_wager(game, seat) else None
        if wager is not None:
            return wager
        owed = betting.to_call(game, seat)
        if not owed:
            return questions.CHECK
        return questions.CALL if chance * (within_reach(game, seat, owed) + owed) >= owed else questions.FOLD

    def _bet_for_the_match(self, game: Archimage, seat: int, rng: Rng) -> Move:
        """It weighs each move as if the deal were a duel with the likeliest rival, with no further bet."""
        chances = self._glance.chances(game, seat)
        chance, rival = chances[seat], likeliest_rival(game, seat, chances)
        owed = betting.to_call(game, seat)
        kept = _CHANCE_KEPT if game.round < flow.ROUNDS else 1.0
        staying = self._duel(game, seat, rival, game.highest, chance * kept)
        folding = self._duel(game, seat, rival, 0, 0.0) if owed else staying
        if chance > 0 and may_wager(game, seat):
            amount = easy.allowed_share(game, seat, 1.0)
            nerve = _NERVE_A_RIVAL * (len(game.still_in()) - 2) - (_RAISE_CAUTION if owed else 0.0)
            if self._duel(game, seat, rival, amount, min(1.0, chance + nerve)) > max(staying, folding):
                return answers.wager(game, amount)
            wager = easy.wager_on(game, seat, _edge(game, chance), rng) if staying >= folding else None
            if wager is not None:
                return wager
        if not owed:
            return questions.CHECK
        return questions.CALL if staying >= folding else questions.FOLD

    def _duel(self, game: Archimage, seat: int, rival: int, level: int, chance: float) -> float:
        """The worth of a showdown, once both have brought their bets up to `level`."""
        own, other = game.seats[seat], game.seats[rival]
        level = min(level, own.bet + own.chips, max(game.highest, other.bet + other.chips))
        added, answered = max(0, level - own.bet), max(0, min(level - other.bet, other.chips))
        pot = game.pot() + added + answered
        left = self._standing.deals - game.deal
        scores = scores_of(game)
        scores[seat] -= added
        scores[rival] += pot - answered
        lost = self._standing.worth(scores, seat, left, game.dealer)
        prize = within_reach(game, seat, added) + added + answered
        scores[seat] += prize
        scores[rival] -= prize
        return lost + chance * (self._standing.worth(scores, seat, left, game.dealer) - lost) if chance else lost


def may_wager(game: Archimage, seat: int) -> bool:
    """Once every card is turned, no bot bets: the table would miss its showdown."""
    return not betting.raise_barred(game, seat) and not easy.all_turned(game)


def _edge(game: Archimage, chance: float) -> float:
    even = 1 / len(game.still_in())
    return (chance - even) / (1 - even)


def likeliest_rival(game: Archimage, seat: int, chances: list[float]) -> int:
    rival = -1
    for other, player in enumerate(game.seats):
        if other != seat and player.status == IN and (rival < 0 or chances[other] > chances[rival]):
            rival = other
    return rival


def within_reach(game: Archimage, seat: int, added: int) -> int:
    """How much of the pot as it stands the seat could win, if it put in that much more."""
    own = game.seats[seat].paid + game.seats[seat].bet + added
    reach = 0
    for player in game.seats:
        reach += min(own, player.paid + player.bet)
    return reach


def sacrifice_or(game: Archimage, seat: int, otherwise: Move) -> Move:
    idle = idle_flowers(game, seat)
    return questions.SACRIFICE[idle[0]] if idle else otherwise


def idle_flowers(game: Archimage, seat: int) -> list[int]:
    """Those that may go, and are part of no combination."""
    held = card_set(game.seats[seat].up)
    flowers = tableaux.may_sacrifice(game, seat)
    return [flower for flower in flowers if strength_of(held) == strength_of(held & ~(1 << flower))]

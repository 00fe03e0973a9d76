"""The bots at a terminal's table."""

from random import Random

from tablee.bots import make_bot
from tablee.bots.hints import hint_level
from tablee.engine import Move
from tablee.engine.match import Match, branch, seen_by, terms_of


class Rivals:
    def __init__(self, levels: dict[int, str], seed: int) -> None:
        self.levels = levels
        self._seed = seed
        self._blindfold = Random(f"bots/{seed}")
        self._bots = {seat: make_bot(level, self._blindfold.getrandbits(64)) for seat, level in levels.items()}

    def hint(self, match: Match, seat: int) -> Move:
        """For a seat that is waited for. Its chance is its own, so asking changes nothing that the bots then play."""
        blindfold = Random(f"hint/{self._seed}/{len(match.events(seat))}")
        bot = make_bot(hint_level(terms_of(match).game), blindfold.getrandbits(64))
        move = bot.choose(seen_by(match, seat, blindfold), seat)
        assert move is not None
        return move

    def play_one(self, match: Match, held: bool) -> bool:
        """False if none has a move to make. A bot that is `held` plays only what leaves its question open."""
        waiting = match.waiting
        others = [seat for seat in self._bots if seat not in waiting] if terms_of(match).game.out_of_turn else []
        # Those who speak out of turn go first, or the seat in turn would shut them out.
        for seat in [*others, *(seat for seat in waiting if seat in self._bots)]:
            move = self._bots[seat].choose(seen_by(match, seat, self._blindfold), seat)
            if move is None or match.state.refusal(seat, move) is not None:
                continue
            if held:
                trial = branch(match)
                trial.play(seat, move)
                if trial.state.question(seat) != match.state.question(seat):
                    continue
            match.play(seat, move)
            return True
        return False

"""What the bots know of this game. Without it, `easy` plays at random, and so do the rivals that a search imagines."""

from typing import Any

from tablee.engine import Guide, Move, Rng

from .rules import Rules


def rule_of_thumb(game: Rules, seat: int, rng: Rng) -> Move:
    """The `easy` bot bids about what the stall is worth to it."""
    worth = game.points(game.stall) + game.setup.options["craving"] * (game.cravings[seat] in game.stall)
    aim = worth + rng.below(3) - 1
    return Move("bid", card=min(game.hands[seat], key=lambda card: abs(card - aim)))


class Judgement(Guide):
    """`normal` and `hard` try each bid in many imagined games, where all play as `easy` does."""

    def habit(self, world: Any, seat: int, rng: Rng) -> Move:
        return rule_of_thumb(world, seat, rng)

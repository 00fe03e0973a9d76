"""A game's judgement, as the search uses it."""

from collections.abc import Callable

from mypy_extensions import mypyc_attr

from tablee.engine.rng import Rng
from tablee.engine.state import State
from tablee.engine.values import Move, win_share


@mypyc_attr(allow_interpreted_subclasses=True)
class Guide:
    """Made for one decision of one seat, from a resampled state. As it is, it plays any game at random to its end."""

    def __init__(self, state: State, seat: int) -> None:
        self.state = state
        self.seat = seat

    def suited_to(self, milliseconds: float) -> "Guide":
        """The guide to search with for that long: this one, unless the time affords a dearer way to judge."""
        return self

    def steps_a_millisecond(self) -> float:
        """How many moves the search imagines in that time. It turns a level's time into a count, so seeds repeat."""
        return 100.0

    def prepare(self, milliseconds: float, consult: Callable[[State, int, float], Move | None], rng: Rng) -> None:
        """Told the level's time, before the race. More worlds soon stop helping: a better guess at rivals may.

        `consult(world, seat, milliseconds)` is what a search of that length plays there. It comes out of the time.
        """

    def favourite(self, usual: Move) -> Move:
        """The move to play unless the race finds a better one. `usual` is the rule of thumb's."""
        return usual

    def candidates(self, favourite: Move, rng: Rng) -> list[Move]:
        """The legal moves that are worth trying. The `favourite` is tried in any case."""
        return self.state.legal(self.seat)

    def speaks_out_of_turn(self, favourite: Move) -> bool:
        """Whether to say anything, when the seat is not waited for and the rule of thumb would play `favourite`."""
        return True

    def searches_out_of_turn(self) -> bool:
        """Whether `favourite` then races the `candidates`. Otherwise it is played as it is."""
        return False

    def imagine(self, world: State, rng: Rng) -> None:
        """Make a world that was just dealt more likely, given what the seat has seen."""

    def habit(self, world: State, seat: int, rng: Rng) -> Move:
        """What a seat that is waited for does in an imagined world. It must not use what that seat cannot know."""
        return rng.pick(world.legal(seat))

    def far_enough(self, world: State) -> bool:
        """Whether to stop imagining before the end, and trust `worth`."""
        return False

    def worth(self, world: State) -> float:
        """How good the world is for the seat. Any scale will do."""
        return 0.0 if world.result is None else win_share(world.result, self.seat)

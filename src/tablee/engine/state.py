"""A position and the rules that move it. Each game subclasses `State`."""

from random import Random
from typing import Any, final

from mypy_extensions import mypyc_attr

from tablee.engine.rng import Rng
from tablee.engine.values import Event, Json, Move, Refusal, Result


@final
class Setup:
    """What stays the same through a match. `content` is what the game read from its pack."""

    def __init__(self, players: int, options: Json, content: Any) -> None:
        self.players = players
        self.options = options
        self.content = content


@mypyc_attr(allow_interpreted_subclasses=True)
class State:
    """A small mutable position. Nothing here is checked: `Match` does that.

    The constructor makes an empty table. `start`, `load` or `clone` then fills it.
    """

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        #: The seats so far. `setup.players` is how many there were at the start.
        self.players = setup.players
        self.rng = Rng(0, 0, 0, 1)
        self.result: Result | None = None
        self._waiting: list[int] = []
        self._asked = 0
        self._log: list[Event] | None = None

    # What every game writes.

    def start(self) -> None:
        """Deal the game, and ask its first question."""
        raise NotImplementedError

    def legal(self, seat: int) -> list[Move]:
        """A new list of the moves that `seat` may play now."""
        raise NotImplementedError

    def apply(self, seat: int, move: Move) -> None:
        """Play a move that `refusal` accepts, and all that follows until the next question."""
        raise NotImplementedError

    def view(self, seat: int | None) -> Json:
        """Build what `seat` may see, as new JSON data. None is a spectator."""
        raise NotImplementedError

    def clone(self) -> "State":
        """An independent copy. `copy_base` copies the part that this class holds."""
        raise NotImplementedError

    def save(self) -> Json:
        """The game's own fields, as new JSON data."""
        raise NotImplementedError

    def load(self, data: Json) -> None:
        """Take the fields that `save` gave, in this release or an earlier one."""
        raise NotImplementedError

    # What a game writes if it has secrets, free amounts, side questions or a clock.

    def redeal(self, seat: int | None) -> None:
        """Deal anew, with `self.rng`, all that `seat` cannot know. Sort before shuffling, so that no trace stays."""

    def secrets(self, seat: int | None) -> Json:
        """By name, each thing that `seat` cannot know and that could be otherwise. The conformance kit reads it."""
        return {}

    def own_view(self, seat: int | None) -> Json | None:
        """The fields of `view` that differ between readers, under the same names for all. None is the whole of it.

        A server then builds the rest once for everyone.
        """
        return None

    def check_invariants(self) -> None:
        """Raise AssertionError if the position is impossible. The conformance kit calls it after each move."""

    def refusal(self, seat: int, move: Move) -> Refusal | None:
        """Why a well-formed move cannot be played, or None if it can."""
        legal = self.legal(seat)
        if move in legal:
            return None
        return Refusal("move-not-allowed") if legal else Refusal("not-your-turn")

    def question(self, seat: int) -> int:
        """A number that changes when the question that `seat` faces is replaced."""
        return self._asked

    def wake_in(self) -> int | None:
        """Milliseconds until something happens by itself."""
        return None

    def elapse(self, milliseconds: int) -> None:
        """Let time pass."""

    def duration(self, seat: int, move: Move) -> int:
        """Milliseconds that a person usually takes over this move. Bots take as long, where time counts."""
        return 0

    def debate(self, seat: int) -> int | None:
        """A number for the debate in which `seat` has yet to speak. At a table, bots leave a person time for it."""
        return None

    # What a game writes if people come late, or if it has campaigns.

    def admit(self, seat: int) -> None:
        """Make room for a seat that was just added. `self.players` already counts it."""

    def inherit(self, memory: Json, present: list[int]) -> None:
        """Called before `start` in a campaign, with an empty memory at first. Keep what is needed in saved fields."""

    def bequeath(self, memory: Json) -> Json:
        """The campaign's memory after this match, which is over, given a copy of that before it."""
        return memory

    def chronicle(self) -> Json | None:
        """The campaign's story so far, as anyone may read it. It is asked for apart, being too long for a view."""
        return None

    # What rules call.

    def ask(self, seats: list[int]) -> None:
        """Open a new question, and wait for these seats."""
        self._asked += 1
        self._waiting = seats

    def answered(self, seat: int) -> bool:
        """Stop waiting for `seat`. True if nobody is waited for any more."""
        if seat in self._waiting:
            self._waiting.remove(seat)
        return not self._waiting

    def waits_for(self, seat: int | None) -> bool:
        return seat in self._waiting

    def first_waited(self) -> int:
        """The first seat that is waited for, or -1."""
        return self._waiting[0] if self._waiting else -1

    def finish(self, result: Result) -> None:
        self.ask([])
        self.result = result

    @property
    def heard(self) -> bool:
        """Whether anyone listens. Test it before `tell`, so that simulations build no events."""
        return self._log is not None

    def tell(self, key: str, /, *, to: list[int] | None = None, reveals: bool = False, **args: str | int) -> None:
        """Tell the seats in `to`, or everyone. `reveals` marks what someone could not know before."""
        if self._log is not None:
            self._log.append(Event(key, args, to, reveals))

    def copy_base(self, original: "State") -> None:
        self.rng = original.rng.clone()
        self.players = original.players
        self.result = original.result
        self._waiting = original._waiting.copy()
        self._asked = original._asked

    # What players, bots and the server call.

    @property
    def over(self) -> bool:
        return self.result is not None

    @property
    def waiting(self) -> list[int]:
        return self._waiting.copy()

    @property
    def deadline(self) -> float | None:
        milliseconds = self.wake_in()
        return None if milliseconds is None else milliseconds / 1000

    def advance(self, seconds: float) -> None:
        self.elapse(round(seconds * 1000))

    def resample(self, seat: int | None, rng: Random) -> "State":
        """A copy in which all that `seat` cannot know is dealt anew, future chance included."""
        twin = self.clone()
        twin.rng = Rng.seeded(rng.getrandbits(128))
        twin.redeal(seat)
        return twin

    def snapshot(self) -> Json:
        return {
            "rng": self.rng.words(),
            "players": self.players,
            "asked": self._asked,
            "waiting": self._waiting.copy(),
            "result": None if self.result is None else self.result.as_json(),
            "position": self.save(),
        }

    def restore(self, snapshot: Json) -> None:
        self.rng = Rng(*snapshot["rng"])
        self.players = snapshot.get("players", self.setup.players)
        self._asked = snapshot["asked"]
        self._waiting = list(snapshot["waiting"])
        self.result = None if snapshot["result"] is None else Result.from_json(snapshot["result"])
        self.load(snapshot["position"])

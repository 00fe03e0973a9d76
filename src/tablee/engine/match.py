"""A match: a state, with checks, the log and the record. Never compiled, since it must check what it is given."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from random import Random
from typing import Any, Final

from tablee.engine.errors import BadInput, IllegalMove, quoted
from tablee.engine.game import Game
from tablee.engine.inputs import is_whole, well_formed
from tablee.engine.pack import Pack
from tablee.engine.rng import Rng
from tablee.engine.state import Setup, State
from tablee.engine.undo import revealed
from tablee.engine.values import Event, Json, Move, Result, copy_json

RECORD_FORMAT: Final = 1
_MOST_SECONDS: Final = 10**12  # beyond this, a float in a record would lose milliseconds


@dataclass(frozen=True)
class Heritage:
    """What a match of a campaign starts from: the campaign's memory, and the seats that are present."""

    memory: Json
    present: list[int]


@dataclass(frozen=True, eq=False)
class Terms:
    """What is played: a game, its seats, its checked options and its pack."""

    game: Game
    players: int
    options: Json
    pack: Pack | None

    @property
    def pack_files(self) -> Json | None:
        """The pack in the form that crosses processes and goes into records."""
        return self.pack.files if self.pack else None

    def start(self, seed: int, heritage: Heritage | None = None) -> "Match":
        match = Match(self, self._empty_state(), seed)
        match.state.rng = Rng.seeded(seed)
        if heritage is None and self.game.campaign:
            heritage = Heritage({}, list(range(self.players)))  # by itself, it is the first match of a campaign
        match._heritage = heritage
        if heritage:
            match._heard(match.state.inherit, copy_json(heritage.memory), heritage.present.copy())
        match._heard(match.state.start)
        return match

    def resume(self, snapshot: Json) -> "Match":
        """A match that goes on from a snapshot. It has no past, so no record."""
        state = self._empty_state()
        state.restore(snapshot)
        return Match(self, state, None)

    def _empty_state(self) -> State:
        return self.game.state(Setup(self.players, self.options, self.pack.content if self.pack else None))


class Match:
    """One game being played. Make one with `tablee.new_match`."""

    def __init__(self, terms: Terms, state: State, seed: int | None) -> None:
        self.state = state
        self._terms = terms
        self._seed = seed
        self._events: list[Event] = []
        self._inputs: list[Json] = []
        self._heritage: Heritage | None = None
        self._counted_in: object = None

    @property
    def players(self) -> int:
        return self.state.players

    @property
    def over(self) -> bool:
        return self.state.over

    @property
    def waiting(self) -> list[int]:
        """The seats that the game waits for, in order."""
        return self.state.waiting

    @property
    def deadline(self) -> float | None:
        """Seconds until something happens by itself."""
        return None if self.over else self.state.deadline

    @property
    def result(self) -> Result | None:
        """The winners and the scores, once over."""
        result = self.state.result
        return None if result is None else Result.from_json(result.as_json())

    def legal(self, seat: int) -> list[Move]:
        """Moves playable as they are. A seat that is not waited for may have some."""
        self._check_seat(seat)
        return [] if self.over else self.state.legal(seat)

    def play(self, seat: int, move: Move | Json) -> None:
        """Play a move from `legal`, or its JSON. Otherwise raise `IllegalMove`, and change nothing."""
        self._check_seat(seat, IllegalMove)
        if self.over:
            raise IllegalMove("match-over")
        game = self._terms.game
        checked = well_formed(game, move)
        refusal = self.state.refusal(seat, checked)
        if refusal is not None:
            raise IllegalMove(refusal.key, **refusal.args).worded_in(game.locales)
        self._heard(self.state.apply, seat, checked)
        self._inputs.append({"seat": seat, "move": checked.as_json()})

    def advance(self, seconds: float) -> None:
        """Let time pass. It is counted in whole milliseconds, and recorded like a move."""
        if not (is_whole(seconds) or isinstance(seconds, float)) or not 0 <= seconds <= _MOST_SECONDS:
            raise BadInput("bad-seconds", value=quoted(seconds))
        milliseconds = round(seconds * 1000)
        if milliseconds and not self.over:
            self._heard(self.state.elapse, milliseconds)
            self._inputs.append({"milliseconds": milliseconds})

    def undo(self, seat: int) -> None:
        """Take back `seat`'s last move and all since, which leave the record and the events.

        If that would go back past something revealed, raise a ValueError and change nothing.
        """
        self._check_seat(seat)
        game, inputs = self._terms.game, self._inputs
        if not game.undo:
            raise BadInput("no-undo")
        if self.over:
            raise BadInput("match-over")
        if self._seed is None:
            raise BadInput("no-record")
        last = max((place for place, given in enumerate(inputs) if given.get("seat") == seat), default=None)
        if last is None:
            raise BadInput("undo-nothing")
        # Played again from the start, so that a match that is never undone pays nothing for it.
        earlier = self._terms.start(self._seed, self._heritage)
        for given in inputs[:last]:
            earlier._take(given)
        since = branch(earlier)
        for given in inputs[last:]:
            since._take(given)
        if revealed(earlier.state, since.state, since._events):
            raise BadInput("undo-revealed")
        if any(given["move"]["type"] in game.secret_moves for given in inputs[last + 1 :] if "move" in given):
            raise BadInput("undo-secret-choice")
        self.state, self._events, self._inputs = earlier.state, earlier._events, earlier._inputs

    def add_seat(self) -> int:
        """Add a seat for a latecomer, in a game that takes them, and give its number."""
        game, seat = self._terms.game, self.players
        if self.over:
            raise BadInput("match-over")
        if not game.latecomers:
            raise BadInput("already-started")
        if seat + 1 not in game.players:
            raise BadInput("table-full")
        self.state.players += 1
        self._heard(self.state.admit, seat)
        self._inputs.append({"new_seat": seat})
        return seat

    def view(self, seat: int | None) -> Json:
        """What `seat` may see. None is a spectator."""
        if seat is not None:
            self._check_seat(seat)
        return self.state.view(seat)

    def chronicle(self) -> Json | None:
        """The campaign's story so far, in a game that tells one. It holds no secret."""
        return self.state.chronicle()

    def events(self, seat: int | None) -> list[Json]:
        """All that `seat` has been told."""
        if seat is not None:
            self._check_seat(seat)
        return [event.as_json() for event in self._events if event.reaches(seat)]

    def record(self) -> Json:
        """All that `tablee.replay` needs to play this match again. It holds every secret."""
        if self._seed is None:
            raise BadInput("no-record")
        terms = self._terms
        return {
            "format": RECORD_FORMAT,
            "game": terms.game.id,
            "rules_version": terms.game.rules_version,
            "players": terms.players,
            "options": copy_json(terms.options),
            "pack": copy_json(terms.pack_files),
            "heritage": asdict(self._heritage) if self._heritage else None,
            "seed": str(self._seed),
            "inputs": copy_json(self._inputs),
            "outcome": self.state.snapshot(),
        }

    def __repr__(self) -> str:
        stage = "over" if self.over else f"waiting for {self.waiting}"
        return f"<Match of {self._terms.game.id} for {self.players}, {stage}>"

    def _take(self, given: Json) -> None:
        if "move" in given:
            self.play(given["seat"], given["move"])
        elif "milliseconds" in given:
            self.advance(given["milliseconds"] / 1000)
        else:
            self.add_seat()

    def _check_seat(self, seat: Any, error: type[BadInput] = BadInput) -> None:
        if not is_whole(seat) or not 0 <= seat < self.players:
            raise error("bad-seat", value=quoted(seat), last=self.players - 1)

    def _heard(self, act: Callable[..., object], *arguments: object) -> None:
        """Call what changes the state, and keep the events that it tells."""
        self.state._log = self._events
        try:
            act(*arguments)
        finally:
            self.state._log = None


# The rest of Tablée reaches a match's insides through these, which keeps them off its public face.


def terms_of(match: Match) -> Terms:
    return match._terms


def told(match: Match) -> list[Event]:
    """Every event since the match was started, resumed or branched, secret ones included."""
    return match._events


def branch(match: Match) -> Match:
    """A copy to try a move on. It has no past."""
    return Match(match._terms, match.state.clone(), None)


def copy_of(match: Match) -> Match:
    """A copy with the same past. Each goes on without the other."""
    twin = Match(match._terms, match.state.clone(), match._seed)
    twin._events, twin._inputs, twin._heritage = match._events.copy(), match._inputs.copy(), match._heritage
    return twin


def seen_by(match: Match, seat: int | None, rng: Random) -> Match:
    """A match that is fit to hand a bot: it holds nothing that `seat` cannot know."""
    return Match(match._terms, match.state.resample(seat, rng), None)

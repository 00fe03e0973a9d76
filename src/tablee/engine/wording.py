"""A seat's game in words, for a terminal or a screen reader.

A wording is handed a view, legal moves and events, and never a state: it can tell nothing that its seat may not know.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, ClassVar, Final, Literal

from tablee import text
from tablee.engine.labels import NAMES_A_PIECE, NAMES_A_SEAT, Labels
from tablee.engine.values import Json
from tablee.text import capital as capital

#: A `minor` event is kept in the log and not announced. A `story` is never cut short.
Tone = Literal["plain", "heading", "strong", "minor", "story"]

#: The plain wording folds a run of this many amounts into one choice.
_LONG_RUN: Final = 5


@dataclass(frozen=True)
class Line:
    text: str
    #: What the line is about: a city, a track, a player.
    head: str = ""
    #: A place on a track and the track's length, which the text also says. A terminal draws it.
    gauge: tuple[int, int] | None = None


@dataclass(frozen=True)
class Section:
    title: str
    lines: list[Line]
    #: A terminal shows it at each question, or `once` until it changes. One that is `asked` for stays folded.
    shown: Literal["always", "once", "asked"] = "always"


@dataclass(frozen=True)
class Sentence:
    text: str
    tone: Tone


@dataclass(frozen=True)
class Offered:
    label: str
    value: Any


@dataclass(frozen=True)
class Blank:
    """An argument of a move that the player fills in. If its value is None, the move goes without it."""

    name: str
    label: str
    kind: Literal["number", "text", "tick", "one", "several"]
    default: Any = None
    #: They bound a number, the length of a text, or how many are picked.
    least: int = 0
    most: int = 0
    options: list[Offered] = field(default_factory=list)
    #: Whether a number may be left empty.
    optional: bool = False


@dataclass(frozen=True)
class Choice:
    text: str
    move: Json
    blanks: list[Blank] = field(default_factory=list)
    hint: str = ""
    #: Choices of one group are folded under these words.
    group: str = ""
    #: Someone hopes for an answer, though the game does not wait for it.
    pressing: bool = False


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−") if amount else "0"


def joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


@dataclass
class Wording:
    """The plain wording, which suits any game. A game does better with a subclass named `Words`, in `words.py`."""

    locales: Path
    language: str
    names: Sequence[str]
    #: None is a spectator.
    seat: int | None
    view: Json
    #: Milliseconds of the game's own clock since the view was made.
    elapsed: int = 0
    #: The seat's legal moves, from which the plain wording makes its question.
    legal: Sequence[Json] = ()

    #: By event's key. One that ends in `-begins` is a heading.
    tones: ClassVar[dict[str, Tone]] = {}
    #: The messages that give the rules in brief; failing those, the pitch does. KEY-title, if any, begins each.
    rules: ClassVar[list[str]] = ["game-rules"]

    # What a game may write.

    def position(self) -> list[Section]:
        """What matters most comes first: the first section is what a listener hears on asking where things stand."""
        labels = self._labels
        table = Section(self.say("words-position"), [Line(words, head) for head, words in labels.table()])
        mats = [Line(labels.mat(seat), self.who(seat)) for seat in self.own_first(range(len(self.names)))]
        seats = Section(self.say("words-seats"), [mat for mat in mats if mat.text])
        return [section for section in (table, seats) if section.lines] or [table]

    def question(self) -> str:
        """What the seat is asked, when the game waits for it."""
        return (self._labels.message("ask", self.legal[0]["type"]) if self.legal else None) or ""

    def choices(self, legal: list[Json]) -> list[Choice]:
        """Every listed move can be made through one of these."""
        found = []
        for moves in by_type(legal).values():
            amount = _amount_that_runs(moves)
            if amount is None:
                found += [Choice(self._labels.move(move), move) for move in moves]
            else:
                rest = without(moves[0], amount)
                blank = self.amount(amount, self._labels.field(amount), moves)
                found.append(Choice(self._labels.move(rest), rest, [blank]))
        return found

    def describe(self, args: Json) -> Json:
        """Words for an event's arguments, such as a card's name for its id. Seats are named already."""
        known = {name: self._labels.known(value) for name, value in args.items() if isinstance(value, str)}
        return {name: words for name, words in known.items() if words}

    def tints(self) -> dict[str, str]:
        """Words that a terminal may colour, each with red, green, yellow, blue, magenta or cyan."""
        return {}

    # What readers call.

    def sentence(self, key: str, args: Json) -> Sentence:
        words = self.say(key, **{**args, **self.describe(args), **self.seats_named(args)})
        return Sentence(words.strip(), self.tones.get(key, "heading" if key.endswith("-begins") else "plain"))

    def prompt(self, waiting: list[int]) -> str:
        return self.question() if self.seat in waiting else self.waiting_for(waiting)

    def waiting_for(self, waiting: list[int]) -> str:
        return self.say("waiting-for", names=self.listed(self.names[seat] for seat in waiting)) if waiting else ""

    def outcome(self, result: Json) -> Section:
        winners = [self.names[seat] for seat in result["winners"]]
        scored = [(score, seat) for seat, score in enumerate(result["scores"]) if score is not None]
        scored.sort(key=lambda one: -one[0])
        lines = [Line(self.score(score), self.names[seat]) for score, seat in scored if self.score(score)]
        if result["winners"] == [self.seat]:
            return Section(self.say("you-win"), lines)
        return Section(self.say("winners", count=len(winners), names=self.listed(winners)), lines)

    def score(self, score: int) -> str:
        """Nothing, in a game whose scores mean nothing to a player."""
        return self.say("words-points", points=score)

    # What wordings share.

    def say(self, key: str, /, **args: Any) -> str:
        return text.say(key, args, self.language, self.locales)

    def local(self, bilingual: Json) -> str:
        return str(bilingual[self.language])

    def listed(self, items: Iterable[str]) -> str:
        *first, last = list(items) or [""]
        return self.say("words-and", first=", ".join(first), last=last) if first else last

    def seats_named(self, args: Json) -> Json:
        return {name: self.names[value] for name, value in args.items() if NAMES_A_SEAT.search(name)}

    def who(self, seat: int) -> str:
        return self.say("words-you", name=self.names[seat]) if seat == self.seat else self.names[seat]

    def own_first(self, seats: Iterable[int]) -> list[int]:
        return sorted(seats, key=lambda seat: seat != self.seat)

    def amount(self, name: str, label: str, moves: list[Json]) -> Blank:
        """One number, for moves that differ only by it."""
        amounts = [move[name] for move in moves]
        return Blank(name, label, "number", min(amounts), min(amounts), max(amounts))

    @property
    def _labels(self) -> Labels:
        return Labels(self.locales, self.language, self.names, self.view)


def by_type(legal: list[Json]) -> dict[str, list[Json]]:
    found: dict[str, list[Json]] = {}
    for move in legal:
        found.setdefault(move["type"], []).append(move)
    return found


def told_apart(choices: Iterable[Choice]) -> list[Choice]:
    """Numbers the repeats, where players can make two things alike: two effects of one name, the same offer twice."""
    seen: Counter[tuple[str, str]] = Counter()
    found = []
    for choice in choices:
        seen[choice.group, choice.text] += 1
        times = seen[choice.group, choice.text]
        found.append(choice if times == 1 else replace(choice, text=f"{choice.text} ({times})"))
    return found


def without(move: Json, *names: str) -> Json:
    return {name: value for name, value in move.items() if name not in names}


def _amount_that_runs(moves: list[Json]) -> str | None:
    """The argument by which alone these moves differ, if it runs through many whole numbers with no gap."""
    for name, first in moves[0].items():
        if len(moves) >= _LONG_RUN and type(first) is int and not NAMES_A_PIECE.search(name):
            run = [{**moves[0], name: first + step} for step in range(len(moves))]
            if moves == run:
                return name
    return None

"""Plays a lesson's script through the engine, checks what it claims, and keeps what the learner sees."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Final

from tablee import text
from tablee.catalog.lessons.paths import holds, set_at, value_at
from tablee.catalog.lessons.script import SCRIPT, Deal, Input, Script, Step
from tablee.engine import Game, Json
from tablee.engine.errors import PackError
from tablee.engine.inputs import checked_options
from tablee.engine.match import Match, Terms, terms_of, told
from tablee.engine.pack import Pack

#: A wait is shown in frames of a second each, or in this many if it is longer.
_MOST_TICKS: Final = 5


def play_script(game: Game, pack: Pack | None, script: Script, language: str) -> Json:
    lesson = script.lesson
    with _blaming("lesson"):
        players = len(lesson.names)
        terms = Terms(game, players, checked_options(game, players, lesson.options), pack)
        match = _rigged(terms.start(lesson.seed), lesson.deal, lesson.position)
        told(match).clear()  # they tell of the cards as they lay before
        run = _Run(match, lesson.seat, language)
    for number, given in enumerate(lesson.opening, 1):
        with _blaming(f"lesson: opening {number}"):
            run.play(given)
    with _blaming("lesson"):
        first = run.frame()
    steps = []
    for number, step in enumerate(script.step, 1):
        with _blaming(f"step {number}"):
            if number == len(script.step) and step.play:
                raise ValueError("the last step offers a real game, so it has no `play`")
            steps.append(run.take(step))
    return {
        "names": lesson.names,
        "seat": lesson.seat,
        "options": terms.options,
        "campaign": game.campaign is not None,
        "first": first,
        "steps": steps,
    }


@contextmanager
def _blaming(entry: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, AssertionError) as error:
        raise PackError([f"{SCRIPT}: {entry}: {error}"]) from None


def _rigged(match: Match, deals: list[Deal], changes: Json) -> Match:
    """The match from here on, with its piles stacked and its saved fields changed."""
    snapshot = match.state.snapshot()
    for deal in deals:
        _stack(snapshot["position"], deal)
    for path, value in changes.items():
        set_at(snapshot["position"], path, value)
    try:
        rigged = terms_of(match).resume(snapshot)
    except (LookupError, TypeError) as error:
        raise ValueError(f"the game cannot load this position: {error!r}") from None
    rigged.state.check_invariants()
    told(rigged).extend(told(match))
    return rigged


def _stack(position: Json, deal: Deal) -> None:
    """A saved pile has its top card last."""
    piles = {deal.rest: [], **deal.piles}
    held = [value_at(position, path) for path in piles]
    if not all(isinstance(pile, list) for pile in held):
        raise ValueError(f"each of {', '.join(piles)} must be a pile")
    spare = [card for pile in held for card in pile]
    for path, cards in piles.items():
        for card in cards:
            if card not in spare:
                raise ValueError(f"no {card} is left for `{path}`")
            spare.remove(card)
    for path, cards in piles.items():
        set_at(position, path, (spare if path == deal.rest else []) + cards[::-1])


class _Run:
    """One playing of a script, in one language, since a move may hold words."""

    def __init__(self, match: Match, seat: int, language: str) -> None:
        self._match = match
        self._seat = seat
        self._language = language
        self._sent = 0
        self._checked = 0

    def take(self, step: Step) -> Json:
        """A step's turns. Each waits for the learner's move, or else their tap, then shows its frames."""
        self._check(step)
        turns: list[Json] = []
        for given in step.play:
            own = given.seat is None and bool(given.move or given.tap)
            if own or not turns:
                turns.append({"taps": given.tap, "move": self._worded(given.move) if own else None, "frames": []})
            turns[-1]["frames"] += [self.frame() for _ in self._moments(given)]
        return {
            "say": step.say.as_json()[self._language],
            "nudge": step.nudge.as_json()[self._language] if step.nudge else None,
            "spots": step.spot,
            "turns": turns or [{"taps": [], "move": None, "frames": []}],
        }

    def play(self, given: Input) -> None:
        for _ in self._moments(given):
            pass

    def frame(self) -> Json:
        match, seat = self._match, self._seat
        events = match.events(seat)
        sent, self._sent = self._sent, len(events)
        return {
            "view": match.view(seat),
            "legal": [move.as_json() for move in match.legal(seat)],
            "question": match.state.question(seat),
            "waiting": match.waiting,
            "result": match.result.as_json() if match.result else None,
            "chronicle": match.chronicle(),
            "events": events[sent:],
            "events_from": sent,
        }

    def _moments(self, given: Input) -> Iterator[None]:
        """Plays an input, and stops wherever there is something to show."""
        if [given.seconds is not None, given.deal is not None, bool(given.move or given.tap)].count(True) != 1:
            raise ValueError("an input is one of these: a `move` or a `tap`, `seconds`, a `deal`")
        if given.seat is not None and (given.tap or not given.move):
            raise ValueError("another `seat` has a `move`, and no `tap`")
        if given.deal:
            self._match = _rigged(self._match, [given.deal], {})
        elif given.seconds:
            ticks = min(_MOST_TICKS, math.ceil(given.seconds))
            for _ in range(ticks):
                self._match.advance(given.seconds / ticks)
                yield
        elif given.move:
            self._match.play(self._seat if given.seat is None else given.seat, self._worded(given.move))
            self._match.state.check_invariants()
            yield

    def _check(self, step: Step) -> None:
        view = self._match.view(self._seat)
        for path, claimed in step.expect.items():
            if not holds(actual := value_at(view, path), self._worded(claimed)):
                raise ValueError(f"expected `{path}` to be {claimed!r}, but it is {actual!r}")
        events = self._match.events(self._seat)
        lately = [{**event["args"], "key": event["key"]} for event in events[self._checked :]]
        self._checked = len(events)
        for claimed in step.told:
            if not any(holds(event, self._worded(claimed)) for event in lately):
                alike = [event for event in lately if event["key"] == claimed.get("key")]
                instead = alike or [event["key"] for event in lately]
                raise ValueError(f"expected the step before to tell {claimed!r}, but it told {instead!r}")

    def _worded(self, value: Any) -> Any:
        if isinstance(value, list):
            return [self._worded(item) for item in value]
        if not isinstance(value, dict):
            return value
        if value.keys() == set(text.LANGUAGES):
            return value[self._language]
        return {key: self._worded(item) for key, item in value.items()}

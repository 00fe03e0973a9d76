"""Reads conditions and steps, and refuses those that are out of their place."""

from dataclasses import dataclass
from typing import Final

from tablee.games.dilemme.pack_format.entries import ConditionPart, StepPart
from tablee.games.dilemme.pack_format.place import Place
from tablee.games.dilemme.rules.content import BLANK, Condition, Step
from tablee.games.dilemme.rules.terms import RESOURCES

# How much is known when a condition is tested. Each stage knows all that the one before it does.
FACTS, IN_PLAY, SCORING, SCORED, EPILOGUE = range(5)
_KNOWN_FROM: Final = {
    "agenda": SCORING,
    "king": SCORING,
    "points": SCORED,
    "place": SCORED,
    "crown": EPILOGUE,
    "standing": EPILOGUE,
}
_REFERS_TO: Final = {
    "aye": "dilemma",
    "nay": "dilemma",
    "decided": "card",
    "chose": "event",
    "opened": "envelope",
    "ended": "arc",
}
_CONDITIONS: Final = (*_REFERS_TO, "endings", "count", "agenda", "king", "crown")

_FOR_HOUSES: Final = frozenset(["coins", "power", "prestige", "crave", "points"])
_PLAIN: Final = frozenset([*RESOURCES, "stability", "coins", "power", "prestige", "crave", "pool"])
_LASTING: Final = frozenset(["chronicle", "succession", "key"])
_STEPS: Final = (*sorted(_PLAIN), "points", "steady", "votes", *sorted(_LASTING), "open")
_OF_A_VOTE: Final = frozenset(["winners", "losers", "passers"])


@dataclass(frozen=True)
class Setting:
    """What steps may do where they stand."""

    name: str
    steps: frozenset[str]
    after_a_vote: bool = False
    stage: int = IN_PLAY
    default_target: str = "signer"


BACK: Final = Setting("a dilemma", _PLAIN | _LASTING | {"open"}, after_a_vote=True)
PETITION: Final = Setting("a petition", _PLAIN | _LASTING, after_a_vote=True)
FINALE: Final = Setting("the finale", _PLAIN | {"chronicle", "key"}, after_a_vote=True)
STORY: Final = Setting("an event or an envelope", _PLAIN | _LASTING | {"open"})
REWARD: Final = Setting("an ending's reward", _FOR_HOUSES - {"points"}, default_target="champions")
GOAL_REWARD: Final = Setting("an achievement's reward", frozenset(["prestige", "crave"]))
GOAL_BONUS: Final = Setting("an achievement's bonus", frozenset(["coins", "power"]))
MOMENTS: Final = {
    "set-up": Setting("a set-up", _PLAIN),
    "vote": Setting("a vote", _PLAIN | {"steady", "votes"}),
    "settling": Setting("a settling", _PLAIN, after_a_vote=True),
    "scoring": Setting("a scoring", frozenset(["points"]), stage=SCORING),
}


def _the_one(place: Place, part: ConditionPart | StepPart, keys: tuple[str, ...], what: str) -> str | None:
    given = [key for key in keys if getattr(part, key) is not None]
    if not given:
        place.problem(f"this {what} is empty; expected one of: {', '.join(keys)}")
    elif len(given) > 1:
        place.problem(f"`{given[0]}` and `{given[1]}` each need a {what} of their own")
    return given[0] if len(given) == 1 else None


def _goes_with(place: Place, part: ConditionPart | StepPart, kind: str, key: str, owner: str) -> None:
    if (getattr(part, key) is not None) != (kind == owner):
        place.problem(f"`{owner}` and `{key}` go together")


def conditions(place: Place, parts: list[ConditionPart], stage: int, name: str = "when") -> list[Condition]:
    read = [_condition(place.at(f"{name} {number}"), part, stage) for number, part in enumerate(parts, 1)]
    return [condition for condition in read if condition is not None]


def _condition(place: Place, part: ConditionPart, stage: int) -> Condition | None:
    kind = _the_one(place, part, _CONDITIONS, "condition")
    if kind is None:
        return None
    _goes_with(place, part, kind, "option", "chose")
    if (kind == "count") != any(bound is not None for bound in (part.at_least, part.at_most, part.rank)):
        place.problem("`count` goes with `at_least`, `at_most` or `rank`, and they with it")
    if kind in _REFERS_TO:
        outcome = {"aye": 0, "nay": 1, "chose": (part.option or 1) - 1}.get(kind)
        ids = [place.refer(_REFERS_TO[kind], one, part.option or 0) for one in getattr(part, kind)]
        return Condition(kind, ids, part.negated, outcome, None, "")
    if kind == "endings":
        return Condition(kind, [], part.negated, part.endings, None, "")

    value = getattr(part, kind)
    word = part.count or kind
    if stage == FACTS:
        place.problem(f"`{kind}` is no fact of the story; here, expected one of: {', '.join(_REFERS_TO)}, endings")
    elif stage < _KNOWN_FROM.get(word, IN_PLAY):
        place.problem(f"`{word}` is not known yet at this moment")
    if part.at_least is not None and part.at_most is not None and part.at_least > part.at_most:
        place.problem("`at_least` is above `at_most`, so this can never hold")
    if part.rank and part.count in ("stability", "reign", "round"):
        place.problem(f"there is only one {part.count}, so it has no `rank`")
    words = list(value) if isinstance(value, list) else [value]
    return Condition(kind, words, part.negated, part.at_least, part.at_most, part.rank or "")


def steps(place: Place, parts: list[StepPart], setting: Setting, name: str = "steps") -> list[Step]:
    read = [_step(place.at(f"{name} {number}"), part, setting) for number, part in enumerate(parts, 1)]
    return [step for step in read if step is not None]


def check_target(place: Place, to: str, setting: Setting) -> None:
    if (to in _OF_A_VOTE and not setting.after_a_vote) or (to == "champions" and setting is not REWARD):
        place.problem(f"there are no {to} in {setting.name}")


def _step(place: Place, part: StepPart, setting: Setting) -> Step | None:
    kind = _the_one(place, part, _STEPS, "step")
    if kind is None:
        return None
    if kind not in setting.steps:
        place.problem(f"`{kind}` has no place in {setting.name}; expected one of: {', '.join(sorted(setting.steps))}")
    _goes_with(place, part, kind, "side", "votes")
    _goes_with(place, part, kind, "title", "chronicle")
    if part.to is not None and kind not in _FOR_HOUSES:
        place.problem(f"`{kind}` is not given to a house, so leave `to` out")
    to, when = part.to or setting.default_target, conditions(place, part.when, setting.stage)
    check_target(place, to, setting)

    value = getattr(part, kind)
    if value == 0:
        place.problem(f"`{kind}` is 0, which does nothing")
    if kind in RESOURCES:
        return Step("resource", value, kind, to, when, BLANK)
    if kind == "chronicle":
        title = place.at("", when).text("title", part.title, "king house") if part.title else BLANK
        return Step(kind, 1 if value[0] == "+" else -1, value[1:], to, when, title)
    if kind in ("open", "succession", "key"):
        referred = {"open": "envelope", "succession": "succession", "key": "house"}[kind]
        return Step(kind, 0, place.refer(referred, value), to, when, BLANK)
    if kind == "steady":
        return Step(kind, 0, value, to, when, BLANK)
    return Step(kind, value, part.side or "", to, when, BLANK)

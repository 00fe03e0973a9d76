"""The shape of each entry of a pack, as docs/writing-a-story.md describes it."""

from typing import Annotated, Literal

from msgspec import Meta, field

from tablee.engine import PackEntry, Text

# ruff: noqa: RUF012  # msgspec copies an empty default

Resource = Literal["influence", "wealth", "morale", "welfare", "knowledge"]
SignedResource = Literal[
    "+influence", "-influence", "+wealth", "-wealth", "+morale", "-morale", "+welfare", "-welfare",
    "+knowledge", "-knowledge",
]  # fmt: skip
AgendaId = Literal["opulent", "opportunist", "moderate", "rebel", "greedy", "extremist"]
Figure = Literal[
    "ambassador", "captain", "chancellor", "child", "engineer", "envoy", "farmer", "fisher", "heir", "herald", "judge",
    "king", "marshal", "merchant", "miner", "noble", "physician", "poet", "preacher", "prelate", "printer", "prisoner",
    "queen", "rebel", "scholar", "shepherd", "smith", "smuggler", "soldier", "spy", "treasurer", "widow",
]  # fmt: skip
Scene = Literal[
    "camp", "dike", "feast", "fields", "fire", "forest", "graveyard", "hall", "harbour", "library", "market", "marsh",
    "mine", "mountains", "prison", "sea", "street", "temple", "walls", "workshop",
]  # fmt: skip
Crest = Literal["bee", "boar", "heron", "otter", "owl", "ram", "stag", "wyvern"]
Target = Literal[
    "signer", "each", "others", "leader", "moderator", "winners", "losers", "passers", "richest", "poorest",
    "strongest", "weakest", "foremost", "humblest", "champions",
]  # fmt: skip
Countable = Literal[
    Resource, "stability", "reign", "round", "coins", "power", "prestige", "crave", "open-agendas",
    "positive-chronicles", "negative-chronicles", "votes-won", "votes-lost", "votes-led", "passes", "ties-broken",
    "highest-stake", "story-cards", "deals-paid", "deals-taken", "points", "place", "standing",
]  # fmt: skip
Amount = Annotated[int, Meta(ge=-20, le=20)]
Honour = Annotated[int, Meta(ge=0, le=20)]
Boxes = Annotated[int, Meta(ge=1, le=9)]
Ids = Annotated[list[str], Meta(min_length=1)]


class ConditionPart(PackEntry):
    aye: Ids | None = None
    nay: Ids | None = None
    decided: Ids | None = None
    chose: Ids | None = None
    option: Annotated[int, Meta(ge=1, le=3)] | None = None
    opened: Ids | None = None
    ended: Ids | None = None
    endings: Annotated[int, Meta(ge=1)] | None = None
    count: Countable | None = None
    at_least: int | None = None
    at_most: int | None = None
    rank: Literal["most", "fewest"] | None = None
    agenda: Annotated[list[AgendaId], Meta(min_length=1)] | None = None
    king: Annotated[list[Literal["died", "abdicated", "top", "bottom"]], Meta(min_length=1)] | None = None
    crown: Literal["holds", "falls"] | None = None
    negated: bool = field(default=False, name="not")


class StepPart(PackEntry):
    influence: Amount | None = None
    wealth: Amount | None = None
    morale: Amount | None = None
    welfare: Amount | None = None
    knowledge: Amount | None = None
    stability: Amount | None = None
    coins: Amount | None = None
    power: Amount | None = None
    prestige: Amount | None = None
    crave: Amount | None = None
    pool: Amount | None = None
    points: Amount | None = None
    steady: Resource | None = None
    votes: Annotated[int, Meta(ge=1, le=20)] | None = None
    side: Literal["aye", "nay"] | None = None
    chronicle: SignedResource | None = None
    title: Text | None = None
    open: str | None = None
    succession: str | None = None
    key: str | None = None
    to: Target | None = None
    when: list[ConditionPart] = []


Steps = Annotated[list[StepPart], Meta(min_length=1)]


class ToldWhen(PackEntry):
    text: Text
    when: list[ConditionPart] = []


class OutcomePart(PackEntry, kw_only=True):
    text: Text
    steps: list[StepPart] = []
    recall: list[ToldWhen] = []


class ChoicePart(OutcomePart, kw_only=True):
    label: Text


class SidePart(ChoicePart, kw_only=True):
    hints: list[Literal[SignedResource, "+chronicle", "-chronicle"]] = []


class PageEntry(PackEntry, kw_only=True):
    id: str
    title: Text
    text: Text
    figure: Figure
    scene: Scene
    recall: list[ToldWhen] = []


class AbilityPart(PackEntry):
    text: Text
    moment: Literal["set-up", "vote", "settling", "scoring"]
    steps: Steps


class EnvelopeEntry(PageEntry, kw_only=True):
    steps: list[StepPart] = []
    ability: AbilityPart | None = None
    ending: bool = False
    reward: list[StepPart] = []


class CardEntry(PageEntry, kw_only=True):
    after: list[str] = []
    when: list[ConditionPart] = []


class PetitionEntry(CardEntry, kw_only=True):
    speaker: Text
    question: Text
    aye: SidePart
    nay: SidePart
    skull: bool = False


class DilemmaEntry(PetitionEntry, kw_only=True):
    envelope: str
    lapses: bool = False


class FinaleEntry(PetitionEntry, kw_only=True):
    slot: Annotated[int, Meta(ge=1, le=5)]


class EventEntry(CardEntry, kw_only=True):
    envelope: str
    lapses: bool = False
    immediate: bool = False
    steps: list[StepPart] = []
    chooser: Target | None = None
    choice: Annotated[list[ChoicePart], Meta(max_length=3)] = []
    won: OutcomePart | None = None
    unsold: OutcomePart | None = None


class SuccessionEntry(PackEntry):
    id: str
    text: Text
    steps: Steps


class ArcEntry(PackEntry):
    id: str
    title: Text
    begins: list[ConditionPart] = []


class EpilogueEntry(PackEntry):
    topic: str
    title: Text
    text: Text
    figure: Figure
    scene: Scene
    last: bool = False
    when: list[ConditionPart] = []
    recall: list[ToldWhen] = []


class Honours(PackEntry, kw_only=True):
    prestige: Honour = 0
    crave: Honour = 0


class LinePart(Honours, kw_only=True):
    boxes: Boxes


class Lines(PackEntry):
    opulent: LinePart
    opportunist: LinePart
    moderate: LinePart
    rebel: LinePart
    greedy: LinePart
    extremist: LinePart


class AchievementPart(PackEntry):
    title: Text
    text: Text
    when: Annotated[list[ConditionPart], Meta(min_length=1)]
    boxes: Boxes
    story: bool = False
    reward: list[StepPart] = []
    bonus: list[StepPart] = []


class HouseEntry(PackEntry):
    id: str
    name: Text
    crest: Crest
    motto: Text
    text: Text
    lines: Lines
    achievement: Annotated[list[AchievementPart], Meta(min_length=4, max_length=4)]
    epilogue: Annotated[list[ToldWhen], Meta(min_length=1)]


Places = Annotated[list[Honours], Meta(min_length=5, max_length=5)]


class Rewards(PackEntry):
    died: Places | None = None
    top: Places | None = None
    bottom: Places | None = None


class Realm(PackEntry):
    name: Text
    prologue: Text
    kings: Annotated[list[str], Meta(min_length=1)]
    stability: Annotated[int, Meta(ge=5, le=41)] = 17
    chronicle_slots: Annotated[int, Meta(ge=1, le=5)] = 3
    time_spaces: Annotated[int, Meta(ge=1, le=12)] = 7
    petitions: Annotated[int, Meta(ge=0, le=12)] = 0
    rewards: Rewards = field(default_factory=Rewards)

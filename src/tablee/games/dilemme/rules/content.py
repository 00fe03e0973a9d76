"""What a pack holds, once read. Nothing here changes during play. A text is `{"fr": …, "en": …}`."""

from typing import Final, final

from tablee.engine.values import Json
from tablee.games.dilemme.rules.terms import RESOURCES, TALLIES

BLANK: Final[Json] = {"fr": "", "en": ""}


@final
class Condition:
    """`words` holds its ids, or what it counts. `least` and `most` bound a count, or give a fact's number."""

    def __init__(self, kind: str, words: list[str], negated: bool, least: int | None, most: int | None, rank: str):
        self.kind = kind
        self.words = words
        self.negated = negated
        self.least = least
        self.most = most
        self.rank = rank
        #: The resource or the tally that it counts, or -1.
        self.resource = RESOURCES.index(words[0]) if kind == "count" and words[0] in RESOURCES else -1
        self.tally = TALLIES.index(words[0]) if kind == "count" and words[0] in TALLIES else -1


@final
class Step:
    """`word` names its resource, side, envelope, succession effect or house. A chronicle's `amount` is its sign."""

    def __init__(self, kind: str, amount: int, word: str, to: str, when: list[Condition], title: Json) -> None:
        self.kind = kind
        self.amount = amount
        self.word = word
        self.to = to
        self.when = when
        self.title = title
        self.resource = RESOURCES.index(word) if kind in ("resource", "chronicle", "steady") else -1

    @property
    def shown(self) -> bool:
        """Whether an event shows it before the house decides."""
        return not self.when and self.kind not in ("open", "succession", "key")


@final
class Passage:
    """A text, and the paragraphs that earlier decisions add to it."""

    def __init__(self, text: Json, recalls: list[tuple[list[Condition], Json]]) -> None:
        self.text = text
        self.recalls = recalls


@final
class Hint:
    def __init__(self, what: str, sign: int) -> None:
        self.what = what
        self.sign = sign
        #: -1 for a chronicle.
        self.resource = RESOURCES.index(what) if what in RESOURCES else -1


@final
class Outcome:
    """A side of a dilemma, or one way in which an event ends."""

    def __init__(self, label: Json, hints: list[Hint], passage: Passage, steps: list[Step]) -> None:
        self.label = label
        self.hints = hints
        self.passage = passage
        self.steps = steps

    def price(self, kind: str) -> int:
        """The coins or power that whoever chooses it must have."""
        return -sum([step.amount for step in self.steps if step.kind == kind and step.to == "signer" and step.shown])


class Page:
    """Anything that is read aloud. `arc` is empty outside the arcs."""

    def __init__(self, id: str, arc: str, title: Json, passage: Passage, figure: str, scene: str) -> None:
        self.id = id
        self.arc = arc
        self.title = title
        self.passage = passage
        self.figure = figure
        self.scene = scene


@final
class Card(Page):
    """A dilemma or an event."""

    def __init__(self, page: Page, kind: str, outcomes: list[Outcome]) -> None:
        super().__init__(page.id, page.arc, page.title, page.passage, page.figure, page.scene)
        self.kind = kind
        self.outcomes = outcomes
        self.envelope = ""
        self.when: list[Condition] = []
        self.lapses = False
        self.speaker = BLANK
        self.question = BLANK
        self.skull = False
        self.immediate = False
        self.chooser = ""


@final
class Effect:
    """A story ability or a succession effect."""

    def __init__(self, text: Json, moment: str, steps: list[Step]) -> None:
        self.text = text
        self.moment = moment
        self.steps = steps


@final
class Envelope(Page):
    def __init__(self, page: Page, number: int, steps: list[Step], ability: Effect | None, ending: bool) -> None:
        super().__init__(page.id, page.arc, page.title, page.passage, page.figure, page.scene)
        self.number = number
        self.steps = steps
        self.ability = ability
        self.ending = ending
        self.reward: list[Step] = []
        self.cards: list[Card] = []


@final
class Arc:
    def __init__(self, id: str, title: Json, begins: list[Condition], envelopes: list[Envelope]) -> None:
        self.id = id
        self.title = title
        self.begins = begins
        self.envelopes = envelopes


@final
class Goal:
    """Boxes to tick behind a screen: an achievement, or the line of a secret agenda. `key` names it in a save."""

    def __init__(self, key: str, boxes: int, prestige: int, crave: int) -> None:
        self.key = key
        self.boxes = boxes
        self.prestige = prestige
        self.crave = crave
        self.title = BLANK
        self.text = BLANK
        self.story = False
        self.when: list[Condition] = []
        self.coins = 0
        self.power = 0


@final
class Banner:
    """A house as the pack describes it."""

    def __init__(self, id: str, number: int, name: Json, crest: str, motto: Json, text: Json) -> None:
        self.id = id
        self.number = number
        self.name = name
        self.crest = crest
        self.motto = motto
        self.text = text
        self.achievements: list[Goal] = []
        self.lines: list[Goal] = []
        self.epilogues: list[tuple[list[Condition], Json]] = []


@final
class Epilogue:
    def __init__(self, topic: str, when: list[Condition], page: Page, last: bool) -> None:
        self.topic = topic
        #: Told after the houses.
        self.last = last
        self.when = when
        self.page = page


@final
class Content:
    def __init__(self) -> None:
        self.name = BLANK
        self.prologue = BLANK
        self.kings: list[str] = []
        self.stability_rows = 17
        self.chronicle_slots = 3
        self.time_spaces = 7
        self.petitions_a_reign = 0
        #: By how the reign ended: the prestige and crave of 1st, 2nd, 3rd, 4th and last.
        self.rewards: dict[str, list[tuple[int, int]]] = {}
        self.banners: dict[str, Banner] = {}
        self.arcs: dict[str, Arc] = {}
        self.petitions: list[Card] = []
        #: The candidates for each of the finale's dilemmas.
        self.finale: list[list[Card]] = []
        self.epilogues: list[Epilogue] = []
        self.cards: dict[str, Card] = {}
        self.envelopes: dict[str, Envelope] = {}
        self.successions: dict[str, Effect] = {}

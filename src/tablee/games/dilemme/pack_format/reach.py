"""Which cards a campaign can reach, and what is sure to have happened by then."""

from collections.abc import Iterable, Iterator
from typing import Final, TypeAlias

from tablee.engine.errors import PackError
from tablee.games.dilemme.rules.content import Card, Condition, Content, Envelope, Step

#: A card or an envelope that was met, with the number of its outcome or with ANY.
Fact: TypeAlias = tuple[str, int]
Past: TypeAlias = frozenset[Fact]
ANY: Final = -1
#: Facts handled in all, which grow as the cube of a chain of cards. The game's own story takes about a hundredth.
_MOST_WORK: Final = 20_000_000


def _common(pasts: Iterable[Past | None]) -> Past | None:
    """What holds whichever of these ways was taken. None is no way at all."""
    possible = [past for past in pasts if past is not None]
    return frozenset.intersection(*possible) if possible else None


class Reach:
    def __init__(self, content: Content) -> None:
        self._content = content
        self._work = 0
        self._petitions = {card.id for card in content.petitions}
        #: For each card and envelope that can be reached, what must have happened before it.
        self.before: dict[str, Past] = {}
        self._openers: dict[str, list[tuple[Fact, Step]]] = {}
        for source, step in self.all_steps():
            if step.kind == "open":
                self._openers.setdefault(step.word, []).append((source, step))
        # Each pass can only find more ways in, and so less that is sure: it comes to an end.
        while (found := self._one_pass()) != self.before:
            self.before = found

    def all_steps(self) -> Iterator[tuple[Fact, Step]]:
        for envelope in self._content.envelopes.values():
            yield from (((envelope.id, ANY), step) for step in envelope.steps)
        for card in self._content.cards.values():
            for number, outcome in enumerate(card.outcomes):
                yield from (((card.id, number), step) for step in outcome.steps)

    def _one_pass(self) -> dict[str, Past]:
        ways: list[tuple[str, Past | None]] = [(one.id, self._way_to(one)) for one in self._content.envelopes.values()]
        ways += [(card.id, self._way_to_card(card)) for card in self._content.cards.values()]
        kept = ((page_id, _common([past, self.before.get(page_id)])) for page_id, past in ways)
        return {page_id: past for page_id, past in kept if past is not None}

    def _way_to(self, envelope: Envelope) -> Past | None:
        arc = self._content.arcs[envelope.arc]
        ways = [self.given(self.after(source), step.when) for source, step in self._openers.get(envelope.id, [])]
        if envelope is arc.envelopes[0]:
            ways.append(self.given(frozenset(), arc.begins))
        return _common(ways)

    def _way_to_card(self, card: Card) -> Past | None:
        known = card.envelope in self._content.envelopes
        past = self.given(self.after((card.envelope, ANY)) if known else frozenset(), card.when)
        if past is not None and card.immediate and self._follows_its_envelope(card, past):
            return None
        return None if past is not None and card.lapses and self._is_covered(card, past) else past

    def _follows_its_envelope(self, card: Card, past: Past) -> bool:
        """Whether it waits for a card that can only be drawn once its own moment has passed."""
        earlier = (self._content.cards.get(page_id) for page_id, _ in past)
        return any(one and not one.immediate and (card.envelope, ANY) in self.before[one.id] for one in earlier)

    def _is_covered(self, card: Card, past: Past) -> bool:
        """Whether an envelope of its arc is sure to have opened on top of its own."""
        later = (self._content.envelopes.get(page_id) for page_id, _ in past)
        return any(one and one.arc == card.arc and (card.envelope, ANY) in self.before[one.id] for one in later)

    def after(self, fact: Fact) -> Past | None:
        """All that is sure once this has happened."""
        page_id = fact[0]
        if page_id not in self.before:
            return None
        self._work += len(self.before[page_id]) + 10
        if self._work > _MOST_WORK:
            raise PackError(
                ["arc-NAME.toml: too many cards wait for one another to check the story; shorten its chains"]
            )
        # A petition comes back, and may then go the other way.
        return self.before[page_id] | {(page_id, ANY), (page_id, ANY) if page_id in self._petitions else fact}

    def given(self, past: Past | None, conditions: Iterable[Condition]) -> Past | None:
        """What is sure if these conditions hold as well, or None if they cannot."""
        stated = [(condition, self._alternatives(condition)) for condition in conditions]
        for condition, alternatives in stated:
            if past is None or (condition.kind == "endings" and not self._enough_endings(condition)):
                return None
            if alternatives is not None and not condition.negated:
                past = _common(self._joined(past, self.after(fact)) for fact in alternatives)
        denied = [fact for condition, facts in stated if condition.negated for fact in facts or []]
        return None if past is None or not past.isdisjoint(denied) else past

    def _alternatives(self, condition: Condition) -> list[Fact] | None:
        """None if it says nothing of the story, or names what does not exist: that is reported by itself."""
        content = self._content
        if condition.kind == "ended" and all(arc in content.arcs for arc in condition.words):
            return [(one.id, ANY) for arc in condition.words for one in content.arcs[arc].envelopes if one.ending]
        known = all(word in content.cards or word in content.envelopes for word in condition.words)
        if condition.kind in ("aye", "nay", "chose", "decided", "opened") and known:
            return [(word, ANY if condition.least is None else condition.least) for word in condition.words]
        return None

    def _enough_endings(self, condition: Condition) -> bool:
        arcs = {one.arc for one in self._content.envelopes.values() if one.ending and one.id in self.before}
        return condition.negated or len(arcs) >= (condition.least or 0)

    @staticmethod
    def _joined(past: Past, more: Past | None) -> Past | None:
        if more is None:
            return None
        outcomes = [page_id for page_id, outcome in past | more if outcome != ANY]
        return past | more if len(set(outcomes)) == len(outcomes) else None

"""Which cards make a tableau's strength, and what its eggs stand for."""

from typing import Final, final

from tablee.games.archimage.rules import ranking
from tablee.games.archimage.rules.cards import (
    COLOURS,
    CROWN,
    DARK_EGG,
    FIRST_ELEMENT,
    FIRST_WIND,
    GOLD_CROWN,
    LIGHT_EGG,
    WONDERS,
    card_of,
    cards_in,
    each_kind,
    kind_of,
    kind_word,
)

#: For each rank that has a main set: its size, then the eggs and the crowns beside it.
_SETS: Final = {
    ranking.QUINTESSENCE_TWO_EGGS: (5, 2, 0),
    ranking.QUINTESSENCE_EGG_CROWN: (5, 1, 1),
    ranking.QUINTESSENCE_EGG: (5, 1, 0),
    ranking.PURE_QUINTESSENCE_CROWN: (5, 0, 1),
    ranking.TRIO_AND_QUATER: (4, 0, 0),
    ranking.QUINTESSENCE_CROWN: (5, 0, 1),
    ranking.QUINTESSENCE: (5, 0, 0),
    ranking.TWO_TRIOS: (3, 0, 0),
    ranking.RUN_AND_TRIO: (3, 0, 0),
    ranking.QUATER_CROWN: (4, 0, 1),
    ranking.QUATER: (4, 0, 0),
    ranking.TRIO_CROWN: (3, 0, 1),
    ranking.TRIO: (3, 0, 0),
}
_ANY_COLOUR: Final = -1


def is_set_of_crowns(strength: int) -> bool:
    return ranking.rank_of(strength) in _SETS and ranking.main_of(strength) == CROWN


@final
class Part:
    """A set, a run or a master. `word` is a kind, or illusion, ost, winds or elements."""

    def __init__(self, word: str, cards: list[int]) -> None:
        self.word = word
        self.cards = cards


@final
class Reading:
    """The best reading of up to seven cards."""

    def __init__(self, held: int) -> None:
        self.held = held
        self.strength: int = ranking.strength_of(held)
        self.rank = ranking.rank_of(self.strength)
        self.loyal = self.rank in (ranking.MYTHIC_LOYAL_RUN, ranking.LOYAL_RUN)
        #: The main part, then its ally.
        self.parts: list[Part] = []
        #: The eggs and the crown that count beside the main part.
        self.beside: list[int] = []
        self.stand_ins: dict[int, int] = {}
        self._left = cards_in(held)
        self._lay_out(ranking.main_of(self.strength), ranking.ally_of(self.strength))

    def used(self) -> list[int]:
        return [card for part in self.parts for card in part.cards] + self.beside

    def words(self) -> tuple[str, str]:
        """Those of the main part and of its ally. A part that is missing has an empty one."""
        words = [part.word for part in self.parts] + ["", ""]
        return words[0], words[1]

    def _lay_out(self, main: int, ally: int) -> None:
        if self.rank in _SETS:
            size, eggs, crowns = _SETS[self.rank]
            self._add_set(main, size)
            if self.rank == ranking.RUN_AND_TRIO:
                self._add_run(ally, _ANY_COLOUR)
            elif ally:
                self._add_set(ally, 3)
            self.beside = [self._take_egg() for _ in range(eggs)] + self._matching(CROWN, _ANY_COLOUR)[:crowns]
        elif self.rank == ranking.MASTER:
            word, first = ("winds", FIRST_WIND) if main == ranking.WINDS else ("elements", FIRST_ELEMENT)
            self.parts.append(Part(word, list(range(first, first + 4))))
        elif main:
            self._add_run(main, self._colour_of(main) if self.loyal else _ANY_COLOUR)

    def _add_set(self, kind: int, size: int) -> None:
        cards = self._matching(kind, _ANY_COLOUR)[:size]
        absent = [card_of(kind, colour) for colour in range(len(COLOURS)) if card_of(kind, colour) not in cards]
        self._left = [card for card in self._left if card not in cards]
        self.parts.append(Part(kind_word(kind), cards + [self._egg_for(card) for card in absent[: size - len(cards)]]))

    def _add_run(self, kinds: int, colour: int) -> None:
        cards: list[int] = []
        for kind in each_kind(kinds):
            found = self._matching(kind, colour)
            cards.append(found[0] if found else self._egg_for(card_of(kind, max(colour, 0))))
        self.parts.append(Part("illusion" if kinds & WONDERS else "ost", cards))

    def _colour_of(self, kinds: int) -> int:
        found = [sum(1 for kind in each_kind(kinds) if self._matching(kind, colour)) for colour in range(len(COLOURS))]
        return found.index(max(found))

    def _matching(self, kind: int, colour: int) -> list[int]:
        cards = [card for card in self._left if kind_of(card) == kind]
        return [card for card in cards if colour == _ANY_COLOUR or card in (GOLD_CROWN, card_of(kind, colour))]

    def _take_egg(self) -> int:
        egg = LIGHT_EGG if LIGHT_EGG in self._left else DARK_EGG
        self._left.remove(egg)
        return egg

    def _egg_for(self, card: int) -> int:
        egg = self._take_egg()
        self.stand_ins[egg] = card
        return egg

"""What each card, agenda or other holding is worth."""

from collections import Counter
from typing import Final

from tablee.engine.measures import Family, Measures
from tablee.lab.batch import Row
from tablee.lab.bench import Sample
from tablee.lab.figures import FEWEST_MATCHES, Figure, around, student_p
from tablee.lab.regression import effects
from tablee.lab.study import Example, Intervals, Topic, best_match, listed
from tablee.lab.subject import Subject
from tablee.lab.topics.shape import has_scores

_MOST_PLOTTED_ACROSS_VARIANTS: Final = 6
_FEWEST_OTHER_OUTCOMES: Final = 10


def _method(family: Family) -> str:
    cause = (
        "Chance decides which one a seat gets, so this is the thing’s own effect, as these bots play it."
        if family.at_random
        else "These are chosen, not dealt at random, so this is an association: a seat that was winning anyway may "
        "be the one that gets them."
    )
    return (
        f"A worth is what one copy adds to the chance of winning, in place of another of its kind. {cause} "
        "It comes from least squares, adjusted for the seat and for how many it held in all, with errors "
        f"clustered by match. Whatever was held in fewer than {FEWEST_MATCHES} matches is left out."
    )


def _hiding(wins: list[Figure]) -> str:
    reach = max(abs(end) for figure in wins for end in figure.interval or ())
    return f"A worth of up to {100 * reach:.1f} percentage points of winning could still hide in that."


class Worth(Topic):
    def __init__(self, subject: Subject, sample: Sample, family: Family) -> None:
        self.id, self.title, self.method = f"worth-{family.id}", family.title, _method(family)
        self._sample, self._family = sample, family
        self.wins: list[Figure] = []
        scores: list[Figure] = []
        rare: list[str] = []
        # A table that nearly always wins would make every card look surely worthless.
        outcomes = Counter(tuple(row.shares) for row in sample)
        varied = len(sample) - max(outcomes.values()) >= _FEWEST_OTHER_OUTCOMES
        self.unjudged = f"None was held often enough to be judged: it takes {FEWEST_MATCHES} matches."
        found = effects(sample, family.id, together=subject.goal == "together")
        for effect in found:
            name, matches = subject.measures.name(family.id, effect.thing), effect.matches
            if matches < FEWEST_MATCHES:
                rare.append(name)
            elif not varied:
                self.unjudged = "Nearly every match ended the same way, so no worth can be told."
            elif effect.sizes is None:
                self.unjudged = "Seats that are alike always held the same ones, so no worth can be told."
            else:
                (win, score), (win_error, score_error) = effect.sizes, effect.errors
                self.wins.append(Figure(effect.thing, name, "edge", win, around(win, win_error, matches), matches))
                self.wins[-1].p = student_p(win, win_error, matches)
                interval = around(score, score_error, matches)
                scores.append(Figure(f"{effect.thing}/score", f"{name}: score", "gain", score, interval, matches))
        self.wins.sort(key=lambda figure: -figure.value)
        scores.sort(key=lambda figure: -figure.value)
        self.figures = self.wins + (scores if has_scores(sample) else [])
        if self.wins and rare:
            self.method += f" Here, that is {listed(rare)}."
        if len(self.figures) > len(self.wins):
            self.method += " The table also gives each one’s worth in the score, which fewer matches can pin down."
        # Types of move only stand in for holdings that a game has not named: they get no topic to say nothing.
        self.seen = bool(self.wins if family in Measures.families else found)

    def headline(self) -> str:
        if not self.wins:
            return self.unjudged
        if not self.standing_out:
            return f"None of the {len(self.wins)} stands out. {_hiding(self.wins)}"
        better = [f"{one.label} ({one.shown})" for one in self.standing_out if one.value > 0]
        worse = [f"{one.label} ({one.shown})" for one in reversed(self.standing_out) if one.value < 0]
        up, down = ("Stronger", "Weaker") if self._family.at_random else ("Seen with more wins", "Seen with fewer wins")
        sides = [f"{words}: {listed(names, 3)}." for words, names in ((up, better), (down, worse)) if names]
        caution = "" if self._family.at_random else ", and an association, not a proven cause"
        return f"{' '.join(sides)} These are percentage points of winning, against the others of their kind{caution}."

    def plots(self) -> list[Intervals]:
        caption = "Chance of winning with one copy, in percentage points more or less"
        return [Intervals(caption, [(figure.label, figure) for figure in self.wins], 0)] if self.wins else []

    def examples(self) -> list[Example]:
        if not self.standing_out:
            return []
        striking = max(self.standing_out, key=lambda figure: abs(figure.value))
        helps = striking.value > 0

        def merits(row: Row) -> list[float]:
            copies = [held.get(self._family.id, {}).get(striking.id, 0) for held in row.held]
            return [held * ((share > 0) == helps) for held, share in zip(copies, row.shares, strict=True)]

        row = best_match(self._sample, lambda row: max(merits(row)))
        if row is None:
            return []
        seat = merits(row).index(max(merits(row)))
        words = f"Seat {seat} {'wins' if helps else 'loses'} with {striking.label}"
        return [Example(self._family.id, words, self._sample, row)]


class WorthByVariant(Topic):
    def __init__(self, family: Family, worths: dict[str, Worth], touched: set[str]) -> None:
        """`touched` holds the ids of the pack's entries that differ."""
        self.id, self.title = f"worth-{family.id}", family.title
        self.method = f"{_method(family)} Each worth is tested against zero, not against the other variants."
        self._family, self._worths, self._touched = family, worths, touched
        self.figures = []
        for variant, worth in worths.items():
            for figure in worth.figures:
                figure.variant = variant
                self.figures.append(figure)

    def headline(self) -> str:
        if not self.figures:
            return next(iter(self._worths.values())).unjudged
        return " ".join([*self._of_those_that_differ(), self._of_those_that_stand_out()])

    def _of_those_that_differ(self) -> list[str]:
        """What a designer varied a card to learn, whether or not it stands out."""
        by_name: dict[str, list[str]] = {}
        for worth in self._worths.values():
            for figure in worth.wins:
                if figure.id in self._touched:
                    by_name.setdefault(figure.label, []).append(str(figure))
        whole = [(name, worths) for name, worths in by_name.items() if len(worths) == len(self._worths)]
        shown = [f"{name}: {', then '.join(worths)}." for name, worths in whole[:_MOST_PLOTTED_ACROSS_VARIANTS]]
        return ["Worth of what was varied, in percentage points of winning.", *shown] if shown else []

    def _of_those_that_stand_out(self) -> str:
        if not self.standing_out:
            wins = [figure for worth in self._worths.values() for figure in worth.wins]
            return f"None stands out in any of the variants. {_hiding(wins)}"
        sentences = []
        for variant, worth in self._worths.items():
            ranked = sorted(worth.standing_out, key=lambda figure: -abs(figure.value))
            names = listed([f"{one.label} ({one.shown})" for one in ranked], 2)
            sentences.append(f"With {variant}: {names or 'none'}.")
        caution = "" if self._family.at_random else ", and an association, not a proven cause"
        return f"Those that stand out, in percentage points of winning{caution}. {' '.join(sentences)}"

    def plots(self) -> list[Intervals]:
        wins = [figure for worth in self._worths.values() for figure in worth.wins]
        notable = [figure for figure in wins if figure.stands_out or figure.id in self._touched]
        notable.sort(key=lambda figure: (figure.id not in self._touched, -abs(figure.value)))
        names = {figure.id: figure.label for figure in notable}
        return [
            Intervals(f"{name}: worth, in percentage points", [(one.variant, one) for one in wins if one.id == id], 0)
            for id, name in list(names.items())[:_MOST_PLOTTED_ACROSS_VARIANTS]
        ]

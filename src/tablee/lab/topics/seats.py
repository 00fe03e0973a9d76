"""Whether a seat is favoured, or how often a table that plays together wins."""

from collections.abc import Iterable

from tablee.lab.bench import Sample
from tablee.lab.figures import FEWEST_MATCHES, Figure, Wins, share_figure, written
from tablee.lab.moments import Moments
from tablee.lab.study import TOO_FEW, Example, Intervals, Topic, best_match, listed
from tablee.lab.subject import Subject


class Seats(Topic):
    id = "seats"
    title = "Seat advantage"
    method = (
        "Every seat has the same bot, so only the seat differs. A win shared by rivals is split between them. "
        "Each seat is tested against the same wins falling to seats at random; the intervals are Wilson’s."
    )

    def __init__(self, subject: Subject, sample: Sample) -> None:
        self._subject, self._sample = subject, sample
        seats = [Wins() for _ in range(subject.terms.players)]
        self._unwon = 0
        for row in sample:
            self._unwon += not any(row.shares)
            for seat, wins in enumerate(seats):
                wins.add(row.shares, [seat])
        self.fair = seats[0].fair.mean
        self.figures = [wins.figure(f"seat-{seat}", f"Seat {seat}") for seat, wins in enumerate(seats)]

    def headline(self) -> str:
        fair, count = written(self.fair, "share"), len(self._sample)
        unwon = f" Nobody wins {self._unwon / count:.1%} of the {self._subject.units}." if self._unwon else ""
        if self.figures[0].p is None:
            return f"The seats cannot be judged on {self._subject.counted(count)}. {TOO_FEW}"
        if not self.fair:
            return f"Nobody won any of the {self._subject.counted(count)}."
        if not self.standing_out:
            rates = [figure.value for figure in self.figures]
            wins = f"Each wins {written(min(rates), 'share')}"
            wins += f" to {written(max(rates), 'share')}" if min(rates) < max(rates) else ""
            return f"No seat stands out. {wins}, where a fair share is {fair}. {_hiding([self])}{unwon}"
        ranked = sorted(self.standing_out, key=lambda figure: -figure.value)
        return f"{' '.join(map(self._judged, ranked))} A fair share is {fair}.{unwon}"

    def _judged(self, seat: Figure) -> str:
        return f"{seat.label} is {'favoured' if seat.value > self.fair else 'held back'}: it wins {seat}."

    def plots(self) -> list[Intervals]:
        rows = [(figure.label, figure) for figure in self.figures]
        return [Intervals("Wins by seat. The dashed line is a fair share.", rows, self.fair)]

    def examples(self) -> list[Example]:
        seat = max(range(len(self.figures)), key=lambda one: self.figures[one].value)
        row = self.figures[seat].stands_out and best_match(self._sample, lambda row: row.shares[seat] * (1 + row.gap))
        return [Example(f"seat-{seat}", f"Seat {seat}’s widest win", self._sample, row)] if row else []


def _hiding(tables: Iterable[Seats]) -> str:
    reach = max(abs(end - seats.fair) for seats in tables for figure in seats.figures for end in figure.interval or ())
    return f"An edge of up to {100 * reach:.1f} percentage points could still hide in that."


class SeatsByVariant(Topic):
    id = "seats"
    title = "Seat advantage"
    method = Seats.method

    def __init__(self, seats: dict[str, Seats]) -> None:
        self._seats = seats
        self.figures = []
        for variant, topic in seats.items():
            for figure in topic.figures:
                figure.variant = variant
                self.figures.append(figure)

    def headline(self) -> str:
        if self.figures[0].p is None:
            return f"The seats cannot be judged yet. {TOO_FEW}"
        even = {variant: topic for variant, topic in self._seats.items() if not topic.standing_out}
        sentences = []
        for variant, topic in self._seats.items():
            if variant not in even:
                worst, *_, best = sorted(topic.figures, key=lambda figure: figure.value)
                sentences.append(
                    f"With {variant}, {best.label.lower()} wins {best} and {worst.label.lower()} only {worst}."
                )
        if even:
            where = f"with {listed(even)}" if sentences else "in any of the variants"
            sentences.append(f"No seat stands out {where}. {_hiding(even.values())}")
        return " ".join(sentences)

    def plots(self) -> list[Intervals]:
        return [
            Intervals(f"{variant}: wins by seat", [(one.label, one) for one in topic.figures], topic.fair)
            for variant, topic in self._seats.items()
        ]


class Success(Topic):
    id = "success"
    title = "Difficulty"
    method = "All seats win or lose together, so none has an advantage. The interval is Wilson’s."
    warns = False

    def __init__(self, subject: Subject, sample: Sample) -> None:
        self._subject, self._sample = subject, sample
        self.figures = [share_figure("won", "The table wins", Moments(max(row.shares) for row in sample))]

    def headline(self) -> str:
        return f"A table of {self._subject.bot} bots wins {self.figures[0]} of its {self._subject.units}."

    def conclusion(self) -> str:
        wins = self.figures[0]
        return f"The table wins {wins.value:.0%} of the time." if wins.matches >= FEWEST_MATCHES else ""

    def plots(self) -> list[Intervals]:
        return [Intervals("Wins", [("The table", self.figures[0])])]

    def examples(self) -> list[Example]:
        won = best_match(self._sample, lambda row: max(row.shares) / (1 + row.moves))
        lost = best_match(self._sample, lambda row: (not any(row.shares)) / (1 + row.moves))
        found = [("quickest-win", "The quickest win", won), ("quickest-loss", "The quickest loss", lost)]
        return [Example(name, f"{words}: {row.moves} moves", self._sample, row) for name, words, row in found if row]

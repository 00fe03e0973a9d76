"""Skill against luck: what a better bot gains over a worse one."""

from collections.abc import Callable

from tablee.lab.batch import Row
from tablee.lab.bench import Sample
from tablee.lab.figures import Figure, Wins, change_figure, mean_figure, share_figure, written
from tablee.lab.moments import Moments
from tablee.lab.study import Example, Intervals, Topic, best_match
from tablee.lab.subject import Subject
from tablee.lab.topics.shape import has_scores, mean_score


class SkillAmongRivals(Topic):
    id = "skill"
    title = "Skill against luck"
    method = (
        "One bot sits among copies of the level below, and takes each seat in turn. In a game of pure luck it would "
        "win its fair share; in one of pure skill, whenever anybody wins. The weight of skill is how far it gets "
        "from the first to the second. It measures these two bots, so better play may get further. A bot that "
        "searches is slow and gets few matches: --think buys more."
    )
    warns = False

    def __init__(self, subject: Subject, rungs: dict[tuple[str, str], Sample]) -> None:
        self._subject, self._rungs = subject, rungs
        self._found: list[tuple[str, str, Figure, float, Figure | None]] = []
        self.figures = []
        for (worse, better), sample in rungs.items():
            wins, best = Wins(), Moments()
            for row in sample:
                wins.add(row.shares, [row.bots.index(better)])
                best.add(min(1.0, sum(row.shares)))
            figure = wins.figure(f"{better}/{worse}", f"One {better} among {worse} bots wins")
            weight = _weight(figure, wins.fair.mean, best.mean, f"Weight of skill, {better} over {worse}")
            self._found.append((worse, better, figure, wins.fair.mean, weight))
            self.figures += [figure, weight] if weight else [figure]

    def headline(self) -> str:
        sentences = []
        for worse, better, wins, fair, weight in self._found:
            played = f"one {better} bot among {worse} ones wins {wins}"
            if wins.p is None:
                sentences.append(f"In {self._subject.counted(wins.matches)}, too few to judge, {played}.")
                continue
            if not fair:
                sentences.append(f"With one {better} bot among {worse} ones nobody ever won, which says nothing.")
                continue
            played += f", where luck alone would give {written(fair, 'share')}"
            if not wins.stands_out or weight is None:
                sentences.append(f"Skill does not show in {self._subject.counted(wins.matches)}: {played}.")
            elif wins.value < fair:
                sentences.append(f"The {better} bot does worse than {worse}: {played}.")
            else:
                sentences.append(f"Skill {'weighs heavily' if weight.value > 0.5 else 'counts'}: {played}.")
        return " ".join(sentences)

    def plots(self) -> list[Intervals]:
        rows = []
        for worse, better, wins, _, weight in self._found:
            if weight:
                shown = Figure(**{**vars(weight), "adjusted_p": wins.adjusted_p})
                rows.append((f"{better} over {worse}", shown))
        return [Intervals("The weight of skill: 0% is pure luck, and 100% pure skill", rows, 0)] if rows else []

    def examples(self) -> list[Example]:
        (worse, better), sample = next(iter(self._rungs.items()))
        row = best_match(sample, lambda row: any(row.shares) * (not row.shares[row.bots.index(better)]) * (1 + row.gap))
        words = f"An upset: {better}, in seat {row.bots.index(better)}, loses to {worse}" if row else ""
        return [Example("upset", words, sample, row)] if row else []


def _weight(wins: Figure, fair: float, best: float, label: str) -> Figure | None:
    if best - fair < 1e-9 or wins.interval is None:
        return None
    value, low, high = (min(1.0, (rate - fair) / (best - fair)) for rate in (wins.value, *wins.interval))
    return Figure(f"{wins.id}/weight", label, "share", value, (low, high), wins.matches)


class SkillTogether(Topic):
    id = "skill"
    title = "Skill against luck"
    method = (
        "Whole tables of each level play the same seeds, and each is compared with the level below, match by match. "
        "In a game of pure luck all would win as often, and score as much. A bot that searches is slow and gets few "
        "matches: --think buys more."
    )
    warns = False

    def __init__(self, subject: Subject, tables: dict[str, Sample]) -> None:
        self._subject = subject
        self._wins: dict[str, Figure] = {}
        #: A game that is played for a high score may be won by every table, however badly it plays.
        self._scores: dict[str, Figure] = {}
        scored, below = any(map(has_scores, tables.values())), None
        for level, sample in tables.items():
            wins = share_figure(level, f"A table of {level} bots wins", Moments(map(_won, sample)))
            self._wins[level] = _paired(wins, _won, below, sample)
            if scored:
                score = mean_figure(
                    f"{level}/score", f"A table of {level} bots scores", Moments(map(mean_score, sample))
                )
                self._scores[level] = _paired(score, mean_score, below, sample)
            below = sample
        self.figures = [*self._wins.values(), *self._scores.values()]

    def headline(self) -> str:
        gains = any(figure.change and figure.change.value > 0 for figure in self.standing_out)
        rates = "; ".join(
            f"{one.id}, {one.shown} of {self._subject.counted(one.matches)}" for one in self._wins.values()
        )
        scores = "; ".join(f"{level}, {one.shown}" for level, one in self._scores.items())
        verdict = f"{'Skill counts' if gains else 'Skill does not show yet'}. Wins for a table of each level: {rates}."
        return f"{verdict} Scores: {scores}." if scores else verdict

    def plots(self) -> list[Intervals]:
        return [
            Intervals(f"{what}, for a table of each level", list(figures.items()))
            for what, figures in (("Wins", self._wins), ("Score", self._scores))
            if figures
        ]


def _won(row: Row) -> float:
    return max(row.shares)


def _paired(figure: Figure, of: Callable[[Row], float], below: Sample | None, sample: Sample) -> Figure:
    """With its change from the level below, over the seeds that both played."""
    if below is not None:
        gains = Moments(of(ours) - of(theirs) for theirs, ours in zip(below, sample, strict=False))
        figure.change = change_figure(figure, gains)
    return figure

"""Puts each kind of study together from what was played."""

from collections.abc import Callable

from tablee import text
from tablee.lab.batch import Row
from tablee.lab.bench import Sample
from tablee.lab.figures import Figure
from tablee.lab.study import Study, Topic, listed
from tablee.lab.subject import Subject
from tablee.lab.topics.changes import Changes, Metric
from tablee.lab.topics.ratings import Duels, HeadToHead, Ratings
from tablee.lab.topics.seats import Seats, SeatsByVariant, Success
from tablee.lab.topics.shape import Lead, Length, OwnFigures, Scores, has_scores, mean_score
from tablee.lab.topics.skill import SkillAmongRivals, SkillTogether
from tablee.lab.topics.worth import Worth, WorthByVariant


def report(subject: Subject, played: dict[tuple[str, ...], Sample]) -> Study:
    """`played` has the keys of `report_orders`."""
    main, goal = played[()], subject.goal
    skill = {levels: sample for levels, sample in played.items() if levels and sample}
    topics: list[Topic] = []
    notes = _notes(subject)
    conclusion = None
    if goal == "rivals":
        topics.append(Seats(subject, main))
    elif goal == "together":
        topics.append(success := Success(subject, main))
        conclusion = success.conclusion
    if skill and goal == "rivals":
        topics.append(SkillAmongRivals(subject, {(pair[0], pair[1]): sample for pair, sample in skill.items()}))
    elif skill:
        topics.append(SkillTogether(subject, {level: sample for (level,), sample in skill.items()}))
    topics.append(Length(subject, main))
    if has_scores(main):
        topics.append(Scores(subject, main))
    if goal == "rivals" and any(row.lead_changes is not None for row in main):
        topics.append(Lead(subject, main))
    elif goal == "rivals":
        notes.append("The game never said who was leading, so lead changes are left out. Its measures.py can say so.")
    if goal == "none":
        notes.append("Nobody wins this game, so it has no seat advantage, lead, skill or worth to measure.")
    else:
        worths = (Worth(subject, main, family) for family in subject.measures.families)
        topics += [worth for worth in worths if worth.seen]
    if (own := OwnFigures(subject, main)).figures:
        topics.append(own)
    scope = f"{subject.counted(len(main))} for {subject.terms.players}, with the {subject.bot} bot in every seat"
    if skill:
        scope += f", and {sum(map(len, skill.values())):,} more to weigh skill"
    samples = {"main": main} | {f"skill: {' among '.join(levels[::-1])}": sample for levels, sample in skill.items()}
    return Study("report", subject, f"{scope}.", topics, samples, notes, conclusion=conclusion)


def side_by_side(
    kind: str, variants: dict[str, Subject], played: list[Sample], touched: set[str], differences: list[str]
) -> Study:
    """`touched` holds the ids of the pack's entries that differ."""
    count = min(map(len, played))
    samples = {name: sample.first(count) for name, sample in zip(variants, played, strict=True)}
    subject = next(iter(variants.values()))
    rivals = {name: Seats(one, samples[name]) for name, one in variants.items() if one.goal == "rivals"}
    topics: list[Topic] = []
    if wins := _win_metrics(variants, samples):
        topics.append(Changes("wins", "Changes in wins", wins, samples))
    topics.append(Changes("shape", "Changes in play", _shape_metrics(variants, samples), samples))
    names = dict.fromkeys(name for sample in samples.values() for row in sample for name in row.figures)
    if own := [Metric(name, subject.figure_name(name), "number", _own_figure(name)) for name in names]:
        topics.append(Changes("figures", "Changes in the game’s own figures", own, samples))
    if rivals:
        topics.append(SeatsByVariant(rivals))
    for family in subject.measures.families if kind != "arena" else ():
        worths = {name: Worth(one, samples[name], family) for name, one in variants.items() if one.goal != "none"}
        if any(worth.seen for worth in worths.values()):
            topics.append(WorthByVariant(family, worths, touched))
    scope = f"{subject.counted(count)} on the same seeds for each of {listed(variants, 20)}"
    if len({one.terms.players for one in variants.values()}) == 1:
        scope += f"; {subject.terms.players} at the table"
    if len({one.bot for one in variants.values()}) == 1:
        scope += f"; the {subject.bot} bot in every seat"
    study = Study(kind, subject, f"{scope}.", topics, samples, _notes(subject), differences)
    if kind == "arena":  # that bots differ is no flaw of the game's
        for topic in topics:
            topic.warns = False
        study.conclusion = lambda: _best_table(topics[0].figures + topics[1].figures)
    return study


def _best_table(figures: list[Figure]) -> str:
    """By wins or, among those that win as often, by score."""
    wins, scores = ({one.variant: one for one in figures if one.id == id} for id in ("won", "score"))
    most = max(wins.values(), key=lambda figure: figure.value)
    tied = [scores[bot] for bot in scores if wins[bot].value == most.value]
    if len(tied) < 2:
        return f"No table wins more than that of {most.variant}: {most.shown}."
    best = max(tied, key=lambda figure: figure.value)
    return f"Of the tables that win {most.shown}, none scores more than that of {best.variant}: {best.shown}."


def arena(subject: Subject, bots: list[str], played: Duels) -> Study:
    duels = {pair: sample for pair, sample in played.items() if sample}
    ratings = Ratings(bots, played)
    total = subject.counted(sum(map(len, duels.values())))
    scope = f"{total} for {subject.terms.players}, between {listed(bots, 20)}, two bots at a time."
    samples = {f"{one} against {other}": sample for (one, other), sample in duels.items()}
    pairs = HeadToHead(duels, ratings)
    return Study("arena", subject, scope, [ratings, pairs], samples, _notes(subject), conclusion=pairs.conclusion)


def _win_metrics(variants: dict[str, Subject], samples: dict[str, Sample]) -> list[Metric]:
    goals, players = {one.goal for one in variants.values()}, {one.terms.players for one in variants.values()}
    metrics = []
    if goals == {"rivals"} and len(players) == 1:  # a seat's share means something else at a table of another size
        metrics = [Metric(f"seat-{seat}", f"Seat {seat} wins", "share", _share(seat)) for seat in range(*players)]
    if goals != {"none"} and (
        "together" in goals or any(not any(row.shares) for one in samples.values() for row in one)
    ):
        label = "The table wins" if goals == {"together"} else "Somebody wins"
        metrics.append(Metric("won", label, "share", lambda row: any(row.shares)))
    return metrics


def _shape_metrics(variants: dict[str, Subject], samples: dict[str, Sample]) -> list[Metric]:
    metrics = [Metric("moves", "Moves", "number", lambda row: row.moves)]
    if any(map(has_scores, samples.values())):
        metrics.append(Metric("score", "Score", "number", mean_score))
        metrics.append(Metric("gap", "Gap from last to first", "number", lambda row: row.gap))
    if all(one.goal == "rivals" for one in variants.values()):
        metrics.append(Metric("lead-changes", "Lead changes", "number", lambda row: row.lead_changes))
    return metrics


def _share(seat: int) -> Callable[[Row], float]:
    return lambda row: row.shares[seat]


def _own_figure(name: str) -> Callable[[Row], float | None]:
    return lambda row: row.figures.get(name)


def _notes(subject: Subject) -> list[str]:
    game, notes = subject.terms.game, []
    if game.campaign and not subject.campaigns and subject.goal != "none":
        notes.append("Each match is the first of a new campaign. With --campaigns, whole ones are played.")
    if subject.bot == "easy" and text.bundle("en", game.locales).has_message("simulation-note"):
        notes.append(subject.say("simulation-note").replace("\n  ", " "))
    return notes

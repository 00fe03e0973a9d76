"""Reads a house."""

from tablee.games.dilemme.pack_format import entries, vocabulary
from tablee.games.dilemme.pack_format.place import Place
from tablee.games.dilemme.rules.agendas import AGENDAS
from tablee.games.dilemme.rules.content import Banner, Goal


def banner(place: Place, entry: entries.HouseEntry, number: int) -> Banner:
    name, motto, text = (place.text(key, getattr(entry, key)) for key in ("name", "motto", "text"))
    read = Banner(place.define("house", entry.id), number, name, entry.crest, motto, text)
    for agenda in AGENDAS:
        line: entries.LinePart = getattr(entry.lines, agenda)
        read.lines.append(Goal(agenda, line.boxes, line.prestige, line.crave))
    for rank, part in enumerate(entry.achievement, 1):
        read.achievements.append(_achievement(place.at(f"achievement {rank}"), part, f"achievement-{rank}"))
    if [part.story for part in entry.achievement].count(True) != 1:
        place.problem("exactly one of its achievements must have `story = true`")
    for rank, told in enumerate(entry.epilogue, 1):
        when = vocabulary.conditions(place.at(f"epilogue {rank}"), told.when, vocabulary.EPILOGUE)
        within = place.at(f"epilogue {rank}").told_when(when)
        read.epilogues.append((when, within.text("text", told.text, "king house")))
    if [not told.when for told in entry.epilogue] != [False] * (len(entry.epilogue) - 1) + [True]:
        place.problem("its last epilogue, and only that one, must have no `when`")
    return read


def _achievement(place: Place, part: entries.AchievementPart, key: str) -> Goal:
    steps = vocabulary.steps(place, part.reward, vocabulary.GOAL_REWARD, "reward")
    steps += vocabulary.steps(place, part.bonus, vocabulary.GOAL_BONUS, "bonus")
    if not steps:
        place.problem("give it a `reward` or a `bonus`")
    if any(step.when or step.to != "signer" or step.amount < 0 for step in steps):
        place.problem("a reward or a bonus is a plain gain for the house, with no `to` and no `when`")

    def total(kind: str) -> int:
        return sum(step.amount for step in steps if step.kind == kind)

    goal = Goal(key, part.boxes, total("prestige"), total("crave"))
    goal.coins, goal.power = total("coins"), total("power")
    goal.title, goal.text = place.text("title", part.title), place.text("text", part.text)
    goal.story = part.story
    goal.when = vocabulary.conditions(place, part.when, vocabulary.SCORED)
    return goal

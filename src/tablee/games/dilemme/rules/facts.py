"""What the story has settled so far. All of it is public."""

from tablee.games.dilemme.rules.content import Condition
from tablee.games.dilemme.rules.pieces import Entry


def latest(tale: Entry | None, page_id: str) -> Entry | None:
    while tale is not None and tale.page.id != page_id:
        tale = tale.before
    return tale


def ended_arcs(tale: Entry | None) -> list[str]:
    return [] if tale is None else tale.ended_arcs


def all_hold(facts: list[Condition], tale: Entry | None) -> bool:
    return all(is_so(fact, tale) != fact.negated for fact in facts)


def is_so(fact: Condition, tale: Entry | None) -> bool:
    """Before any negation. A fact about a card has the number of the outcome that it asks for in `least`."""
    if fact.kind == "endings":
        return len(ended_arcs(tale)) >= (fact.least or 0)
    if fact.kind == "ended":
        return any(arc in fact.words for arc in ended_arcs(tale))
    for page_id in fact.words:
        entry = latest(tale, page_id)
        if entry is not None and (fact.least is None or entry.outcome == fact.least):
            return True
    return False

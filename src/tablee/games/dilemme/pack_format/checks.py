"""What only the whole pack can show: references that dangle, and what no campaign can reach."""

from collections.abc import Collection

from tablee.engine.pack import did_you_mean
from tablee.games.dilemme.pack_format.place import Index, Reference
from tablee.games.dilemme.pack_format.reach import ANY, Reach
from tablee.games.dilemme.rules.content import Content
from tablee.games.dilemme.rules.terms import DILEMMA


def _known(content: Content) -> dict[str, Collection[str]]:
    dilemmas = {card.id for card in content.cards.values() if card.kind == DILEMMA}
    return {
        "dilemma": dilemmas,
        "event": content.cards.keys() - dilemmas,
        "card": content.cards,
        "envelope": content.envelopes,
        "page": content.cards.keys() | content.envelopes.keys(),
        "arc": content.arcs,
        "succession": content.successions,
        "house": content.banners,
    }


def check_references(content: Content, index: Index) -> None:
    known = _known(content)
    for reference in index.references:
        place, kind = reference.place, reference.kind
        if reference.id not in known[kind]:
            what = {"page": "card or envelope", "succession": "succession effect"}.get(kind, kind)
            place.problem(f'there is no {what} "{reference.id}"{did_you_mean(reference.id, sorted(known[kind]))}')
        elif kind == "event" and reference.option > len(content.cards[reference.id].outcomes):
            place.problem(f"{reference.id} has no option {reference.option}")
    for card in content.cards.values():
        envelope = content.envelopes.get(card.envelope)
        if envelope is not None and envelope.arc != card.arc:
            index.defined["page", card.id].problem(f"envelope: {envelope.id} belongs to another arc")


def check_reach(content: Content, index: Index) -> None:
    reach = Reach(content)
    for envelope in content.envelopes.values():
        if envelope.id not in reach.before:
            first = envelope is content.arcs[envelope.arc].envelopes[0]
            cause = "its arc's `begins` can never hold" if first else "no step that can be reached opens it"
            what = "ending" if envelope.ending else "envelope"
            index.defined["page", envelope.id].problem(f"no campaign can reach this {what}: {cause}")
    for card in content.cards.values():
        if card.id not in reach.before:
            shut = card.envelope in content.envelopes and card.envelope not in reach.before
            cause = f"{card.envelope} is never opened" if shut else "its conditions can never hold together"
            index.defined["page", card.id].problem(f"no campaign can reach this card: {cause}")

    steps = [step for source, step in reach.all_steps() if reach.given(reach.after(source), step.when) is not None]
    for kind, ids, cause in (
        ("key", content.banners, "no card that can be reached has the `key` to its story achievement"),
        ("succession", content.successions, "no card that can be reached leaves this effect"),
    ):
        reached = {step.word for step in steps if step.kind == kind}
        for unused in (one for one in ids if one not in reached):
            index.defined["house" if kind == "key" else kind, unused].problem(cause)
    for reference in index.references:
        if reference.kind == "page" and ("page", reference.id) in index.defined:
            _check_name(reach, reference)
    for place in index.conditional:
        past = reach.before.get(place.page) if place.page else frozenset()
        if past is not None and reach.given(past, place.given) is None:
            place.problem("no campaign can reach this text: its `when` can never hold here")


def _check_name(reach: Reach, reference: Reference) -> None:
    place = reference.place
    past = reach.given(reach.before.get(place.page) if place.page else frozenset(), place.given)
    if past is not None and (reference.id, ANY) not in past:
        place.problem(f"{reference.id} may not have happened yet; name it in a recall whose `when` makes sure of it")

"""What only the whole pack can show: references that dangle, false hints, and what no campaign can reach."""

from collections.abc import Collection
from typing import Final

from tablee.engine.pack import PackReader, did_you_mean
from tablee.games.dilemme.pack_format.place import Index, Reference
from tablee.games.dilemme.pack_format.reach import ANY, Reach
from tablee.games.dilemme.rules.content import Content, Hint, Step
from tablee.games.dilemme.rules.terms import DILEMMA, SIDES

_MOST_ENVELOPES: Final = 200  # each may open the next, which takes stack


def check_size(content: Content, reader: PackReader) -> None:
    if len(content.envelopes) > _MOST_ENVELOPES:
        reader.problem("arc-NAME.toml", "", f"a story has at most {_MOST_ENVELOPES} envelopes in all")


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
    slots = {card.id: number for number, slot in enumerate(content.finale, 1) for card in slot}
    for reference in index.references:
        place, kind = reference.place, reference.kind
        if reference.id not in known[kind]:
            what = {"page": "card or envelope", "succession": "succession effect"}.get(kind, kind)
            place.problem(f'there is no {what} "{reference.id}"{did_you_mean(reference.id, sorted(known[kind]))}')
        elif kind == "event" and reference.option > len(content.cards[reference.id].outcomes):
            place.problem(f"{reference.id} has no option {reference.option}")
        elif kind != "page" and place.page and slots.get(place.page, 0) <= slots.get(reference.id, -1):
            place.problem(f"{reference.id} is in the finale's slot {slots[reference.id]}, which cannot have come yet")
    for card in content.cards.values():
        envelope = content.envelopes.get(card.envelope)
        if envelope is not None and envelope.arc != card.arc:
            index.defined["page", card.id].problem(f"envelope: {envelope.id} belongs to another arc")


def check_hints(content: Content, index: Index) -> None:
    """A hint must hold whatever the conditions, and through the envelopes that its back opens."""
    for card in content.cards.values():
        for side, outcome in zip(SIDES, card.outcomes, strict=False):
            for hint in outcome.hints:
                if not _bears_out(content, outcome.steps, hint):
                    said = f"{'+' if hint.sign > 0 else '-'}{hint.what}"
                    index.defined["page", card.id].at(f"{side}: hints").problem(
                        f'the steps do not always bear out "{said}"'
                    )


def _bears_out(content: Content, steps: list[Step], hint: Hint) -> bool:
    if hint.resource < 0:
        return any(step.kind == "chronicle" and step.amount == hint.sign and not step.when for step in steps)
    # A step the other way flips the marker, and momentum may outweigh any sum: only one way is honest.
    moves = [
        step for step in _with_envelopes(content, steps) if step.kind == "resource" and step.resource == hint.resource
    ]
    return any(not step.when and step in steps for step in moves) and all(step.amount * hint.sign > 0 for step in moves)


def _with_envelopes(content: Content, steps: list[Step]) -> list[Step]:
    found, opened = steps.copy(), set[str]()
    for step in found:  # it grows as it is read
        if step.kind == "open" and step.word in content.envelopes.keys() - opened:
            opened.add(step.word)
            found += content.envelopes[step.word].steps
    return found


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

"""Reads each file of a pack into its content."""

from collections.abc import Iterator
from typing import Final

from tablee.engine.pack import Entry, as_keyword
from tablee.games.dilemme.pack_format import cards, entries, houses, vocabulary
from tablee.games.dilemme.pack_format.place import Place
from tablee.games.dilemme.rules.content import Arc, Card, Content, Effect, Epilogue, Page
from tablee.games.dilemme.rules.refusals import LONGEST_KING_NAME, is_king_name
from tablee.games.dilemme.rules.terms import BOTTOM, DIED, FINALE_DILEMMAS, RESOURCES, TOP
from tablee.text.typed import tidy

_MOST_SEATS: Final = 5
#: Prestige and crave for 1st, 2nd, 3rd, 4th and last.
_REWARDS: Final = {
    DIED: [(2, 0), (2, 0), (1, 1), (1, 1), (0, 2)],
    TOP: [(3, 0), (2, 0), (1, 0), (1, 0), (0, 2)],
    BOTTOM: [(0, 2), (0, 1), (0, 1), (0, 1), (2, 0)],
}


def _each(file: Place, name: str, kind: type[Entry]) -> Iterator[tuple[Place, Entry]]:
    return ((file.at(label), entry) for label, entry in file.reader.entries(file.file, name, kind))


def _is_sound(file: Place) -> bool:
    """If an entry could not be read, counting those that were would only add a false problem."""
    return not any(problem.startswith(f"{file.file}:") for problem in file.reader.problems)


def read_realm(file: Place, content: Content) -> None:
    realm = file.reader.whole(file.file, entries.Realm)
    if realm is None:
        return
    content.name, content.prologue = file.text("name", realm.name), file.text("prologue", realm.prologue, "king")
    content.kings = list(dict.fromkeys(tidy(name) for name in realm.kings))
    if not all(is_king_name(name) for name in content.kings):
        file.at("kings").problem(f"a name needs from 1 to {LONGEST_KING_NAME} visible characters")
    if realm.stability % 2 == 0:
        file.at("stability").problem("the track needs a middle row, so give an odd number")
    content.stability_rows = realm.stability
    content.chronicle_slots = realm.chronicle_slots
    content.time_spaces = realm.time_spaces
    content.petitions_a_reign = realm.petitions
    for ending, usual in _REWARDS.items():
        written: list[entries.Honours] | None = getattr(realm.rewards, ending)
        content.rewards[ending] = usual if written is None else [(one.prestige, one.crave) for one in written]


def read_houses(file: Place, content: Content) -> None:
    for number, (place, entry) in enumerate(_each(file, "house", entries.HouseEntry), 1):
        banner = houses.banner(place, entry, number)
        content.banners[banner.id] = banner
    if len(content.banners) < _MOST_SEATS and _is_sound(file):
        file.problem(f"{len(content.banners)} houses are too few; a full council needs {_MOST_SEATS}")


def _keep(content: Content, card: Card) -> Card:
    content.cards[card.id] = card
    return card


def read_petitions(file: Place, content: Content) -> None:
    for place, entry in _each(file, "petition", entries.PetitionEntry):
        content.petitions.append(_keep(content, cards.dilemma(place, entry, "")))
    if all(card.when for card in content.petitions) and _is_sound(file):
        file.problem("an empty deck needs at least one [[petition]] with no `when` and no `after`")


def read_arc(file: Place, content: Content) -> None:
    arcs = [
        Arc(
            place.define("arc", entry.id),
            place.text("title", entry.title),
            vocabulary.conditions(place, entry.begins, vocabulary.FACTS, "begins"),
            [],
        )
        for place, entry in _each(file, "arc", entries.ArcEntry)
    ]
    if len(arcs) != 1 and _is_sound(file):
        file.problem(f"expected one [[arc]], not {len(arcs)}")
    arc = arcs[0] if arcs else Arc(file.file, {}, [], [])
    content.arcs[arc.id] = arc
    for number, (place, story) in enumerate(_each(file, "envelope", entries.EnvelopeEntry)):
        envelope = cards.envelope(place, story, arc.id, number)
        content.envelopes[envelope.id] = envelope
        arc.envelopes.append(envelope)
    for place, dilemma in _each(file, "dilemma", entries.DilemmaEntry):
        _keep(content, cards.dilemma(place, dilemma, arc.id))
    for place, event in _each(file, "event", entries.EventEntry):
        _keep(content, cards.event(place, event, arc.id))
    for place, left in _each(file, "succession", entries.SuccessionEntry):
        steps = vocabulary.steps(place, left.steps, vocabulary.MOMENTS["set-up"])
        effect = Effect(place.text("text", left.text, "king house"), "set-up", steps)
        content.successions[place.define("succession", left.id)] = effect
    if not any(envelope.ending for envelope in arc.envelopes) and _is_sound(file):
        file.problem("this arc has no [[envelope]] with `ending = true`")


def read_finale(file: Place, content: Content) -> None:
    content.finale = [[] for _ in range(FINALE_DILEMMAS)]
    for place, entry in _each(file, "dilemma", entries.FinaleEntry):
        slot = content.finale[entry.slot - 1]
        if slot and not slot[-1].when:
            place.problem(f"no campaign can reach it: {slot[-1].id} comes first in slot {entry.slot}, with no `when`")
        slot.append(_keep(content, cards.dilemma(place, entry, "")))
    open_slots = [str(number) for number, slot in enumerate(content.finale, 1) if not slot or slot[-1].when]
    if open_slots and _is_sound(file):
        file.problem(f"slot {', '.join(open_slots)} needs a last [[dilemma]] with no `when`")
    for place, told in _each(file, "epilogue", entries.EpilogueEntry):
        when, topic = vocabulary.conditions(place, told.when, vocabulary.EPILOGUE), as_keyword(told.topic)
        if any(earlier.topic == topic and not earlier.when for earlier in content.epilogues):
            place.problem(f"no campaign can reach it: an earlier epilogue of {topic} has no `when`")
        if any(one.kind == "agenda" or (one.kind == "count" and not _of_realm(one.words[0])) for one in when):
            place.problem("the realm's epilogue is about no one house")
        within = place.told_when(when)
        title, passage = within.text("title", told.title, "king"), cards.passage(within, told, "king")
        page = Page("", "", title, passage, told.figure, told.scene)
        content.epilogues.append(Epilogue(topic, when, page, told.last))


def _of_realm(counted: str) -> bool:
    return counted in (*RESOURCES, "stability", "reign", "round")

"""The files of a pack of Le Dilemme du Roi, as docs/writing-a-story.md describes them."""

from tablee.engine import PackReader
from tablee.games.dilemme.pack_format import checks, files
from tablee.games.dilemme.pack_format.place import Index, Place
from tablee.games.dilemme.rules.content import Content


def read_pack(reader: PackReader) -> Content:
    content, index = Content(), Index()
    files.read_realm(Place(reader, index, "realm.toml"), content)
    files.read_houses(Place(reader, index, "houses.toml"), content)
    files.read_petitions(Place(reader, index, "petitions.toml"), content)
    files.read_finale(Place(reader, index, "finale.toml"), content)
    arcs = reader.files_named("arc-")
    if not arcs:
        reader.problem("arc-NAME.toml", "", "the story needs at least one such file")
    for name in arcs:
        files.read_arc(Place(reader, index, name), content)
    for card in content.cards.values():
        if card.envelope in content.envelopes:
            content.envelopes[card.envelope].cards.append(card)
    checks.check_size(content, reader)
    # An entry that could not be read would make every reference to it dangle.
    if not reader.problems:
        checks.check_references(content, index)
        checks.check_hints(content, index)
        checks.check_reach(content, index)
    return content

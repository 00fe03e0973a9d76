"""Our own campaign. These tests quote none of it."""

import doctest
import re
from collections import Counter
from pathlib import Path

import pytest
from playing import play_out

import tablee
from tablee.server.routes.site import PAGE

ROOT = Path(__file__).parents[3]
CONTENT = tablee.new_match("dilemme", 3).state.setup.content
STORY = [card for card in CONTENT.cards.values() if card.arc]


def test_it_is_as_large_as_the_manual_says():
    kinds = Counter(card.kind == "dilemma" for card in STORY)
    endings = Counter(envelope.arc for envelope in CONTENT.envelopes.values() if envelope.ending)
    abilities = {
        (one.ability.moment, *((step.kind, step.word, step.to, len(step.when)) for step in one.ability.steps))
        for one in CONTENT.envelopes.values()
        if one.ability
    }
    assert (len(CONTENT.banners), len(CONTENT.arcs), kinds[True], kinds[False]) == (8, 6, 156, 18)
    assert (len(CONTENT.petitions), len(CONTENT.successions), endings.total(), min(endings.values())) == (20, 12, 23, 3)
    assert len(abilities) >= 12


def test_the_two_sides_of_each_dilemma_hint_at_different_things():
    for card in (card for card in CONTENT.cards.values() if card.kind == "dilemma"):
        aye, nay = ({(hint.what, hint.sign) for hint in side.hints} for side in card.outcomes)
        assert set() not in (aye, nay), card.id
        assert aye != nay, card.id


def test_every_arc_touches_another():
    arc_of = {page.id: page.arc for page in [*CONTENT.cards.values(), *CONTENT.envelopes.values()]}
    for arc in CONTENT.arcs.values():
        pages = [*arc.envelopes, *(card for card in STORY if card.arc == arc.id)]
        recalled = {id for page in pages for when, _ in page.passage.recalls for fact in when for id in fact.words}
        assert {arc_of.get(id, id) for id in recalled} - {arc.id}, arc.id


@pytest.mark.parametrize("players", [3, 4, 5])
def test_a_campaign_ends_every_arc_and_names_everyone_that_it_recalls(players):
    campaign = tablee.new_campaign("dilemme", players, seed=players)
    while not campaign.over:
        match = play_out(campaign.next_match(), "random", players)
        campaign.finish(match)
    chronicle = match.chronicle()
    entries = [entry for reign in chronicle["reigns"] for entry in reign["entries"]]
    assert [entry["kind"] for entry in entries].count("ending") == 6
    assert len(chronicle["epilogue"]["realm"]) >= 7
    assert re.findall(r"\{(?:king|house)[^}]*\}|(?:maison|House|roi|King) …", str(chronicle)) == []


def test_no_script_message_or_doc_holds_any_of_it():
    pages = [*CONTENT.cards.values(), *CONTENT.envelopes.values(), *(one.page for one in CONTENT.epilogues)]
    passages = [page.passage for page in pages] + [side.passage for card in STORY for side in card.outcomes]
    secrets = {text[:40] for passage in passages for text in passage.text.values() if text}
    secrets |= {page.id for page in pages if page.id}
    folders = [ROOT / "docs", PAGE, ROOT / "src/tablee/games/dilemme/locales"]
    files = [ROOT / "README.md", *(file for folder in folders for file in folder.rglob("*"))]
    public = "\n".join(
        file.read_text("utf-8") for file in files if file.suffix in (".md", ".js", ".css", ".ftl", ".svg")
    )
    assert "Oui-Da" in public
    assert any(file.suffix == ".js" for file in files)
    assert [secret for secret in secrets if secret in public] == []


def test_the_manuals_example_runs():
    outcome = doctest.testfile(str(ROOT / "docs/rules/dilemme.md"), module_relative=False, encoding="utf-8")
    assert (outcome.attempted > 0, outcome.failed) == (True, 0)

import codecs
import re
from pathlib import Path

import pytest
from dilemme_council import Council
from dilemme_packs import (
    CRESTS,
    ability,
    achievement,
    dilemma,
    ending,
    event,
    files,
    house,
    outcome,
    page,
    petition,
    side,
    words,
    write,
)

from tablee.catalog.packs import load_any_pack
from tablee.engine.errors import PackError

A = 'arc-tale.toml: dilemma 1 ("a"): '


@pytest.fixture
def problems(tmp_path):
    def of(pack):
        with pytest.raises(PackError) as error:
            load_any_pack(write(tmp_path, pack))
        return error.value.problems

    return of


@pytest.mark.parametrize(
    ("card", "problem"),
    [
        (dilemma("a", [{"open": "ennd"}]), 'aye: steps 1: there is no envelope "ennd"; did you mean end?'),
        (dilemma("a", [], [{"succession": "grief"}]), 'nay: steps 1: there is no succession effect "grief"'),
        (dilemma("a", [{"key": "owls"}]), 'aye: steps 1: there is no house "owls"; did you mean owl?'),
        (dilemma("a", after=["ghost"]), 'after: there is no card "ghost"'),
        (dilemma("a", envelope="nowhere"), 'envelope: there is no envelope "nowhere"'),
        (dilemma("a", when={"aye": "end"}), 'when 1: there is no dilemma "end"'),
        (dilemma("a", when={"ended": "saga"}), 'when 1: there is no arc "saga"'),
        (dilemma("a", text={"fr": "Oui", "en": "By {house:ghost}"}), 'text: en: there is no card or envelope "ghost"'),
    ],
)
def test_a_dangling_reference_is_named_with_its_file_and_entry(problems, card, problem):
    assert problems(files(card)) == [A + problem]


@pytest.mark.parametrize(
    ("hint", "steps"),
    [
        ("+wealth", []),
        ("+wealth", [{"wealth": -1}]),
        ("+wealth", [{"wealth": 2}, {"wealth": -1, "when": {"count": "reign", "at_least": 2}}]),
        ("-morale", [{"morale": -1, "when": {"count": "reign", "at_least": 2}}]),
        ("+chronicle", [{"chronicle": "-wealth", "title": words("Ruin")}]),
    ],
)
def test_a_hint_that_its_back_contradicts_is_found(problems, hint, steps):
    found = problems(files(dilemma("a", {"hints": [hint], "steps": steps})))
    assert found == [f'{A}aye: hints: the steps do not always bear out "{hint}"']


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ({"fr": "Oui"}, "text: missing `en`"),
        ({"fr": " ", "en": "Yes"}, "text: fr: expected some text"),
        (
            dict.fromkeys(["fr", "en"], "The same long sentence, pasted in both places."),
            "text: `fr` and `en` are the same; a translation is missing",
        ),
    ],
)
def test_a_missing_translation_is_found(problems, text, problem):
    assert problems(files(dilemma("a", text=text))) == [A + problem]


def test_an_envelope_or_an_ending_that_nothing_opens_is_found_with_its_cards(problems):
    found = problems(files(dilemma("a", [{"open": "lost"}], envelope="shut"), envelopes=[page("shut"), ending("lost")]))
    assert found == [
        'arc-tale.toml: envelope 2 ("shut"): no campaign can reach this envelope: no step that can be reached opens it',
        'arc-tale.toml: envelope 3 ("lost"): no campaign can reach this ending: no step that can be reached opens it',
        A + "no campaign can reach this card: shut is never opened",
    ]


FORK = dilemma("fork", [{"open": "left"}], [{"open": "right"}])


@pytest.mark.parametrize(
    "card",
    [
        dilemma("a", envelope="left", when={"nay": "fork"}),
        dilemma("a", envelope="left", when={"opened": "right"}),
        dilemma("a", envelope="left", when={"decided": "fork", "not": True}),
        dilemma("a", envelope="left", after=["a"]),
        dilemma("a", when=[{"aye": "fork"}, {"nay": "fork"}]),
        dilemma("a", when={"opened": "left"}, lapses=True),
        dilemma("a", when={"endings": 2}),
    ],
)
def test_a_card_whose_conditions_clash_is_found(problems, card):
    found = problems(files(card, FORK, envelopes=[page("left"), page("right")]))
    assert found == [A + "no campaign can reach this card: its conditions can never hold together"]


def test_a_name_must_be_sure_to_be_known_and_a_recall_must_be_possible(problems):
    recalls = [
        {"when": {"nay": "fork"}, "text": words("Never")},
        {"when": {"aye": "b"}, "text": words("{house:b} {king:fork}")},
    ]
    card = dilemma("a", envelope="left", text={"fr": "{house:fork}", "en": "{house:b}"}, recall=recalls)
    assert problems(files(card, FORK, dilemma("b"), envelopes=[page("left"), page("right")])) == [
        A + "text: en: b may not have happened yet; name it in a recall whose `when` makes sure of it",
        A + "recall 1: no campaign can reach this text: its `when` can never hold here",
    ]


@pytest.mark.parametrize(
    ("pack", "problem"),
    [
        (files(dilemma("a", [{"wealth": 1, "morale": 1}])), "`morale` and `wealth` each need a step of their own"),
        (files(dilemma("a", [{"points": 1}])), "`points` has no place in a dilemma"),
        (files(dilemma("a", [{"wealth": 0}])), "`wealth` is 0"),
        (files(dilemma("a", [{"wealth": 1, "to": "each"}])), "leave `to` out"),
        (files(dilemma("a", [{"chronicle": "+wealth"}])), "`chronicle` and `title` go together"),
        (files(dilemma("a", [{"coins": 1, "when": {"agenda": "rebel"}}])), "`agenda` is not known yet"),
        (files(dilemma("a", [{"coins": 1, "when": {"count": "coins"}}])), "`count` goes with"),
        (files(dilemma("a", when={"count": "coins", "at_least": 1})), "`count` is no fact of the story"),
        (files(dilemma("a", text=words("{house}"))), "{house} cannot be known in this text"),
        (files(dilemma("a", text=words("{roi}"))), "{roi} means nothing"),
        (files(dilemma("a", text=words("x" * 1001))), "too many for a card"),
        (files(dilemma("a", figure="dragon")), 'unknown word "dragon"'),
        (files(dilemma("a"), dilemma("A")), 'id: a is already dilemma 1 ("a") of arc-tale.toml'),
        (files(event("a")), "an event has either"),
        (files(event("a", won=outcome("won"))), "a bid needs both"),
        (files(event("a", steps=[{"coins": 1, "to": "losers"}])), "there are no losers"),
        (files(event("a", chooser="leader", choice=[side("x", [{"coins": -1}])] * 2)), "every choice has a price"),
        (files(first=page("start", ability=ability("scoring", {"coins": 1}))), "`coins` has no place in a scoring"),
        (files(envelopes=[page("x", ending=True)]), "`ending = true` and `reward` go together"),
        (files(petitions=[petition("p", [{"open": "end"}])]), "`open` has no place in a petition"),
        (files(finale=[petition("f", slot=1)]), "finale.toml: slot 2, 3, 4, 5 needs a last [[dilemma]]"),
        (files(houses=[house(crest) for crest in CRESTS[:4]]), "houses.toml: 4 houses are too few"),
        (
            files(houses=[house(crest) for crest in [*CRESTS, "ram"]]),
            '("ram"): no card that can be reached has the `key`',
        ),
        (files(houses=[house(crest, [achievement("x", story=True)]) for crest in CRESTS]), "exactly one"),
        (files(successions=[{"id": "x", "text": words("X"), "steps": [{"pool": 1}]}]), "leaves this effect"),
        (files(realm={"stability": 16}), "realm.toml: stability: the track needs a middle row"),
        ({name: data for name, data in files().items() if name != "arc-tale.toml"}, "needs at least one such file"),
    ],
)
def test_what_is_out_of_its_place_is_named(problems, pack, problem):
    assert problem in problems(pack)[0]


def test_a_packs_figures_change_the_game():
    rewards = {"died": [{"crave": 5}] * 5}
    council = Council(files(realm={"stability": 7, "chronicle_slots": 1, "time_spaces": 2, "rewards": rewards}))
    view = council.view()
    assert (view["stability"], len(view["tracks"][0]["chronicles"]), view["time"]["last"]) == (
        {"row": 4, "rows": 7},
        1,
        6,
    )
    council.finish()
    assert council.houses("crave") == [5] * 4


# The writer's guide

GUIDE = (Path(__file__).parents[3] / "docs" / "writing-a-story.md").read_text("utf-8")
(EXAMPLE,) = re.findall(r"```toml\n(.*?)```", GUIDE, re.DOTALL)


def with_the_example(folder, saved):
    pack = files()
    pack["arc-tale.toml"]["arc"][0]["begins"] = [{"ended": "bridge"}]
    (write(folder, pack) / "Arc-Bridge.toml").write_bytes(saved)
    return Council(load_any_pack(folder)[1].files)


@pytest.mark.parametrize(
    "saved",
    [
        EXAMPLE.encode(),
        codecs.BOM_UTF8 + EXAMPLE.replace("\n", "\r\n\r\n").encode(),
        EXAMPLE.replace("{house:bridge-fare}", "{ House : Bridge-Fare }")
        .replace('"+wealth"', '"+Wealth"')
        .encode("utf-16"),
    ],
    ids=["clean", "BOM and CRLF", "capitals"],
)
def test_the_guides_arc_plays_as_the_guide_says(tmp_path, saved):
    council = with_the_example(tmp_path, saved)
    council.carry("aye", by=1)
    assert (council.screens("coins"), council.track("wealth")["row"]) == ([12, 10, 12, 12], 12)
    assert council.view()["card"]["text"]["en"].endswith("the boat that House Otter let him buy.")
    council.carry("aye", by=1)
    assert council.view()["recent"][0]["outcome"]["fr"].startswith("Le roi Abel pose")
    assert (council.view()["stories"][0]["title"]["en"], council.houses("prestige")) == ("Dry-Shod", [1, 1, 0, 0])


def test_the_guide_names_every_word_of_the_vocabulary():
    source = (Path(__file__).parents[3] / "src/tablee/games/dilemme/pack_format/entries.py").read_text("utf-8")
    keywords = set(re.findall(r'"([a-z][a-z-]+)"', source)) | set(re.findall(r"^    (\w+): ", source, re.MULTILINE))
    agendas = {"opulent", "opportunist", "moderate", "greedy", "extremist"}
    assert {word for word in keywords - agendas - {"negated"} if not re.search(rf"\b{word}\b", GUIDE)} == set()


SLOTS = [petition(f"final-{slot}", slot=slot) for slot in range(1, 6)]


@pytest.mark.parametrize(
    ("pack", "problem"),
    [
        (files(dilemma("a"), event("e", immediate=True, after=["a"], steps=[{"pool": 1}])), "no campaign can reach"),
        (files(dilemma("a", after=["final-3"])), "final-3 is in the finale's slot 3, which cannot have come yet"),
        (files(finale=[petition("f", slot=2, when={"aye": "final-2"}), *SLOTS]), "cannot have come yet"),
        (files(finale=[petition("f", [{"succession": "x"}], slot=1), *SLOTS[1:]]), "has no place in the finale"),
        (
            files(
                dilemma("a", {"hints": ["+wealth"], "steps": [{"wealth": 1}, {"open": "x"}]}),
                envelopes=[page("x", steps=[{"wealth": -5}])],
            ),
            'do not always bear out "+wealth"',
        ),
    ],
)
def test_what_the_order_of_play_rules_out_is_found(problems, pack, problem):
    assert any(problem in found for found in problems(pack))

import pytest
from dilemme_council import Council, story
from dilemme_packs import arc, dilemma, ending, event, files, page, petition, rich, words, write
from playing import play_out

import tablee


def in_the_finale(*last_steps, **more):
    """`last` ends the only arc. The fifth dilemma of the finale has these steps."""
    finale = [petition(f"final-{slot}", last_steps if slot == 5 else [], slot=slot, skull=True) for slot in range(1, 6)]
    council = Council(files(finale=finale, **more))
    council.carry()
    council.next_reign()
    return council


def test_an_absent_house_keeps_its_honours_and_has_no_score():
    council = Council()
    council.finish()
    council.set(prestige=[0, 7], crave=[0, 3])
    council.next_reign([0, 2, 3])
    council.finish()
    assert (council.houses("prestige")[1], council.houses("crave")[1], council.match.result.scores[1]) == (7, 3, None)
    council.next_reign()
    assert council.view()["leader"] == 1


def test_three_houses_must_sit():
    with pytest.raises(ValueError, match="3"):
        Council().next_reign([0, 1])


def test_a_late_house_picks_a_free_one_and_starts_from_nothing():
    council = Council(story(dilemma("c", [{"key": "heron"}])), players=3)
    council.next_reign([0, 1, 2, 3], until="house")
    assert [move["house"] for move in council.moves(3, "house")] == ["heron", "boar", "bee"]
    council.play(3, "house", house="heron")
    assert (council.houses("prestige")[3], council.screens("locked")[3], council.phase) == (0, 0, "agenda")


def test_a_reign_counts_once(tmp_path):
    campaign = tablee.new_campaign("dilemme", 3, seed=1, pack=write(tmp_path, story()))
    first = play_out(campaign.next_match(), "easy")
    for _ in range(2):
        campaign.finish(first)
    earned = [(score["prestige"], score["crave"]) for score in first.view(None)["scores"]]
    view = campaign.next_match().view(None)
    assert ([(house["prestige"], house["crave"]) for house in view["houses"]], view["reign"]) == (earned, 2)


def test_when_the_last_arc_ends_so_does_the_reign_as_a_death_and_the_finale_follows():
    council = Council(files())
    council.carry()
    assert (council.view()["ending"], council.view()["finale_next"]) == ("died", True)
    council.next_reign()
    assert (council.view()["finale"], council.title) == (True, "final-1")


def test_an_arc_begins_when_its_facts_hold_and_the_story_waits_for_it():
    pack = files()
    closing = [{"open": "z-end"}]
    card = dilemma("z", closing, closing, "z-start")
    pack["arc-z.toml"] = arc(
        card, id="z", first=page("z-start"), envelopes=[ending("z-end")], begins=[{"ended": "tale"}]
    )
    council = Council(pack)
    assert len(council.view()["stories"]) == 1
    council.finish()
    assert not council.view()["finale_next"]
    council.next_reign()
    assert (council.title, council.view()["finale"]) == ("z", False)


def test_if_the_story_runs_out_petitions_fill_the_reign_and_the_finale_follows():
    pack = files(dilemma("a"))
    pack["arc-tale.toml"]["dilemma"][-1]["when"] = {"nay": "a"}
    council = Council(pack)
    while council.phase == "vote":
        council.carry()
    assert [begun["title_en"] for begun in council.told("dilemma-begins")] == ["Title of a"] + ["Title of plea"] * 10
    assert council.view()["finale_next"]


@pytest.mark.parametrize(("side", "first"), [("aye", "if-aye"), ("nay", "final-1")])
def test_the_finales_dilemmas_are_picked_by_the_story(side, first):
    finale = [petition("if-aye", slot=1, when={"aye": "last"}), *(petition(f"final-{n}", slot=n) for n in range(1, 6))]
    council = Council(files(finale=finale))
    council.carry(side)
    council.next_reign()
    assert council.title == first


def test_the_finale_has_five_dilemmas_in_which_the_king_cannot_die_and_is_scored_as_a_death():
    council = in_the_finale({"stability": 1}, realm={"time_spaces": 1})
    council.finish()
    assert (len(council.told("dilemma-begins")), council.view()["ending"], council.told("king-dies")) == (5, "died", [])
    assert council.told("king-named") == []


def test_an_abdication_cuts_the_finale_short():
    council = in_the_finale()
    council.last_round("bottom")
    council.carry()
    assert (council.view()["ending"], council.view()["epilogue"]["crown"], council.match.over) == (
        "bottom",
        "falls",
        True,
    )


@pytest.mark.parametrize(
    ("step", "crown", "weights", "told"), [(1, "holds", (2, 1), "It held."), (-1, "falls", (1, 2), "It fell.")]
)
def test_stability_says_whether_prestige_or_crave_counts_double(step, crown, weights, told):
    council = in_the_finale({"stability": step})
    council.set(prestige=[40, 0], crave=[0, 40])
    council.finish()
    standings = [weights[0] * house["prestige"] + weights[1] * house["crave"] for house in council.view()["houses"]]
    result = council.terms.game.campaign.result(council.state.bequeath({}))
    assert (result.scores, result.winners) == (standings, [0 if crown == "holds" else 1])
    epilogue = council.view()["epilogue"]
    assert (epilogue["crown"], [part["text"]["en"] for part in epilogue["realm"]]) == (crown, [told])
    assert epilogue["houses"][0]["text"]["en"] == f"House Owl {'prevails' if crown == 'holds' else 'endures'}."


def test_on_the_middle_the_moderator_decides_and_a_tie_is_shared_with_an_absent_house():
    council = Council(files())
    council.carry()
    council.next_reign([0, 1, 2])
    for _ in range(5):
        council.carry()
    council.set(prestige=[5, 0, 0, 3], crave=[0, 1, 1, 4])
    assert (council.phase, council.match.waiting) == ("crown", [council.view()["moderator"]])
    council.play(council.match.waiting[0], "crown", fate="holds")
    assert council.view()["epilogue"]["winners"] == [0, 3]


def test_an_epilogue_may_be_kept_for_last():
    pack = files()
    told = pack["finale.toml"]["epilogue"]
    told.insert(0, told[1] | {"topic": "farewell", "last": True, "text": words("Goodbye.")})
    council = Council(pack, players=3)
    council.next_reign()
    council.finish()
    texts = [part["text_en"] for part in council.told("epilogue-told")]
    assert (texts[0], len(texts), texts[-1]) == ("It held.", 5, "Goodbye.")


def test_a_whole_campaign_ends_and_then_has_no_next_reign(tmp_path):
    campaign = tablee.new_campaign("dilemme", 4, seed=3, pack=write(tmp_path, rich()))
    while not campaign.over:
        match = play_out(campaign.next_match(), "easy")
        assert tablee.replay(match.record()).chronicle() == match.chronicle()
        campaign.finish(match)
    assert [reign["finale"] for reign in match.chronicle()["reigns"]][-2:] == [False, True]
    with pytest.raises(ValueError, match="over"):
        campaign.next_match()


def test_earlier_votes_come_back_by_name_and_old_cards_read_as_they_did():
    recalls = [
        {"when": {"aye": "a"}, "text": words("House {house:a} said aye under {king:a}.")},
        {"when": {"nay": "a"}, "text": words("Never.")},
        {"when": {"decided": "blank-0"}, "text": words("Too late.")},
    ]
    back = {"text": words("House {house} tells {king}.")}
    council = Council(story(dilemma("a"), dilemma("idle"), dilemma("b", back, recall=recalls)))
    council.carry(by=1)
    council.next_reign()
    front = "Front of b.\n\nHouse Otter said aye under Abel."
    assert council.view()["card"]["text"]["en"] == front
    council.carry(by=2)
    council.next_reign()
    entry = council.match.chronicle()["reigns"][1]["entries"][0]
    assert (entry["text"]["en"], entry["outcome"]["en"]) == (front, "House Stag tells Bruno.")


def test_each_reign_opens_with_a_recap():
    council = Council(story(dilemma("a"), dilemma("b")))
    assert (council.view()["recap"]["prologue"]["en"], council.view()["recap"]["last"]) == ("Once.", None)
    council.carry("nay", by=2)
    assert council.view()["recap"] is None
    council.next_reign()
    recap = council.view()["recap"]
    assert [(one["label"]["en"], one["seat"]) for one in recap["decisions"]] == [("Do a nay", 2), ("Do b aye", 2)]
    assert (recap["prologue"], recap["last"]["king"], recap["last"]["ending"]) == (None, "Abel", "died")


def one_reign_in(folder):
    campaign = tablee.new_campaign("dilemme", 3, seed=1, pack=write(folder, story(dilemma("a"))))
    campaign.finish(play_out(campaign.next_match(), "easy"))
    return campaign


def test_a_campaign_adopts_a_corrected_pack_and_its_new_cards_join_the_deck(tmp_path):
    campaign = one_reign_in(tmp_path / "first")
    corrected = story(dilemma("a", title=words("Mended")))
    cards = corrected["arc-tale.toml"]["dilemma"]
    cards[11]["after"].append("added")  # the reign decided 11
    cards.append(dilemma("added"))
    campaign.adopt(write(tmp_path / "second", corrected))
    match = play_out(campaign.next_match(), moves=3)
    assert match.view(None)["card"]["title"]["en"] == "Title of added"
    assert match.chronicle()["reigns"][0]["entries"][1]["title"]["en"] == "Mended"


def test_a_pack_that_lacks_what_the_table_has_met_is_refused(tmp_path):
    campaign = one_reign_in(tmp_path / "first")
    with pytest.raises(ValueError, match=r"already met: a\."):
        campaign.adopt(write(tmp_path / "second", story(dilemma("renamed"))))
    assert campaign.next_match().view(None)["reign"] == 2


@pytest.mark.parametrize("gate", ["storm", "plea"])
def test_the_story_has_not_run_out_while_it_waits_for_an_event_or_a_petition(gate):
    storm = [event("storm", after=["a"], steps=[{"pool": 1}])] if gate == "storm" else []
    council = Council(files(dilemma("a"), *storm, dilemma("b", after=[gate])))
    council.finish()
    assert (len(council.told("dilemma-begins")), council.view()["finale_next"]) == (1, False)

"""The council chamber, on small packs whose every card is known."""

import json
import random

import pytest
from browsing import DESKTOP, ApiTable, fits_its_width, hold_time, move_by_http, sentence, words
from dilemme_packs import dilemma, event, files, in_order, outcome, side, write
from dilemme_packs import page as story_card
from dilemme_packs import words as bilingual
from dilemme_page import answer, play_until, shown, tile, vote
from playwright.sync_api import expect
from running_server import RunningServer

#: The highest house number leads a first reign, and the lowest moderates it.
HOUSES = ["owl", "boar", "heron"]
GREAT_MINT = {"chronicle": "+wealth", "title": bilingual("The Great Mint")}
PASS = {"type": "pass", "aim": "power"}
PACKS = {
    # A reign of two dilemmas.
    "brief": files(
        *in_order(
            dilemma("mint", {"hints": ["+chronicle"], "steps": [GREAT_MINT]}),
            *(dilemma(name, skull=True) for name in ("tolls", "walls", "wells")),
        ),
        realm={"time_spaces": 2},
    ),
    "told": files(
        *in_order(
            dilemma(
                "dam",
                {"hints": ["+wealth"], "steps": [{"wealth": 2}, {"morale": -1}, {"open": "sequel"}]},
                {"hints": ["-welfare"], "steps": [{"welfare": -1}]},
            ),
            dilemma("next"),
        ),
        envelopes=[story_card("sequel")],
    ),
    "events": files(
        *in_order(
            event("tomb", chooser="leader", choice=[side("marble", [{"coins": -11}]), side("clay", [{"crave": 1}])]),
            event("auction", won=outcome("sold", [{"prestige": 1}]), unsold=outcome("unsold")),
        )
    ),
    "wordy": files(
        *in_order(dilemma("dam", text=bilingual("The water rises, and so do the tolls. " * 20)), dilemma("next"))
    ),
    # Its one dilemma ends the story.
    "end": files(),
}
LAST_WORD = {"topic": "farewell", "title": bilingual("Farewell"), "text": bilingual("So it ends."), "last": True}
PACKS["end"]["finale.toml"]["epilogue"].append(LAST_WORD | {"figure": "king", "scene": "hall"})


def serving(folder, *names):
    return RunningServer(folder, *(flag for name in names for flag in ("--pack", write(folder / name, PACKS[name]))))


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("council"), *PACKS) as running:
        yield running


def play_while(table, *phases):
    """Through the API: each seat takes its house of HOUSES, and otherwise passes or makes its first listed move."""
    while (frame := table.read())["view"]["phase"] in phases:
        seat = frame["waiting"][0]
        legal = table.read(seat)["legal"]
        wanted = [move for move in legal if move in (PASS, {"type": "house", "house": [*HOUSES, "bee"][seat]})]
        table.play(seat, (wanted or legal)[0])


def council(server, pack, names=("Ada", "Bob", "Cléo"), **settings):
    table = ApiTable(server, *names, game="dilemme", pack=pack, **settings)
    play_while(table, "house", "agenda")
    return table


def enter(devices, table, seat, *, clock=False, **settings):
    page = devices.open(**settings)
    if clock:
        page.clock.install()
    page.goto(table.link(seat))
    page.locator("[data-enter]").click()
    return page


def carry_aye(table):
    table.play(0, {"type": "vote", "side": "aye", "power": 1})
    table.play(1, PASS)
    table.play(2, PASS)


def track(page, name):
    return page.locator(f"[data-track={name}]")


def own(page, what):
    return page.locator(f"[data-own={what}]")


def finish_reign(pages, table, rng):
    while not table.read()["over"]:
        for page in pages:
            if (what := shown(page)) not in ("waiting", "over"):
                answer(page, what, rng)
        pages[0].wait_for_timeout(40)


def test_two_reigns_with_a_deal_a_broken_promise_and_a_restart_between_them(devices, tmp_path):
    rng = random.Random(1)
    with serving(tmp_path, "brief") as server:
        table = ApiTable(server, "Ada", "Bob", "Cléo", game="dilemme", pack="brief")
        settings = [{}, {"size": DESKTOP}, {"language": "fr"}]
        pages = ada, bob, cleo = [enter(devices, table, seat, **settings[seat]) for seat in range(3)]
        for page, house in zip(pages, HOUSES, strict=True):
            page.locator(f"[data-banner={house}]").click()
            page.locator("[data-confirm]").click()
        for page in reversed(pages):
            expect(page.locator("[data-phase=agenda] .dock.mine")).to_be_visible()
            answer(page, "agenda", rng)

        ada.locator("[data-house='1'] button").click()
        ada.locator("dialog [data-tile=aye]").click()
        for amount in ("coins", "coins", "coins", "power"):
            ada.locator(f"[data-amount={amount}] [data-more]").click()
        ada.locator("[data-send]").click()
        expect(bob.get_by_role("alert")).to_contain_text(sentence("Ada offers you 4 coins to vote Aye with at least 3"))
        bob.locator("[data-answer=accept]").click()
        expect(cleo.locator("[data-house='1'] [data-deal=bound]")).to_contain_text(sentence("Oui-Da 3+"))
        expect(own(ada, "coins")).to_have_text("6")
        expect(own(bob, "coins")).to_have_text("14")

        vote(ada, "aye")
        expect(tile(bob, "aye")).to_be_enabled()
        expect(tile(bob, "nay")).to_be_disabled()
        expect(tile(bob, "pass")).to_be_disabled()
        expect(bob.locator(".dock")).to_contain_text(sentence("You promised Ada to vote Aye with at least 3 power."))
        expect(bob.locator(".dock output")).to_have_text("3")
        expect(bob.locator(".dock [data-less]")).to_be_disabled()

        # The page offers no way to break the promise, so the move is changed on its way.
        def betray(route):
            nay = {"type": "vote", "side": "nay", "power": 3}
            route.continue_(post_data=json.dumps(route.request.post_data_json | {"move": nay}))

        move_by_http(bob)
        bob.route("**/moves", betray, times=1)
        vote(bob, "aye")
        expect(bob.get_by_role("alert")).to_have_text(sentence("You promised to vote Aye with at least 3 power"))
        assert table.read()["view"]["houses"][1]["stance"] is None
        bob.locator("[data-confirm]").click()
        expect(cleo.locator("[data-house='1'] [data-role=leader]")).to_be_visible()
        expect(cleo.locator("[data-total=aye] > b")).to_have_text("4")
        tile(cleo, "pass").click()
        cleo.locator("[data-confirm]").click()
        ada.locator("[data-stay]").click()

        finish_reign(pages, table, rng)
        ended = table.read()["view"]
        for score in ended["scores"]:
            expect(cleo.locator(f"[data-points='{score['seat']}']")).to_have_text(str(score["points"]))

        server.kill()
        server.start()
        ada.reload()
        ada.get_by_role("button", name="Next reign").click()
        ada.get_by_role("button", name="Begin the reign").click()
        for page in pages:
            expect(page.locator("dialog")).to_contain_text(ended["next_king"])
        recap = words(bob.locator("dialog"))
        for told in (
            "King Abel is no more",
            "Title of mint Do mint aye",
            "Wealth starts 1 higher",
            "Bob gains 1 power",
        ):
            assert told in recap
        expect(track(bob, "wealth")).to_have_attribute("data-row", "10")
        expect(own(bob, "power")).to_have_text("9")

        finish_reign(pages, table, rng)
        expect(bob.get_by_text("The host will open the next reign")).to_be_visible()
        bob.locator("[data-open=chronicle]").click()
        expect(bob.locator("[data-entry=dilemma] h3")).to_have_text(["Title of walls", "Title of wells"])
        bob.locator("[data-chapter='1']").click()
        expect(bob.locator("[data-entry=dilemma]").first).to_contain_text("Back of mint aye.")
        assert "Back of mint nay" not in bob.content()
        assert all(fits_its_width(page) for page in pages)


def test_an_outcome_waits_for_its_reader_and_is_then_played_out_an_effect_at_a_time(devices, server):
    table = council(server, "told")
    rising = {one["resource"]: one["up"] for one in table.read()["view"]["tracks"]}
    wealth, morale = 9 + 2 + rising["wealth"], 9 - 1 - (not rising["morale"])
    page = enter(devices, table, 2, pace="normal", size=DESKTOP, clock=True)
    hold_time(page)
    carry_aye(table)
    expect(page.locator(".dock")).to_contain_text(sentence("Ada votes Aye with 1 power."))
    while not page.locator("[data-card=outcome]").count():
        page.clock.run_for(1000)

    page.clock.fast_forward("10:00")
    page.keyboard.press("s")
    expect(page.locator("[data-card=outcome]")).to_contain_text("Back of dam aye.")
    expect(track(page, "wealth")).to_have_attribute("data-row", "9")

    page.locator("[data-proceed]").click()
    expect(track(page, "wealth")).to_have_attribute("data-row", str(wealth))
    expect(track(page, "stability")).to_have_attribute("data-row", str(wealth))
    expect(track(page, "morale")).to_have_attribute("data-row", "9")

    # Skipping stops at the next thing to read.
    page.get_by_role("button", name="Skip").click()
    expect(page.locator("[data-card=envelope]")).to_contain_text("Front of sequel.")
    expect(track(page, "morale")).to_have_attribute("data-row", str(morale))
    page.locator("[data-card]").click()
    page.keyboard.press("Enter")
    page.clock.resume()
    expect(page.locator("[data-card=dilemma]")).to_contain_text("Grant next?")
    expect(page.locator("[data-open=recent]")).to_contain_text("Read again")


def test_a_long_backlog_skips_the_haggling_but_not_the_story(devices, server):
    table = council(server, "told")
    page = enter(devices, table, 2, pace="slow", clock=True)
    hold_time(page)
    page.context.set_offline(True)
    expect(page.get_by_text("Connection lost")).to_be_visible()
    for _ in range(15):
        for seat in range(3):
            table.play(seat, {"type": "give", "seat": (seat + 1) % 3, "coins": 1})
    carry_aye(table)
    page.context.set_offline(False)
    expect(page.locator("[data-card=outcome]")).to_contain_text("Back of dam aye.")


def test_reading_cannot_use_up_the_readers_turn_clock(devices, server):
    table = council(server, "told", turn_seconds=60)
    page = enter(devices, table, 0, pace="normal", clock=True)
    carry_aye(table)
    expect(page.locator(".narration")).to_be_visible()
    for _ in range(20):
        page.clock.run_for(1500)
    expect(page.locator("[data-card=dilemma]")).to_contain_text("Grant next?")
    expect(tile(page, "aye")).to_be_enabled()


def test_a_story_that_went_by_untold_is_pointed_out_and_can_be_read_after_a_reload(devices, server):
    table = council(server, "told")
    page = enter(devices, table, 1)
    page.reload()
    expect(page.locator("[data-card=dilemma]")).to_contain_text("Grant dam?")
    expect(page.locator("dialog")).to_have_count(0)

    carry_aye(table)
    expect(page.locator("[data-open=recent]")).to_contain_text("Not read yet")
    page.reload()
    page.locator("[data-open=recent]").click()
    expect(page.locator("[data-entry]")).to_contain_text(["Back of dam aye.", "Front of sequel."])


def test_the_tracks_show_the_hints_of_the_side_in_mind_and_a_folded_screen_shows_nothing(devices, server):
    table = council(server, "told")
    agenda = table.read(0)["view"]["you"]["agenda"]
    page = enter(devices, table, 0, size=DESKTOP)
    expect(page.locator("[data-hint]")).to_have_count(2)
    tile(page, "nay").click()
    expect(page.locator("[data-hint]")).to_have_count(1)
    expect(track(page, "welfare").locator("[data-hint=nay].down")).to_be_visible()

    # All five markers start on row 9.
    worth = {"opulent": 15, "opportunist": 15, "moderate": 14, "rebel": 0, "greedy": 4, "extremist": 1}[agenda]
    expect(page.locator("[data-worth]")).to_contain_text(sentence(f"{worth} point"))
    page.get_by_role("button", name="Hide your screen").click()
    page.reload()
    for hidden in (page, enter(devices, table, None, size=DESKTOP)):
        expect(hidden.locator("[data-card=dilemma]")).to_be_visible()
        expect(hidden.locator("[data-own], [data-worth], .zone")).to_have_count(0)
        assert agenda not in hidden.locator("body").inner_html().lower()


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_on_a_phone_an_offer_leaves_in_sight_what_each_side_would_do(devices, server, motion):
    table = council(server, "wordy")
    bob = enter(devices, table, 1, reduced_motion=motion)
    expect(bob.locator("[data-side=aye]")).to_be_visible()
    unscrolled = bob.locator("[data-side=aye]").bounding_box()
    table.play(0, {"type": "offer", "seat": 1, "coins": 2, "promise": "aye", "power": 1})
    expect(bob.locator("[data-offer]")).to_be_visible()
    assert unscrolled["y"] + unscrolled["height"] > bob.locator("[data-offer]").bounding_box()["y"] + 20
    bob.wait_for_function("""() => {
        const box = (selector) => document.querySelector(selector).getBoundingClientRect();
        return box("[data-side=aye]").bottom <= box("[data-offer]").top && box("[data-side=aye]").top > 100;
    }""")


def test_a_choice_that_cannot_be_paid_is_locked_and_a_bid_is_sealed(devices, server):
    table = council(server, "events")
    page = enter(devices, table, 0)
    expect(tile(page, "1")).to_be_disabled()
    tile(page, "2").click()
    page.locator("[data-confirm]").click()

    expect(page.locator("[data-card=bid]")).to_contain_text("Prestige +1")
    for _ in range(3):
        page.locator("[data-more]").click()
    page.locator("[data-confirm]").click()
    expect(page.locator(".dock")).to_contain_text(sentence("You bid 3 coins."))
    for seat in (1, 2):
        table.play(seat, {"type": "bid", "coins": seat})
    expect(own(page, "coins")).to_have_text("7")
    expect(page.locator("[data-house='0'] .honours b")).to_have_text(["1", "1"])


def test_bots_vote_only_once_the_player_opens_the_vote(devices, server):
    table = ApiTable(server, "Ada", game="dilemme", pack="told", bots=2)
    page = enter(devices, table, 0)
    # The lowest house never leads, so a bot speaks first.
    page.locator("[data-banner=heron]").click()
    play_until(page, "debate", random.Random(2))
    expect(page.locator("[data-open=deal]")).to_be_visible()
    expect(page.locator(".vote, .passed")).to_have_count(0)
    page.locator("[data-open-vote]").click()
    expect(page.locator(".vote, .passed").first).to_be_visible()


def test_an_absent_house_is_named_and_any_name_stays_text(devices, server):
    names = ["<b>Ada</b>", "W" * 24, "שלום עולם", "Dan"]
    table = council(server, "brief", names)
    play_while(table, "vote", "tie", "namer")
    table.play(table.read()["waiting"][0], {"type": "name", "king": "<i>" + "M" * 21})
    table.as_host("POST", "/rematch", {"seats": [0, 1, 2]})
    play_while(table, "drop", "agenda")
    page = enter(devices, table, 3)
    expect(page.locator("[data-house] .name")).to_have_text(names[:3])
    expect(page.locator("[data-absent='3']")).to_have_text("Dan")
    expect(page.locator("h1")).to_contain_text("<i>MMM")
    expect(page.locator(".dock")).to_contain_text("Your house does not sit in this reign.")
    expect(page.locator("[data-own]")).to_have_count(0)
    assert fits_its_width(page)


def test_a_slow_reader_is_not_swept_into_the_next_reign_and_joins_it_with_one_tap(devices, server):
    table = council(server, "end")
    page = enter(devices, table, 1, pace="normal")
    play_while(table, "vote", "tie", "namer", "name")
    expect(page.locator(".narration")).to_be_visible()
    page.keyboard.press("s")
    expect(page.locator("[data-card=outcome]")).to_be_visible()
    table.as_host("POST", "/rematch", {})
    expect(page.get_by_text("The host has moved on")).to_be_visible()
    expect(page.locator("[data-card=outcome]")).to_be_visible()
    page.get_by_role("button", name="Join").click()
    expect(page.locator("dialog")).to_contain_text("This is the last reign.")

    # Nothing is written of the new reign yet.
    page.locator("[data-enter]").click()
    page.locator("[data-open=chronicle]").click()
    expect(page.locator("[data-chapter][aria-current=true]")).to_contain_text("Abel")


def test_the_finale_is_scored_line_by_line_and_then_tells_the_crown_the_realm_and_the_houses(devices, server):
    table = council(server, "end")
    play_while(table, "vote", "tie", "namer", "name")
    table.as_host("POST", "/rematch", {})
    play_while(table, "agenda")
    page = enter(devices, table, table.read()["view"]["moderator"], pace="normal", clock=True)
    page.evaluate("Object.defineProperty(document, 'hidden', { value: true, configurable: true })")
    hold_time(page)
    play_while(table, "vote", "tie")

    # A hidden tab waits for no reader. Nothing moved stability, so the Moderator settles the crown.
    expect(page.locator("[data-points]")).to_have_text(["0", "0", "0"])
    page.evaluate("delete document.hidden")
    page.clock.run_for(1000)
    scores = table.read()["view"]["scores"]
    expect(page.locator("[data-points]")).to_have_text([str(score["lines"][0]["points"]) for score in scores])
    expect(page.locator("[data-honours]")).to_have_count(0)
    page.locator("[data-onward]").click()
    expect(page.locator("[data-honours]")).to_have_count(3)
    expect(page.locator(".scores .last")).to_have_count(sum(score["last"] for score in scores))
    page.clock.resume()
    tile(page, "falls").click()
    page.locator("[data-confirm]").click()

    page.get_by_role("button", name="Read the epilogue").click()
    expect(page.locator("[data-crown=falls]")).to_be_visible()
    page.locator("[data-onward]").click()
    expect(page.locator("[data-card=epilogue]")).to_contain_text("It fell.")
    page.locator("[data-onward]").click()
    for seat, house in enumerate(table.read()["view"]["houses"]):
        expect(page.locator(f"[data-fate='{seat}'] > b")).to_have_text(str(2 * house["crave"] + house["prestige"]))
    expect(page.locator("[data-fate].winner").first).to_contain_text("prevails")

    page.locator("[data-onward]").click()
    expect(page.locator("[data-card=epilogue]")).to_contain_text("So it ends.")
    expect(page.locator("[data-onward]")).to_have_count(0)
    page.get_by_role("button", name="Previous page").click()
    expect(page.get_by_role("img", name=sentence("Page 3 of 4"))).to_be_visible()
    expect(page.locator("[data-fate]")).to_have_count(3)

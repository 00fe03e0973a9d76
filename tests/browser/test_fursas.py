"""The Fursas in real browsers. Dice are entered by hand wherever a result matters, so any seed will do."""

import json

import pytest
from browsing import DESKTOP, ApiTable, double_tap, fits_its_width, hold_time, move_by_http, sentence
from fursas_page import button, expect_chance, expect_latest_roll, expect_pools, hand, sheet, tap
from playwright.sync_api import expect


@pytest.fixture
def table(server):
    table = ApiTable(server, "Maud", "Ana", "Ben", game="fursas")
    for seat in (1, 2):
        table.play(seat, {"type": "save", "what": "Climb", "base": 8})
    return table


def test_two_players_race_for_the_last_common_fursa(devices, table):
    gm, ana, ben = (devices.open(table.link(seat)) for seat in range(3))
    tap(gm, "Flaw", "Ana")
    for player in (ana, ben):
        tap(player, "Climb 8")
        expect_chance(player, 40)

    # Both reach for the coin while it is still there: Ben's move is held on the wire until Ana's has landed.
    held = []
    move_by_http(ben)
    ben.route("**/moves", lambda route: held.append(route), times=1)
    with ben.expect_request("**/moves"):
        tap(ben, "Fursas from the pool: 1")
    tap(ana, "Fursas from the pool: 1")
    expect_chance(ana, 90)
    expect_pools(ben, 0, 0)
    held[0].continue_()
    expect(ben.get_by_text("There is no Fursa left in the common pool.")).to_be_visible()
    expect_chance(ben, 40)
    assert table.told(None, "test-rolled") == []

    tap(ana, "Roll")
    expect_latest_roll(gm, "Ana", "+5")
    tap(ben, "Roll")
    expect_latest_roll(gm, "Ben")
    assert [(roll["seat"], roll["boost"]) for roll in table.told(None, "test-rolled")] == [(1, 5), (2, 0)]


def test_a_player_cancels_stakes_rolls_a_real_die_and_converts_while_coins_fly(devices, table):
    table.play(0, {"type": "correct", "reserve": "common", "count": 1})
    table.play(0, {"type": "effect", "kind": "situation", "name": "Fog", "value": -3})
    ana = devices.open(table.link(1), pace="fast", reduced_motion="no-preference")
    ana.add_init_script(
        "const animate = Element.prototype.animate; window.flights = 0;"
        "Element.prototype.animate = function (...args) { window.flights++; return animate.apply(this, args) }"
    )
    ana.reload()
    tap(ana, "Climb 8")
    expect_chance(ana, 10)
    tap(hand(ana), "Fog −3")
    tap(sheet(ana), "Common pool")
    expect_chance(ana, 40)
    tap(ana, "Exploits: 1")
    expect_chance(ana, 9)
    tap(ana, "Your personal Fursa")
    expect_chance(ana, 40)
    tap(ana, "Real die")
    tap(ana.get_by_role("group", name="Faces"), "10", "2")
    expect_latest_roll(ana, "= 25", "against 20", "Success")
    ana.get_by_role("button", name="Turn an Exploit").click()
    expect(ana.locator("[data-spot=seat-1]")).to_contain_text("Holds a personal Fursa")
    assert ana.evaluate("window.flights") == 3


def test_no_frame_to_a_player_holds_a_private_roll_or_a_hidden_difficulty(devices, table):
    gm, ana, frames = devices.open(table.link(0), size=DESKTOP), devices.open(), []
    ana.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(json.loads(frame))))
    ana.goto(table.link(1))
    expect_pools(ana, 0, 0)

    tap(gm, "In private", "New Test")
    gm.get_by_label("Figure (optional)").fill("Assassin")
    gm.get_by_label("What is attempted").fill("Stalk")
    tap(gm, "Save, and try it now", "Exploits: 5", "Roll")  # 8 + 20 at best, against 40
    expect_latest_roll(gm, "Assassin", "Failure")
    expect_pools(ana, 5, 0)

    tap(gm, "Call")
    tap(sheet(gm), "Ana", "Climb", "30")
    gm.get_by_label("Hide the Difficulty").check()
    tap(gm, "Ask this player")
    expect(hand(ana)).to_contain_text("only the GM knows")
    assert "%" not in ana.locator("main").inner_text()
    tap(ana, "Roll")
    expect_latest_roll(ana, "against ?", "Failure")
    expect_latest_roll(gm, "against 30")

    tables = [frame for frame in frames if frame["type"] == "table"]
    tests = [test for frame in tables for test in frame["view"]["pending"] + frame["view"]["rolls"]]
    assert {(test["seat"], test["difficulty"], test["needed"]) for test in tests} == {(1, None, None)}
    assert [event["args"]["seat"] for frame in tables for event in frame["events"] if "die" in event["args"]] == [1]
    assert "Assassin" not in json.dumps(frames)

    tap(gm, "More", "Evenings and logs")
    for secrets in (False, True):
        gm.get_by_label("Include my secrets").set_checked(secrets)
        with gm.expect_download() as download:
            tap(gm, "Save as Markdown")
        log = download.value.path().read_text("utf-8")
        assert "Ana fails “Climb”" in log
        assert ("Assassin" in log, "Difficulty: 30" in log) == (secrets, secrets)


def test_a_late_answer_to_a_replaced_call_is_refused_and_the_new_call_outlives_a_crash(devices, server, table):
    table.play(0, {"type": "call", "seats": [1], "what": "Climb"})
    ana, held = devices.open(table.link(1)), []
    move_by_http(ana)
    ana.route("**/moves", lambda route: held.append(route), times=1)
    with ana.expect_request("**/moves"):
        tap(ana, "Roll")
    table.play(0, {"type": "call", "seats": [1], "what": "Climb", "difficulty": 35, "hidden": True})
    expect(hand(ana)).to_contain_text("only the GM knows")
    with ana.expect_response("**/moves") as answer:
        held[0].continue_()
    assert answer.value.status == 409
    expect(ana.get_by_text("Too late")).to_be_visible()

    server.kill()
    server.start()
    tap(ana, "Roll")
    expect_latest_roll(ana, "against ?", "Failure")
    assert [roll["difficulty"] for roll in table.read(0)["view"]["rolls"]] == [35]


def test_news_leaves_the_pools_in_sight_and_someone_who_left_is_not_called_offline(devices, table):
    table.play(0, {"type": "correct", "reserve": "common", "count": 5})
    table.play(2, {"type": "leave"})
    ana = devices.open(language="fr")
    ana.clock.install()
    ana.goto(table.link(1))
    expect(ana.locator("[data-spot=seat-2]")).to_contain_text("Pas à table")
    hold_time(ana)
    table.play(0, {"type": "reward", "seat": 1})
    news = ana.locator(".herald")
    expect(news).to_contain_text("est pleine")
    banner, pool = news.bounding_box(), ana.locator("[data-spot=common] img").first.bounding_box()
    assert banner["y"] + banner["height"] <= pool["y"]


def test_the_gm_runs_an_evening_for_a_latecomer_with_no_phone_then_the_next(devices, table):
    gm = devices.open(table.link(0))
    tap(gm, "More", "Add a player")
    gm.get_by_label("Their name").fill("Cléo")
    gm.keyboard.press("Enter")
    expect(gm.locator("[data-spot=seat-3]")).to_contain_text("Cléo")
    tap(gm, "Close", "More", "Cléo", "Quick Test", "Tokens alone", "Exploits: 2", "Failure")
    expect_pools(gm, 0, 2)
    tap(gm, "Done", "More", "Correct a slip")
    sheet(gm).get_by_role("button", name="Failure").click()
    tap(gm, "Success Exploits: 1/2")
    expect_pools(gm, 0, 1)
    tap(gm, "Disaster", "Ben")
    expect_pools(gm, 0, 0)

    tap(gm, "Effect", "Range", "Put it on the table", "Range −5")
    expect(sheet(gm)).to_contain_text("No Fursa can cancel a range modifier.")
    tap(gm, "Close", "Scene")
    gm.get_by_label("Title").fill("The duel")
    table.play(1, {"type": "leave"})  # someone else's move leaves what is being typed alone
    expect(gm.locator("[data-spot=seat-1]")).to_contain_text("Away")
    tap(gm, "Start the scene")
    expect(gm.get_by_role("heading", name="The duel")).to_be_visible()

    tap(gm, "More", "Notes")
    sheet(gm).get_by_role("textbox").fill("Orsa lies")
    tap(gm, "Save", "More", "End the evening")
    tap(sheet(gm).locator("footer"), "End the evening")
    gm.get_by_text("More options").click()
    tap(gm, "Plain d10", "Ben", "Next evening")
    expect(gm.locator("[data-spot=seat-2]")).to_contain_text("Away")
    tap(gm, "More", "Evenings and logs", "Read")
    expect(sheet(gm)).to_contain_text(sentence("A Disaster strikes Ben."))
    view = table.read(0)["view"]
    assert (view["notes"], view["dice"]["open_faces"]) == ("Orsa lies", [])


def test_a_double_tap_is_one_tap_and_the_keyboard_is_enough(devices, table):
    table.play(0, {"type": "save", "what": "Duel", "base": 8})
    gm = devices.open()
    gm.clock.install()
    gm.goto(table.link(0))
    button(gm, "Duel 8").press("Enter")
    expect(hand(gm)).to_be_focused()
    double_tap(gm, button(gm, "Exploits: 1"))
    expect_chance(gm, 9)
    expect(button(gm, "Roll")).to_be_enabled()
    gm.keyboard.press("r")
    expect_latest_roll(gm, "against 20")

    # The sheet rises under the finger.
    expect(button(gm, "Disaster")).to_be_enabled()
    hold_time(gm)
    tap(gm, "Disaster")
    button(gm, "Ana").dispatch_event("click")
    gm.clock.resume()
    tap(gm, "Ben")
    expect(sheet(gm)).to_have_count(0)
    assert [struck["seat"] for struck in table.told(None, "disaster-struck")] == [2]


@pytest.mark.parametrize(("seat", "language"), [(0, "fr"), (None, "en")])
def test_a_full_table_with_awkward_texts_fits_a_phone(devices, server, seat, language):
    table = ApiTable(server, "Maud", "<b>Ana</b>", "ליאורה", "🎲" * 12, "W" * 24, *"ABCD", game="fursas")
    long = "W" * 40
    table.play(0, {"type": "scene", "title": long * 3})
    table.play(0, {"type": "save", "figure": long, "what": long, "base": 99})
    table.play(0, {"type": "effect", "kind": "situation", "name": long, "value": -99})
    table.play(0, {"type": "call", "seats": [*range(1, 9)], "what": long})
    test = table.read(4)["view"]["pending"][3]["id"]
    table.play(4, {"type": "amend", "test": test, "base": 99, "raises": 5})
    table.play(4, {"type": "roll", "test": test, "faces": [10, 10]})
    page = devices.open(table.link(seat), language=language)
    expect(page.locator("[data-spot=seat-1]")).to_contain_text("<b>Ana</b>")
    assert fits_its_width(page)
    for opener in ("[data-spot=seat-1]", "[data-spot=common]", "[data-spot=centre] button"):
        page.locator(opener).dispatch_event("click")
        assert sheet(page).locator(".body").evaluate("body => body.scrollWidth <= body.clientWidth")
        page.keyboard.press("Escape")
        expect(sheet(page)).to_have_count(0)
    table.play(0, {"type": "end"})
    expect(page.get_by_role("table")).to_contain_text("<b>Ana</b>")
    assert fits_its_width(page)

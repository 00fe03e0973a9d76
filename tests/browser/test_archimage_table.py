"""The table, on deals whose cards are chosen."""

import json
import re

import pytest
from archimage_page import press, rigged_table, seat
from archimage_scene import DONJON, GRANGE, NOTHING, PRINCE, move_of
from browsing import DESKTOP, PHONE, ApiTable, double_tap, fits_its_width, hold_time, sentence, words
from playwright.sync_api import expect

#: It makes a Donjon only once its flower is swapped for the blue tower.
ALMOST_DONJON = DONJON.replace("tower-blue", "flower-red")

UNCOVERED = """(selector) => {
    const part = document.querySelector(selector), { x, y, width, height } = part.getBoundingClientRect();
    return part.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


def play(table, script):
    for move in script.split(","):
        table.play(table.read()["waiting"][0], move_of(move))


def test_three_people_play_through_an_all_in_a_flower_and_an_accusation(devices, server):
    tableaux = {"Ada": PRINCE, "Bob": ALMOST_DONJON, "Cléo": NOTHING}
    table = rigged_table(server, tableaux, [100, 20, 100], "tower-blue crown-gold", limit="none", deals=1)
    ada, bob, cleo = (devices.open(table.link(n), language=language) for n, language in enumerate(["en", "en", "fr"]))
    press(ada, "open")
    press(bob, "match")
    press(cleo, "match")
    bob.get_by_role("button", name=sentence("3 cards")).click()

    expect(seat(ada, 1)).to_contain_text(sentence("One card from a Keep"))
    press(bob, "sacrifice")
    expect(seat(ada, 1).get_by_role("img", name=sentence("The blue tower"))).to_be_visible()
    expect(cleo.locator(".headline")).to_contain_text(sentence("Bob mène avec un Donjon"))

    bob.locator("[data-preset=all-in]").click()
    bob.get_by_role("button", name=sentence("All in: 18")).click()
    expect(seat(cleo, 1)).to_contain_text("Tapis")
    press(cleo, "call")
    ada.get_by_role("slider").fill("41")
    ada.get_by_role("button", name=sentence("Raise to 41")).click()
    press(cleo, "call")
    expect(bob.locator(".pot")).to_contain_text(sentence("2 pots"))
    expect(seat(bob, 0)).to_contain_text(re.compile("Ahead.*A Prince", re.DOTALL))
    play(table, ",".join(["check"] * 6))

    expect(bob.locator(".dock")).to_contain_text(sentence("Accuse Ada of usurping the throne?"))
    press(bob, "accuse")
    account = words(bob.get_by_role("dialog"))
    assert "By the crown’s privilege, a Keep passes ahead of a Prince." in account
    assert re.search(r"Main pot\s+60\s+Ada.*Side pot 1\s+46\s+Without Bob, all in for less", account, re.DOTALL)
    cleo.locator("[data-continue]").click()
    assert re.findall(r"(\w+)\s+[+−]\d+\s+(\d+)", words(cleo.locator(".ending ol"))) == [
        ("Ada", "103"),
        ("Bob", "60"),
        ("Cléo", "57"),
    ]


def test_cards_turn_one_at_a_time_and_the_accusation_is_staged(devices, server):
    table = rigged_table(server, {"Ada": PRINCE, "Bob": DONJON}, stock="crown-gold", deals=1)
    play(table, "open 2, match")
    page = devices.open(size=DESKTOP, pace="normal", reduced_motion="no-preference")
    page.clock.install()
    page.goto(table.link())
    expect(page.locator(".board")).to_be_visible()
    hold_time(page)

    def wait_for(locator):
        while not locator.count():
            page.clock.run_for(700)

    play(table, "lead 3")
    for shown in (2, 3, 4):
        wait_for(seat(page, 1).locator("[data-card]").nth(shown - 1))
        expect(seat(page, 1).locator("[data-card]")).to_have_count(shown)
    play(table, ",".join(["check"] * 8))
    while not page.get_by_text("Showdown").count() or page.locator(".narration").count():
        page.keyboard.press("s")
    play(table, "accuse")
    wait_for(page.locator(".trial"))
    expect(page.locator(".witness [data-card]")).to_have_count(0)
    wait_for(page.locator(".trial.upheld"))
    expect(page.locator(".witness")).to_contain_text(sentence("The golden crown"))
    page.keyboard.press("s")
    expect(page.get_by_role("dialog")).to_contain_text("the usurper falls")


def test_a_bet_is_made_by_keyboard_and_its_amount_outlasts_a_friends_arrival(devices, server):
    table = rigged_table(server, {"Ada": GRANGE, "<i>Bob</i>": DONJON}, limit="none")
    play(table, "open 2, match, lead 2")
    bob = devices.open(table.link(1), size=DESKTOP)
    expect(bob.locator(".headline")).to_contain_text(sentence("<i>Bob</i> is ahead with a Keep"))
    expect(bob.get_by_role("slider")).to_be_enabled()
    bob.get_by_role("slider").press("ArrowRight")
    ada = devices.open(table.link(0))
    expect(seat(bob, 0)).not_to_contain_text("Away")
    bob.keyboard.press("2")
    expect(ada.locator(".dock")).to_contain_text(sentence("3 to stay in"))

    bob.keyboard.press("r")
    expect(bob.get_by_role("dialog").locator(".held")).to_contain_text(re.compile("17.*Ada.*Bob", re.DOTALL))
    seat(ada, 1).click()
    expect(ada.get_by_role("dialog")).to_contain_text("every flower is kept")


def test_a_double_tap_on_the_account_of_a_showdown_does_not_open_the_next_deal(devices, server):
    table = rigged_table(server, {"Ada": GRANGE, "Bob": DONJON})
    bob = devices.open()
    bob.clock.install()
    bob.goto(table.link(1))
    expect(bob.locator(".board")).to_be_visible()
    play(table, "open 2, match, lead 3" + ", check" * 8)
    expect(bob.get_by_role("dialog")).to_contain_text(sentence("the stronger kinds decide: a Keep beats a Barn"))
    expect(bob.locator("[data-move=open]")).to_be_enabled()
    double_tap(bob, bob.locator("[data-continue]"))
    expect(bob.locator("[data-move=open]")).to_be_enabled()
    assert table.read()["view"]["asking"] == "open"


def test_a_slow_phone_that_skips_views_still_clears_the_table_between_deals(devices, server):
    table = rigged_table(server, {"Ada": GRANGE, "Bob": DONJON})
    play(table, "open 2, match, lead 3, bet 2")
    held_back = []

    def merge_until_bob_has_opened(socket):
        def relay(text):
            frame = json.loads(text)
            if frame["type"] != "table" or not frame["events_from"]:
                return socket.send(text)
            held_back.append(frame)
            events = [event for one in held_back for event in one["events"]]
            if any(event["key"] == "opened" for event in events):
                socket.send(json.dumps({**frame, "events": events, "events_from": held_back[0]["events_from"]}))
            return None

        socket.connect_to_server().on_message(relay)

    page = devices.open(pace="normal")
    page.route_web_socket(re.compile("/live"), merge_until_bob_has_opened)
    page.clock.install()
    page.goto(table.link())
    expect(page.locator(".board")).to_be_visible()
    hold_time(page)
    play(table, "fold, open 2")
    expect(page.locator(".narration")).to_be_visible()
    while not page.locator(".narration").get_by_text("opens").count():
        page.clock.run_for(600)
    expect(page.locator(".felt [data-card]")).to_have_count(0)


def test_no_frame_holds_a_face_down_card(devices, server):
    table = rigged_table(server, {"Ada": "tower-red egg-dark", "Bob": "ship-red egg-light"}, stock="crown-gold")
    page, frames = devices.open(), []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
    page.goto(table.link(0))
    press(page, "open")
    expect(seat(page, 0).locator("[data-card]")).to_have_count(1)
    play(table, "match")
    expect(seat(page, 1).locator("[data-card]")).to_have_count(1)
    play(table, "lead 1, check")
    expect(seat(page, 0)).to_contain_text(sentence("One card from a Keep"))
    ids = re.findall(r"\b[a-z]+-(?:white|red|blue|green|black|gold|light|dark)\b", "".join(frames))
    assert set(ids) == {"tower-red", "egg-dark", "ship-red", "egg-light"}


@pytest.mark.parametrize(
    ("ada", "bob", "why"),
    [
        (DONJON, NOTHING, "3 towers · the only combination in play"),
        (DONJON, "sword-red lance-red horse-blue ship-red", "3 towers · better than 4 different weapons"),
        (
            "sword-white lance-blue horse-red ship-blue",
            "sword-red lance-red horse-blue dagger-red",
            "4 different weapons, stronger ones than Bob has",
        ),
    ],
)
def test_the_headline_says_who_leads_the_match_and_then_what_the_best_tableau_beats(devices, server, ada, bob, why):
    table = rigged_table(server, {"Ada": ada, "Bob": bob}, [170, 230])
    play(table, "open 2")
    headline = devices.open(table.link()).locator(".headline")
    expect(headline).to_contain_text(sentence("Bob leads the match 230 chips, which is 60 ahead"))
    play(table, "match, lead 3, check")
    expect(headline).to_contain_text(sentence(why))


@pytest.mark.parametrize(("width", "height"), [(360, 640), (844, 390), (1366, 650)])
def test_a_short_screen_shows_your_cards_and_who_is_ahead_beside_your_buttons(devices, server, width, height):
    table = rigged_table(server, {"Ada": DONJON, **dict.fromkeys("BCDEFGH", "")}, deck=61)
    play(table, "open 2" + ", match" * 7 + ", lead 2, bet 2" + ", call" * 5)
    page = devices.open(table.link(0), size={"width": width, "height": height}, pace="fast")
    expect(page.locator(".board")).to_be_visible()
    # Your cards turn above a low dock, which then grows to ask you.
    play(table, "call")
    expect(page.locator(".dock")).to_contain_text(sentence("2 to stay in"))
    expect(page.locator("[data-move=call]")).to_be_in_viewport(ratio=1)
    for selector in ("[data-seat='0'] .reading", "[data-seat='0'] .who", ".headline"):
        page.wait_for_function(UNCOVERED, arg=selector)
    assert fits_its_width(page)


def test_eight_seats_take_the_full_deck_and_fit_a_phone_to_the_end(devices, server):
    table = ApiTable(server, "Maximilienne-Alexandra", game="archimage", bots=3, start=False, options={"deals": 1})
    page = devices.open(table.link(0), language="fr")
    page.get_by_role("button", name="8", exact=True).click()
    expect(page.get_by_role("button", name="61 cartes")).to_have_attribute("aria-pressed", "true")
    table.as_host("POST", "/start", {"bots": "easy"})

    something_to_do = page.locator(".ending, [data-continue], .choices [data-move]:enabled")
    while True:
        something_to_do.first.wait_for()
        if page.locator(".ending, [data-continue]").count():
            break
        dock = page.locator(".dock").bounding_box()
        rows = [seat(page, number).bounding_box() for number in range(8)]
        assert all(row["y"] >= 0 and row["y"] + row["height"] <= dock["y"] <= PHONE["height"] for row in rows)
        assert fits_its_width(page)
        page.locator(".choices [data-move]").first.click()
    assert sum(table.read()["result"]["scores"]) == 8 * 200

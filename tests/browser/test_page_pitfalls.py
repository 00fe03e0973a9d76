"""Small situations that have broken other games' pages."""

import re
import time

import pytest
from browsing import DESKTOP, HOME_NAME, PHONE, ApiTable, fits_its_width, hold_time, move_by_http, sentence, words
from fourberies_page import choose_city
from playwright.sync_api import expect
from running_server import RunningServer
from table_client import eventually


def test_a_double_tap_where_the_next_question_puts_a_button_in_the_same_place(devices, server):
    table = ApiTable(server, "Ada", "Bob")
    page = devices.open()
    page.clock.install()
    page.goto(table.link(0))
    page.locator("[data-travel='3']").click()
    sent = []
    move_by_http(page)
    page.on("request", lambda request: request.url.endswith("/moves") and sent.append(request))
    # With the page's clock held, the second tap is as quick as a finger's, however slow this machine is.
    hold_time(page)
    box = page.locator("[data-confirm]").bounding_box()
    spot = (box["x"] + box["width"] - 20, box["y"] + box["height"] / 2)
    page.touchscreen.tap(*spot)
    expect(page.get_by_text(sentence("You chose Millbreeze")).first).to_be_visible()
    page.keyboard.press("5")
    expect(page.locator("[data-confirm]")).to_be_visible()
    page.touchscreen.tap(*spot)
    page.clock.run_for(1000)
    expect(page.locator("[data-confirm]")).to_be_enabled()
    assert (len(sent), table.read(0)["view"]["you"]["route"]) == (1, [3])

    page.touchscreen.tap(*spot)  # the same tap, a second later, is meant
    expect(page.get_by_text(sentence("You chose Proudrock")).first).to_be_visible()


def test_a_move_made_with_no_connection_is_played_once_when_it_is_back(devices, server):
    table = ApiTable(server, "Ada", "Bob")
    page = devices.open(table.link(0))
    page.locator("[data-travel='2']").click()
    page.context.set_offline(True)
    page.locator("[data-confirm]").click()
    expect(page.get_by_text("Your move will be sent as soon as it is back")).to_be_visible()
    assert table.told(0, "your-route") == []
    page.context.set_offline(False)
    expect(page.get_by_text(sentence("You chose Bellwick")).first).to_be_visible()
    expect(page.get_by_text("No connection")).to_be_hidden()
    assert table.told(0, "your-route") == [{"seat": 0, "city": 2}]


def test_a_move_whose_answer_is_lost_is_played_once_even_across_a_reload(devices, server):
    table = ApiTable(server, "Ada", "Bob")
    page = devices.open(table.link(0))
    move_by_http(page)
    page.route("**/moves", lambda route: (route.fetch(), route.abort()))
    choose_city(page, 2)
    expect(page.get_by_text("No connection")).to_be_visible()
    page.unroute_all(behavior="ignoreErrors")
    page.reload()
    page.locator("[data-travel='4']").click()
    expect(page.locator("[data-confirm]")).to_be_enabled()
    assert table.told(0, "your-route") == [{"seat": 0, "city": 2}]


def test_a_move_goes_by_the_socket_and_by_a_request_too_if_that_is_slow_to_answer(devices, server):
    table = ApiTable(server, "Ada", "Bob")
    page, requests, answering = devices.open(), [], [True]

    def relay(socket):
        socket.connect_to_server().on_message(
            lambda frame: (answering[0] or '"accepted"' not in frame) and socket.send(frame)
        )

    page.route_web_socket(re.compile("/live"), relay)
    page.on("request", lambda request: request.url.endswith("/moves") and requests.append(request))
    page.clock.install()
    page.goto(table.link(0))
    page.locator("[data-travel='2']").click()
    hold_time(page)
    page.locator("[data-confirm]").click()
    expect(page.get_by_text(sentence("You chose Bellwick")).first).to_be_visible()
    page.clock.run_for(5000)
    assert requests == []

    answering[0] = False
    choose_city(page, 3)
    expect(page.get_by_text(sentence("You chose Millbreeze")).first).to_be_visible()
    with page.expect_response("**/moves") as answer:
        page.clock.run_for(2000)
    assert answer.value.ok
    assert [told["city"] for told in table.told(0, "your-route")] == [2, 3]


def test_a_move_that_comes_too_late_says_that_it_failed(devices, server):
    table = ApiTable(server, "Ada", "Bob")
    page = devices.open(table.link(0))
    move_by_http(page)
    page.route("**/moves", lambda route: route.abort())
    choose_city(page, 2)
    expect(page.get_by_text("No connection")).to_be_visible()
    for seat in (0, 1):
        table.play(seat, {"type": "travel", "city": 8})
    page.unroute_all(behavior="ignoreErrors")
    expect(page.get_by_role("alert")).to_contain_text("this move was not played")
    assert table.told(0, "your-route") == [{"seat": 0, "city": 8}]


def test_a_phone_that_slept_says_so_and_catches_up(devices, server):
    table = ApiTable(server, "Ada", "Bob")
    page = devices.open()
    awake = [True]

    def relay(socket):
        """A sleeping phone's socket does not close: it just hears nothing."""
        socket.connect_to_server().on_message(lambda frame: awake[0] and socket.send(frame))

    page.route_web_socket(re.compile("/live"), relay)
    page.clock.install()
    page.goto(table.link(0))
    expect(page.get_by_text(sentence("Round 1"))).to_be_visible()
    awake[0] = False
    for seat in (0, 1):
        table.play(seat, {"type": "travel", "city": 8})
    page.clock.run_for(20_000)
    expect(page.get_by_text("Connection lost")).to_be_visible()
    awake[0] = True
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.get_by_text(sentence("Round 2"))).to_be_visible()
    expect(page.get_by_text("Connection lost")).to_be_hidden()


def test_plain_http_on_a_home_network(devices, server):
    table = ApiTable(server, "Ada", bots=1, start=False)
    base = f"http://{HOME_NAME}:{server.port}"
    page = devices.open(table.link(0, base))
    assert page.evaluate("[isSecureContext, 'randomUUID' in crypto, 'clipboard' in navigator]") == [False] * 3
    page.get_by_role("button", name="Copy the link").click()
    expect(page.get_by_text("Copied!")).to_be_visible()
    page.get_by_role("button", name="Start with a bot").click()
    choose_city(page, 1)
    page.get_by_role("button", name="Chat").click()
    page.get_by_label("Say something").focus()
    page.keyboard.press("ControlOrMeta+v")
    expect(page.get_by_label("Say something")).to_have_value(table.link(base=base))
    assert eventually(lambda: table.told(0, "your-route")) == [{"seat": 0, "city": 1}]


def test_the_host_on_localhost_is_told_how_to_get_a_link_and_then_gets_it(devices, tmp_path):
    with RunningServer(tmp_path) as private:
        table = ApiTable(private, "Ada", bots=1, start=False)
        page = devices.open(table.link(0, f"http://localhost:{private.port}"))
        expect(page.get_by_text("scripts/play --share")).to_be_visible()
        assert page.get_by_alt_text("QR code").count() == 0
    shared = RunningServer(tmp_path, "--public-url", "https://games.example.org")
    shared.port = private.port
    with shared:
        expect(page.get_by_label("Link", exact=True)).to_have_value(f"https://games.example.org/t/{table.id}")


def test_one_seat_open_in_two_tabs(devices, server):
    table = ApiTable(server, "Ada", "Bob")
    first = devices.open(table.link(0))
    choose_city(first, 2)
    second = first.context.new_page()
    second.goto(table.link())
    expect(second.get_by_text(sentence("You chose Bellwick")).first).to_be_visible()
    choose_city(second, 6)
    expect(first.get_by_text(sentence("You chose Vinedale")).first).to_be_visible()


def test_two_seats_in_one_browser(devices, server):
    table = ApiTable(server, "Ada", bots=2, start=False)
    first = devices.open(table.link(0))
    with first.context.expect_page() as opened:
        first.get_by_text("Seat another player in a new tab").click()
    second = opened.value
    second.get_by_label("Your name").fill("Bob")
    second.get_by_role("button", name="Take a seat").click()
    first.get_by_role("button", name="Start with a bot").click()
    for page, city in ((first, 2), (second, 6)):
        page.reload()
        choose_city(page, city)
    sailed = eventually(lambda: table.told(None, "sailed"))
    assert sailed[:2] == [{"seat": 0, "city": 2}, {"seat": 1, "city": 6}]


@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_odd_names_and_chat_lines_are_text_and_the_layout_holds(devices, server, size):
    markup, wide = "<img src=x onerror=f()>", "W" * 24
    table = ApiTable(server, markup, "🎭🎭 { $seat }", "שלום עולם", wide, wide, start=False)
    page = devices.open(table.link(0), size=size)
    page.get_by_label("Your name").fill("   ")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("at least one visible character")
    assert fits_its_width(page)

    page.get_by_role("button", name="Start the game").click()
    expect(page.locator("[data-troupe] bdi")).to_have_text(
        [markup, "🎭🎭 { $seat }", "שלום עולם", wide, "W" * 22 + " 2"]
    )
    assert len({badge.inner_html() for badge in page.locator("[data-troupe] .who > svg").all()}) == 5
    choose_city(page, 1)
    expect(page.locator(".dock")).to_contain_text("{ $seat }")
    assert fits_its_width(page)

    if size == PHONE:
        page.get_by_role("button", name="Chat").click()
    line = "<script>f()</script>" + "x" * 300
    page.get_by_label("Say something").fill(line)
    page.keyboard.press("Enter")
    said = page.get_by_role("list", name="Chat")
    expect(said).to_contain_text(line)
    assert said.evaluate("list => list.scrollWidth <= list.clientWidth")
    assert page.locator("img[src=x]").count() == 0


@pytest.mark.parametrize("minutes", [-17, 17])
def test_the_phones_own_clock_is_minutes_off(devices, server, minutes):
    table = ApiTable(server, "Ada", "Bob", turn_seconds=3600)
    page = devices.open()
    page.clock.set_system_time(time.time() + 60 * minutes)
    most = table.read()["seats"][0]["milliseconds_left"] / 1000
    page.goto(table.link(0))
    shown = words(page.locator(".dock").get_by_role("timer"))
    least = table.read()["seats"][0]["milliseconds_left"] / 1000
    whole, seconds = map(int, shown.split(":"))
    assert least - 1 <= 60 * whole + seconds <= most + 1


def test_a_player_chooses_reloads_and_changes_their_mind(devices, server):
    table = ApiTable(server, "Ada", "Bob", "Cléo")
    page, rival = devices.open(table.link(0)), devices.open(table.link(1))
    choose_city(page, 3)
    expect(rival.locator("[data-troupe='0']")).to_contain_text("Ready")
    page.reload()
    expect(page.locator("[data-travel][aria-pressed=true]")).to_have_text("3")
    choose_city(page, 7)
    expect(page.get_by_text(sentence("You chose Goldsand")).first).to_be_visible()
    assert rival.locator("[aria-pressed=true], .arrivals svg").count() == 0


def test_back_closes_one_sheet_at_a_time_and_only_then_leaves_the_table(devices, server):
    page = devices.open(server.url)
    page.goto(ApiTable(server, "Ada", "Bob").link(0))
    sheets = page.locator("dialog[open]")
    page.get_by_role("button", name="Table", exact=True).click()
    page.get_by_role("button", name="Invite someone to watch").click()
    for left in (1, 0):
        expect(sheets).to_have_count(left + 1)
        page.go_back()
    expect(sheets).to_have_count(0)
    expect(page.locator(".dock")).to_be_visible()

    page.get_by_role("button", name="Log").click()
    page.get_by_role("button", name="Close").click()
    expect(sheets).to_have_count(0)
    page.evaluate("history.back()")
    expect(page.get_by_role("heading", name="Pull up a chair")).to_be_visible()


def test_a_slow_first_load_shows_the_emblem_and_not_a_blank_page(devices, server):
    page, held = devices.open(), []
    page.route("**/api/games", lambda route: held.append(route))
    page.goto(server.url)
    expect(page.locator("[data-opening] img")).to_be_visible()
    eventually(lambda: page.wait_for_timeout(10) or held)
    held[0].continue_()
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    expect(page.locator("[data-opening]")).to_have_count(0)

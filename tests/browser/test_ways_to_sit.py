"""Undo, one device and the shared screen, in the page."""

import json

import pytest
from browsing import DESKTOP, ApiTable, fits_its_width, sentence
from dilemme_packs import dilemma, files, in_order, write
from fourberies_page import choose_city
from playwright.sync_api import expect
from running_server import RunningServer
from table_client import eventually

PASS = {"type": "pass", "aim": "power"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sitting")
    pack = write(folder / "brief", files(*in_order(dilemma("dam"), dilemma("tolls"))))
    with RunningServer(folder, "--pack", pack, "--public-url", "http://salon.test") as running:
        yield running


def button(page, name):
    return page.get_by_role("button", name=sentence(name))


def shared_by(devices, table, seats, **settings):
    """A browser in which these seats were added in the lobby."""
    tokens = [table.tokens[seat] for seat in seats]
    known = {table.id: {"seats": dict.fromkeys(tokens, ""), "party": tokens, "host": table.host_token, "seen": 1}}
    page = devices.open(**settings)
    page.add_init_script(f"localStorage['tablee.tables'] ??= {json.dumps(json.dumps({'format': 1, 'value': known}))}")
    return page


def lift(page, seat):
    page.locator(f"[data-curtain='{seat}'] [data-lift]").click()
    expect(page.locator(f"[data-person='{seat}']")).to_have_attribute("aria-pressed", "true")


def expect_curtain(page, seat, *secrets):
    expect(page.locator(f"[data-curtain='{seat}']")).to_be_visible()
    for secret in secrets:
        assert not sentence(secret).search(page.content())


def play_until_the_vote(table):
    while (frame := table.read())["view"]["phase"] != "vote":
        for seat in frame["waiting"]:
            if not frame["seats"][seat]["bot"]:
                legal = table.read(seat)["legal"]
                table.play(seat, legal[0])


def test_an_undo_is_asked_for_allowed_and_struck_from_the_log(devices, server):
    table = ApiTable(server, "Ada", "Bob", bots=1)
    ada, bob = devices.open(table.link(0)), devices.open(table.link(1), size=DESKTOP)
    choose_city(ada, 2)
    ada.locator("[data-undo=true] button").click()
    expect(ada.locator("[data-undo-request]")).to_contain_text(sentence("Waiting for Bob"))
    expect(bob.get_by_role("dialog")).to_contain_text(sentence("Ada asks to take a move back"))
    button(bob, "Allow it").click()
    expect(ada.get_by_text("Where do you sail?")).to_be_visible()
    expect(bob.locator("aside s").first).to_contain_text("Ada")
    choose_city(ada, 5)
    eventually(lambda: table.read(0)["view"]["you"]["route"] == [5])


def test_secret_choices_go_round_behind_a_curtain(devices, server):
    table = ApiTable(server, "Ada", bots=2, start=False)
    page = devices.open(table.link(0), size=DESKTOP)
    button(page, "Add a player on this device").click()
    page.get_by_label(sentence("Name of player 2")).fill("Bob")
    page.keyboard.press("Enter")
    button(page, "Start with a bot").click()
    lift(page, 0)
    choose_city(page, 2)
    expect_curtain(page, 1, "You chose")
    page.reload()
    expect_curtain(page, 1, "You chose")
    assert [(seat["name"], seat["online"]) for seat in table.read()["seats"][:2]] == [("Ada", True), ("Bob", True)]

    button(page, "Show the table").click()
    page.locator("[data-person='0']").click()
    lift(page, 0)
    expect(page.get_by_text(sentence("You chose Bellwick")).first).to_be_visible()
    page.evaluate("dispatchEvent(new Event('pagehide'))")
    expect_curtain(page, 0, "You chose")

    # Both sail to one city, so each draws a secret request.
    table.tokens = page.evaluate("JSON.parse(localStorage['tablee.tables']).value")[table.id]["party"]
    table.play(1, {"type": "travel", "city": 2})
    eventually(lambda: table.told(0, "your-request"))
    expect(page.locator("[data-curtain]")).to_contain_text(sentence("Bob sails to Bellwick"))
    requests = table.read(0)["view"]["pack"]["requests"]
    own, others = (requests[table.told(seat, "your-request")[0]["request"]]["name"]["en"] for seat in (0, 1))
    expect_curtain(page, 0, own, others)
    lift(page, 0)
    expect(page.get_by_role("region", name="For your eyes only")).to_contain_text(sentence(own))
    assert not sentence(others).search(page.content())


def test_with_no_secrets_the_board_turns_to_whoever_plays(devices, server):
    table = ApiTable(server, "Ada", "Bob", game="archimage")
    page = shared_by(devices, table, [0, 1])
    page.goto(table.link())
    (first,) = table.read()["waiting"]
    expect(page.locator(f"[data-person='{first}']")).to_have_attribute("aria-pressed", "true")
    table.play(first, {"type": "open", "amount": 2})
    expect(page.locator(f"[data-person='{1 - first}']")).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".dock.mine")).to_be_visible()
    assert (page.locator("[data-curtain]").count(), fits_its_width(page)) == (0, True)


def test_one_tap_ends_a_debate_and_a_whisper_stays_with_its_reader(devices, server):
    table = ApiTable(server, "Ada", "Bob", "Cléo", game="dilemme", pack="brief")
    play_until_the_vote(table)
    (leader,) = table.read()["waiting"]
    one, other = (seat for seat in range(3) if seat != leader)
    table._call("POST", "/chat", {"text": "Psst", "to": other}, table.tokens[one])
    page = shared_by(devices, table, [one, other], size=DESKTOP)
    page.add_locator_handler(page.locator("[data-enter]"), lambda enter: enter.click())
    page.goto(table.link())
    expect(page.locator("[data-person]")).to_have_count(2)
    table.as_host("PUT", f"/seats/{leader}", {"bot": "easy"})
    assert table.read()["holding"] == [one, other]

    page.locator(f"[data-person='{other}']").click()
    expect_curtain(page, other, "Psst")
    lift(page, other)
    expect(page.get_by_text("Psst")).to_be_visible()
    page.locator("[data-hide]").click()
    button(page, "Let them play").click()
    expect_curtain(page, (leader + 1) % 3, "Psst")


def test_a_screen_is_a_spectator_that_fits_and_needs_no_tap(devices, server):
    table = ApiTable(server, "Ada", "Bob", "Cléo", game="dilemme", pack="brief", start=False)
    page = shared_by(devices, table, [0, 1], size={"width": 1280, "height": 720}, pace="fast")
    page.clock.install()
    page.goto(f"{server.url}/tv/{table.as_host('POST', '/screen')['code']}")
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    table.as_host("POST", "/start")
    play_until_the_vote(table)
    for _ in range(3):
        table.play(table.read()["waiting"][0], PASS)
    for _ in range(2):  # the Moderator picks the side, and may have to pick a Leader
        if (frame := table.read())["view"]["phase"] != "vote":
            table.play(frame["waiting"][0], table.read(frame["waiting"][0])["legal"][0])

    def caught_up():
        page.clock.fast_forward(10_000)
        return (
            "Grant tolls?" in page.locator("main").inner_text() and "to play" in page.locator("h1").first.inner_text()
        )

    eventually(caught_up)
    frame = table.read()
    assert (frame["spectators"], [seat["online"] for seat in frame["seats"]]) == (1, [False] * 3)
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    assert page.locator("[data-curtain], .dock:visible").count() == 0


def test_a_screen_stays_awake_and_asks_again_when_it_is_shown_again(devices, server):
    table = ApiTable(server, "Ada", "Bob", start=False)
    page = devices.open(size=DESKTOP, permissions=["screen-wake-lock"])
    page.add_init_script(
        "const request = WakeLock.prototype.request; window.locks = [];"
        "WakeLock.prototype.request = async function (type) {"
        "  const lock = await request.call(this, type); locks.push(lock); return lock }"
    )
    page.goto(f"{table.link()}?screen")
    page.wait_for_function("() => locks[0]?.type === 'screen' && !locks[0].released")
    # What a browser does to a tab that is hidden, then shown.
    page.evaluate("locks[0].release().then(() => document.dispatchEvent(new Event('visibilitychange')))")
    page.wait_for_function("() => locks[1]?.released === false")

"""The home page, the lobby, and what a host and guests can do around any game."""

import gzip
import re

from browsing import DESKTOP, HOME_NAME, ApiTable, sentence
from fourberies_page import choose_city
from pack_folders import copied_pack, edit
from playwright.sync_api import expect
from running_server import RunningServer


def button(page, name):
    return page.get_by_role("button", name=sentence(name))


def test_two_clicks_lead_to_a_game_against_bots_with_little_script_and_no_other_site(devices, server):
    page = devices.open()
    answers = []
    page.on("response", answers.append)
    page.goto(server.url)
    page.locator("[data-game=fourberies]").get_by_role("button", name="Play").click()
    button(page, "Start with 3 bots").click()
    expect(page.get_by_text("Where do you sail?")).to_be_visible()

    assert all(answer.url.startswith(server.url) and answer.ok for answer in answers)
    scripts = [answer for answer in answers if answer.url.endswith(".js")]
    assert {script.headers.get("content-encoding") for script in scripts if len(script.body()) > 1000} == {"gzip"}
    assert 20_000 < sum(len(gzip.compress(script.body())) for script in scripts) < 150_000

    page.goto(server.url)
    page.get_by_role("link", name="Fourberies").click()
    expect(page.get_by_text("Where do you sail?")).to_be_visible()


def test_the_page_speaks_the_browsers_language_until_told_otherwise(devices, server):
    page = devices.open(server.url, language="fr-CA")
    expect(page.locator("h1")).to_have_text("Prenez place")
    button(page, "English").click()
    expect(page.locator("h1")).to_have_text("Pull up a chair")
    page.reload()
    expect(page.locator("h1")).to_have_text("Pull up a chair")
    expect(page.locator("html")).to_have_attribute("lang", "en")


def test_a_link_that_leads_nowhere_says_so(devices, server):
    expect(devices.open(f"{server.url}/t/cut-short").locator("h1")).to_contain_text("This table does not exist")


def test_the_lobby_offers_the_servers_packs(devices, tmp_path):
    pack = copied_pack(tmp_path)
    edit(pack / "pack.toml", "Tablée’s own cards", "House rules")
    edit(pack / "board.toml", "Mistport", "Fogbottom")
    with RunningServer(tmp_path, "--pack", pack) as server:
        page = devices.open(ApiTable(server, "Ada", bots=1, start=False).link(0))
        button(page, "House rules").click()
        expect(button(page, "House rules")).to_have_attribute("aria-pressed", "true")
        button(page, "Start with a bot").click()
        expect(page.locator("[data-city='1']")).to_contain_text("Fogbottom")


def test_a_spectator_watches_and_chats(devices, server):
    table = ApiTable(server, "Ada", "Bob")
    player, spectator = devices.open(table.link(0)), devices.open(table.link(), size=DESKTOP)
    expect(spectator.locator(".dock")).to_contain_text(sentence("Waiting for Ada and Bob. You are watching."))
    assert spectator.locator("[data-travel]").count() == 0
    spectator.get_by_label("Your name").fill("Fan")
    spectator.get_by_label("Say something").fill("Bravo")
    spectator.keyboard.press("Enter")
    button(player, "Chat 1").click()
    expect(player.get_by_role("list", name="Chat")).to_have_text("Fan Bravo")
    player.reload()
    expect(player.get_by_text("Where do you sail?")).to_be_visible()
    spectator.get_by_label("Say something").fill("Encore")
    spectator.keyboard.press("Enter")
    expect(button(player, "Chat 1")).to_be_visible()


def test_the_host_pauses_and_resumes(devices, server):
    table = ApiTable(server, "Ada", "Bob")
    host, guest = devices.open(table.link(0)), devices.open(table.link(1))
    button(host, "Table").click()
    button(host, "Pause").click()
    expect(guest.get_by_text("The host has paused the game.")).to_be_visible()
    assert guest.locator("[data-confirm]").count() == 0
    button(host, "Resume").click()
    choose_city(guest, 1)
    expect(host.locator("[data-troupe='1']")).to_contain_text("Ready")


def test_a_seat_is_carried_to_another_device_with_the_hosts_powers(devices, server):
    table = ApiTable(server, "Ada", "Bob")
    desk = devices.open(table.link(0, f"http://{HOME_NAME}:{server.port}"), size=DESKTOP)
    choose_city(desk, 4)
    button(desk, "Table").click()
    button(desk, "Move to another device").click()
    phone = devices.open(desk.get_by_label("Link", exact=True).input_value())
    expect(phone.get_by_text(sentence("You chose Maskbridge")).first).to_be_visible()
    assert "#" not in phone.url
    button(phone, "Table").click()
    expect(button(phone, "Pause")).to_be_visible()


def test_the_host_hands_a_seat_to_a_newcomer_and_then_to_a_bot(devices, server):
    table = ApiTable(server, "Ada", "Bob")
    host, bob = devices.open(table.link(0, f"http://{HOME_NAME}:{server.port}")), devices.open(table.link(1))
    expect(bob.get_by_text("Where do you sail?")).to_be_visible()
    button(host, "Table").click()
    button(host, "Replace Bob").click()
    host.get_by_label("Their name").fill("Zoé")
    button(host, "Make their link").click()
    expect(bob.get_by_role("alert")).to_contain_text("This seat is no longer yours")
    expect(bob.locator("[data-travel]")).to_have_count(0)

    newcomer = devices.open(host.get_by_label("Link", exact=True).input_value())
    expect(newcomer.locator("[data-troupe='1']")).to_contain_text(re.compile(r"Zoé\s+You"))
    host.keyboard.press("Escape")
    button(host, "Replace Zoé").click()
    host.get_by_role("button", name=re.compile("^Easy")).click()
    expect(newcomer.locator("[data-troupe='1']")).to_contain_text("Ready")


def test_the_lobby_explains_each_option_and_everyone_follows_to_another_game(devices, server):
    table = ApiTable(server, "Ada", "Bob", game="guess", start=False)
    host, guest = devices.open(table.link(0)), devices.open(table.link(1))
    for explanation in ("Numbers run from 1 to this.", "one by one or all at once", "One right guess wins"):
        expect(guest.get_by_text(explanation)).to_be_visible()
    host.get_by_label("Highest number").fill("99")
    host.keyboard.press("Tab")
    expect(host.get_by_role("alert")).to_contain_text("2…9")
    expect(host.get_by_label("Highest number")).to_have_value("3")
    button(host, "Together").click()
    expect(button(guest, "Together")).to_have_attribute("aria-pressed", "true")
    expect(button(guest, "In turns")).to_be_disabled()

    button(host, "Start the game").click()
    for page in (guest, host):
        button(page, "Guess · 2").click()
    button(host, "Another game").click()
    host.get_by_role("button", name="Fourberies", exact=True).click()
    expect(guest.locator("h1")).to_have_text("Fourberies")
    button(host, "Start the game").click()
    expect(guest.get_by_text("Where do you sail?")).to_be_visible()


def test_a_host_link_that_was_cut_short_harms_nothing(devices, server):
    table = ApiTable(server, bots=2, start=False)
    page = devices.open(f"{table.link()}#host={table.host_token[:-3]}")
    page.get_by_label("Your name").fill("Ada")
    button(page, "Take a seat").click()
    expect(page.get_by_text("You have a seat")).to_be_visible()
    for token in (table.host_token, "garbled"):
        page.goto("about:blank")
        page.goto(f"{table.link()}#host={token}")
        expect(button(page, "Start with a bot")).to_be_visible()


def test_a_sheet_shows_the_turn_clock_and_closes_before_it_runs_out(devices, server):
    page = devices.open()
    page.clock.install()
    page.goto(ApiTable(server, "Ada", "Bob", turn_seconds=600).link(0))
    button(page, "Rules").click()
    expect(page.get_by_role("dialog").get_by_role("timer")).to_be_visible()
    page.clock.fast_forward(591_000)
    expect(page.get_by_role("dialog")).to_be_hidden()

import json
import re
from pathlib import Path

import pytest
from browsing import DESKTOP, HOME_NAME, fits_its_width, sentence, words
from file_server import file_served
from local_server import LocalServer
from playwright.sync_api import expect
from replayed import play_to_the_end, replay_of, seated
from table_client import ok

import tablee
from tablee.server.replay import record_file

FIXTURES = Path(__file__).parent.parent / "fixtures"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with LocalServer(tmp_path_factory.mktemp("server")) as running:
        yield running


def shows(page, step):
    expect(page.locator("main[data-step]")).to_have_attribute("data-step", str(step))


def button(page, name):
    return page.get_by_role("button", name=name)


def test_a_finished_game_is_stepped_through_revealed_shared_and_left(server, devices):
    table = seated(server.api, "fourberies", 2)
    play_to_the_end(server, table)
    outline, moments = replay_of(table, seat="all")
    chosen = next(moment for moment in moments if moment["revealed"]["views"][0]["you"]["route"])
    ada = chosen["revealed"]["views"][0]
    city = ada["pack"]["cities"][ada["you"]["route"][0] - 1]["en"]
    base = f"http://{HOME_NAME}:{server.port}"
    page = devices.open(f"{base}/t/{table.id}#seat={table.tokens[1]}", size=DESKTOP)

    button(page, "Watch the replay").click()
    shows(page, 0)
    expect(button(page, "What to watch")).to_contain_text("Bob")
    second_round = [event["step"] for event in outline["events"] if event["key"] == "round-begins"][1]
    for key, step in (("ArrowRight", 1), ("Shift+ArrowRight", second_round), ("End", len(moments) - 1), ("Home", 0)):
        page.keyboard.press(key)
        shows(page, step)
    page.keyboard.press("Space")
    expect(page.locator("main[data-step]")).not_to_have_attribute("data-step", "0")
    page.get_by_role("slider").fill(str(chosen["step"]))
    shows(page, chosen["step"])
    expect(button(page, "Play")).to_be_visible()

    button(page, "What to watch").click()
    button(page, "All revealed").click()
    expect(page.locator("[data-secrets='0']")).to_contain_text(city)
    expect(page.locator("[data-secrets='1']")).to_contain_text("No city chosen")
    expect(page.get_by_role("list", name="Log")).to_contain_text(sentence(f"In secret, to Ada: “You chose {city}."))

    button(page, "Share").click()
    link = page.get_by_role("textbox").input_value()
    assert link == f"{base}/r/{table.id}#match=1&step={chosen['step']}&seat=all"
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").click()
    assert tablee.replay(json.loads(download.value.path().read_bytes())).view(None) == moments[-1]["view"]
    page.keyboard.press("Escape")

    ok(table.as_host("POST", "/rematch"))
    friend = devices.open(link, language="fr")
    shows(friend, chosen["step"])
    expect(friend.locator("[data-secrets]")).to_have_count(2)
    assert fits_its_width(friend)
    button(page, "Leave").click()
    expect(page.locator(".dock.mine")).to_be_visible()
    assert page.url == f"{base}/t/{table.id}"


def test_an_evening_is_reached_from_the_menu_and_a_link_opens_no_other_seat(server, devices):
    table = seated(server.api, "fursas", 2)
    page = devices.open(f"{server.api.url}/t/{table.id}#seat={table.tokens[1]}")
    page.get_by_role("button", name="Table", exact=True).click()
    expect(page.get_by_role("dialog")).to_be_visible()
    expect(button(page, "Watch the replay")).to_have_count(0)
    ok(table.move(0, {"type": "end"}))
    button(page, "Watch the replay").click()
    shows(page, 0)
    page.goto(f"{server.api.url}/r/{table.id}#match=1&step=99&seat=0")
    shows(page, 1)
    button(page, "What to watch").click()
    assert [words(one).split()[0] for one in page.locator(".viewpoints button").all()] == ["Bob", "Spectator"]


def test_a_file_opens_with_all_revealed_and_its_clock_stands_still(devices):
    match = tablee.new_match("fuyez", 1, seed=1, options={"phase_seconds": 120})
    match.play(0, match.legal(0)[0])
    match.advance(47)
    match.play(0, {"type": "draw"})
    drawn = match.events(None)[-2:]
    with file_served(record_file.decode(json.dumps(match.record()).encode())) as url:
        page = devices.open()
        page.clock.install()
        page.goto(f"{url}/#step=2")
        shows(page, 2)
        page.clock.fast_forward(30_000)
        page.clock.run_for(200)
        expect(page.locator("main")).to_contain_text("1:13")
        card = next(event["args"]["card"] for event in drawn if "card" in event["args"])
        expect(page.locator("figcaption").first).to_have_text(re.compile(card.replace("-", " "), re.IGNORECASE))
        page.keyboard.press("ArrowLeft")
        expect(page.locator("main")).to_contain_text("2:00")


def test_the_lobby_leads_to_an_earlier_game_where_back_closes_a_sheet_and_keeps_the_moment(server, devices):
    table = seated(server.api, "archimage", 2, options={"deals": 1, "odds": False})
    play_to_the_end(server, table)
    page = devices.open(f"http://{HOME_NAME}:{server.port}/t/{table.id}#seat={table.tokens[0]}&host={table.host}")
    button(page, "Another game").click()
    expect(page.get_by_role("heading", name="Around the table")).to_be_visible()
    button(page, "Earlier games").click()
    shows(page, 0)

    button(page, "Log").click()
    button(page, "Close").click()
    page.get_by_role("slider").fill("2")
    page.wait_for_url("**step=2*")
    button(page, "Log").click()
    page.go_back()
    expect(page.locator("dialog[open]")).to_have_count(0)
    assert "step=2" in page.url
    shows(page, 2)
    page.go_back()
    expect(page.get_by_role("heading", name="Around the table")).to_be_visible()

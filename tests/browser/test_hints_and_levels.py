"""Choosing bots' levels and asking for hints, in the page."""

import json

import pytest
from browsing import DESKTOP, ApiTable, fits_its_width, move_by_http, sentence
from local_server import LocalServer
from playwright.sync_api import expect


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Every level plays as `easy` does, so that no test waits for a search."""
    with LocalServer(tmp_path_factory.mktemp("hints")) as running:
        choose = running.thinkers.choose
        running.thinkers.choose = lambda match, seat, _: choose(match, seat, "easy")
        yield running


def button(page, name):
    return page.get_by_role("button", name=sentence(name))


def hinted(table, seat=0):
    return table._call("POST", "/hint", None, table.tokens[seat])


def test_levels_are_chosen_in_the_lobby_and_a_hint_is_played(devices, server):
    table = ApiTable(server, "Ada", bots=2, start=False)
    page = devices.open(table.link(0), language="fr")
    page.get_by_role("button", name="Difficile", exact=True).click()
    button(page, "Un automate").first.click()
    button(page, "Niveau de Pendule").click()
    page.get_by_role("dialog").get_by_role("button", name="Normal").click()
    button(page, "Commencer avec un automate").click()
    expect(page.locator("[data-troupe='1']").get_by_role("img", name="Automate normal")).to_be_visible()
    expect(page.locator("[data-troupe='2']").get_by_role("img", name="Automate difficile")).to_be_visible()

    button(page, "Conseil").click()
    city = hinted(table)["move"]["city"]
    name = table.read()["view"]["pack"]["cities"][city - 1]["fr"]
    expect(page.get_by_role("dialog", name="Conseil")).to_contain_text(name)
    page.set_viewport_size({"width": 320, "height": 568})
    assert fits_its_width(page)
    move_by_http(page)
    with page.expect_response("**/moves") as sent:
        button(page, "Jouer ce coup").click()
    assert (sent.value.ok, sent.value.request.post_data_json["move"]) == (True, {"type": "travel", "city": city})


def test_the_host_allows_hints_and_the_keyboard_asks_closes_and_plays(devices, server):
    table = ApiTable(server, "Ada", "Bob", game="fuyez")
    page = devices.open(table.link(0), size=DESKTOP)
    card = page.get_by_role("dialog", name="Hint")
    button(page, "Table").click()
    expect(page.locator("[data-hint]")).to_have_count(0)
    button(page, "For everyone").click()
    expect(page.locator("[data-hint=true]")).to_be_attached()
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)

    page.keyboard.press("h")
    expect(button(card, "Play it")).to_be_focused()
    expect(button(card, "Play it")).to_have_accessible_description(sentence(hinted(table)["text"]))
    page.keyboard.press("Escape")
    expect(card).to_have_count(0)
    expect(button(page, "Table")).to_be_focused()
    assert 0 in table.read()["waiting"]

    page.keyboard.press("h")
    expect(button(card, "Play it")).to_be_focused()
    expect(button(card, "Play it")).to_be_enabled()
    page.keyboard.press("Enter")
    expect(page.locator("[data-hint=false]")).to_be_attached()
    assert table.read()["waiting"] == [1]
    page.keyboard.press("h")
    expect(page.get_by_text("You have nothing to decide just now.")).to_be_visible()


def test_on_one_device_a_hint_does_not_stay_for_the_next_person(devices, server):
    table = ApiTable(server, "Ada", "Bob", bots=1, hints=True)
    known = {table.id: {"seats": dict.fromkeys(table.tokens, ""), "party": table.tokens, "seen": 1}}
    page = devices.open()
    page.add_init_script(f"localStorage['tablee.tables'] ??= {json.dumps(json.dumps({'format': 1, 'value': known}))}")
    page.goto(table.link())
    page.locator("[data-curtain='0'] [data-lift]").click()
    page.locator("[data-hint=true] button").click()
    expect(page.locator("[data-hint-card]")).to_contain_text(hinted(table)["text"])

    page.locator("[data-person='1']").click()
    expect(page.locator("[data-curtain='1']")).to_be_visible()
    assert page.locator("[data-hint-card]").count() == 0
    page.locator("[data-lift]").click()
    expect(page.locator("[data-hint=true]")).to_be_attached()
    assert page.locator("[data-hint-card]").count() == 0
    page.locator("[data-hint] button").click()
    expect(page.locator("[data-hint-card]")).to_contain_text(hinted(table, 1)["text"])

"""A board that a game ships: the one of docs/boards.md, and some that fail."""

import json
import re
from pathlib import Path

import pytest
from browsing import ApiTable
from file_server import file_served
from installed_games import outside_games_installed
from local_proxy import LocalProxy
from local_server import LocalServer
from playwright.sync_api import expect

import tablee
from tablee.catalog.games import find_game
from tablee.server.replay import record_file

GAME = "own-market"
EXAMPLE = dict(
    re.findall(r"```(js|css)\n(.*?)```", (Path(__file__).parents[2] / "docs/boards.md").read_text("utf-8"), re.S)
)
SPY = """export const version = 1;
export async function mount(element, table) {
  Object.assign(window, { table, states: [] });
  element.append(Object.assign(document.createElement("button"), { textContent: "Break", onclick: () => null.wire }));
  return { update: (state) => states.push(state), destroy: () => (window.destroyed = true) };
}"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("outside")
    with outside_games_installed(folder), LocalServer(folder) as running:
        yield running


def ship(script):
    folder = find_game(GAME).folder / "board"
    folder.mkdir(exist_ok=True)
    (folder / "board.js").write_text(script, encoding="utf-8")
    (folder / "board.css").write_text(EXAMPLE["css"], encoding="utf-8")


def expect_fallback(page, devices, reason):
    expect(page.get_by_role("alert")).to_contain_text("own board is not working")
    expect(page.locator(".fallen details")).to_contain_text(reason)
    expect(page.locator("[data-board=generic] .hand button").first).to_be_enabled()
    assert any(reason in error for error in devices.errors)
    devices.errors.clear()


def test_the_manuals_board_plays_behind_a_proxy_and_in_a_replayed_file(devices, server):
    ship(EXAMPLE["js"])
    table = ApiTable(server, "Ada", "<b>Bob", game=GAME)
    with LocalProxy(server.port) as proxy:
        page = devices.open()
        with page.expect_response(f"http://127.0.0.1:{proxy.port}/tablee/games/{GAME}/art/back.svg") as from_the_css:
            page.goto(table.link(0, base=f"http://127.0.0.1:{proxy.port}/tablee"))
        assert from_the_css.value.ok
        board = page.locator("[data-board=own] .top")
        expect(board.locator("p b")).to_have_text(["Ada 0", "<b>Bob 0"])
        board.get_by_role("button", name="4").click()
        expect(page.locator(".dock")).to_contain_text("Waiting for")
        table.play(1, {"type": "bid", "card": 1})
        assert table.told(0, "bid-shown") == [{"seat": 0, "card": 4}, {"seat": 1, "card": 1}]
        page.get_by_role("button", name="All moves").click()
        expect(page.locator(".dock .offers button")).to_have_count(len(table.read(0)["legal"]))
        assert proxy.missed == []

    match = tablee.new_match(GAME, 2, seed=1)
    view = match.view(None)
    while not match.over:
        match.play(match.waiting[0], match.legal(match.waiting[0])[-match.waiting[0]])
    with file_served(record_file.decode(json.dumps(match.record()).encode())) as url:
        page.goto(url)
        expect(board.get_by_alt_text(view["cards"][view["stall"][0]]["name"]["en"])).to_be_visible()
        expect(page.locator("[data-secrets] [data-field=craving_card]")).to_have_count(2)
        expect(page.locator("[data-secrets] [data-field=hand]")).to_have_count(0)
        page.keyboard.press("End")
        expect(board.locator("p b")).to_have_text([re.compile(f" {score}$") for score in match.result.scores])


def test_version_1_is_what_a_board_is_given_until_it_throws(devices, server):
    ship(SPY)
    table = ApiTable(server, "Ada", "Bob", game=GAME)
    page, frame = devices.open(table.link(1), language="en"), table.read(1)
    page.wait_for_function("() => window.states?.length")
    assert page.evaluate("states[0]") == {
        **{name: frame[name] for name in ("view", "legal", "seat", "waiting", "result")},
        "seats": [{"name": "Ada", "colour": "#d9403a"}, {"name": "Bob", "colour": "#2f7fe0"}],
        "events": [],
        "language": "en",
    }
    assert page.evaluate("table.say('move-bid')") == "Bid"
    earlier = len(table.read(1, "/events"))
    table.play(0, {"type": "bid", "card": 2})
    assert page.evaluate("table.play({ type: 'bid', card: 5 })") is True
    page.wait_for_function("() => states.at(-1).legal.length && states.at(-1).view.seats[0].last_bid_card")
    assert page.evaluate("states.flatMap((state) => state.events)") == table.read(1, "/events")[earlier:]

    page.get_by_role("button", name="Break").click()
    expect_fallback(page, devices, "wire")
    assert page.evaluate("destroyed")


def test_a_board_that_cannot_start_gives_way_and_says_why(devices, server):
    table, page = ApiTable(server, "Ada", "Bob", game=GAME), devices.open()
    for script, reason in (
        ("export const version = ;", "SyntaxError"),
        (SPY.replace("version = 1", "version = 2"), "exports version 2"),
        (SPY.replace("states.push(state)", "state.view.missing.part"), "'part'"),
    ):
        ship(script)
        page.goto("about:blank")
        page.goto(table.link(0))
        expect_fallback(page, devices, reason)

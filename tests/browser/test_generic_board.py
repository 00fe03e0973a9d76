"""Games that the page was built without, played on the board that it makes from their views and moves."""

import json
import re

import pytest
from audit import Audit
from browsing import DESKTOP, ApiTable, fits_its_width, sentence, words
from installed_games import outside_games_installed
from local_server import LocalServer
from playwright.sync_api import expect

MARKUP = "<img src=x onerror=alert(1)><b>bold</b>"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("outside")
    with outside_games_installed(folder), LocalServer(folder) as running:
        yield running


def button(scope, name):
    return scope.get_by_role("button", name=re.compile(f"^[\u2068\u2069]*{sentence(name).pattern}[\u2068\u2069]*$"))


def mirror(server, view, moves=(), names=("Ada", "Bob", "Cléo")):
    return ApiTable(server, *names, game="mirror", options={"view": json.dumps(view), "moves": json.dumps(moves)})


def test_the_scaffold_is_on_the_home_page_and_plays_to_its_winners(devices, server):
    page = devices.open(server.url, language="fr")
    expect(page.locator("[data-game=market] img")).to_have_attribute("src", f"{server.url}/games/market/art/cover.svg")
    expect(page.locator("[data-game=three-rows]")).to_contain_text(sentence("2 joueurs"))

    table = ApiTable(server, "Ada", "Bob", game="market")
    page.goto(table.link(0))
    view = table.read(0)["view"]
    stall, craving = (view["cards"][dish] for dish in (view["stall"][0], view["seats"][0]["craving_card"]))
    expect(page.locator("[data-field=stall]")).to_contain_text(stall["name"]["fr"])
    expect(page.locator(f"[data-field=stall] img[src$='art/{stall['id']}.svg']")).to_be_visible()
    expect(page.locator("[data-mat='0'] [data-field=craving_card]")).to_contain_text(craving["name"]["fr"])
    button(page.locator(".hand"), "3").click()
    expect(page.locator("[data-mat='0'] [data-field=bid_card]")).to_contain_text("3")
    assert table.read(0)["view"]["seats"][0]["bid_card"] == 3

    while waiting := table.read()["waiting"]:
        table.play(waiting[0], table.read(waiting[0])["legal"][-waiting[0]])
    result = table.read()["result"]
    expect(page.locator("[data-outcome] .won bdi")).to_have_text([["Ada", "Bob"][seat] for seat in result["winners"]])
    shown = [int(words(score).replace("−", "-")) for score in page.locator("[data-outcome] li b").all()]
    assert shown == sorted(result["scores"], reverse=True)
    button(page, "Règles").click()
    expect(page.locator("dialog li")).to_have_count(4)


def test_a_grid_is_played_by_keys_and_by_taps_with_no_message_of_its_own(devices, server):
    table = ApiTable(server, "Ada", "Bob", game="three-rows", hints=True)
    page = devices.open(table.link(0), size=DESKTOP)
    expect(page.locator(".grid [tabindex='0']")).to_have_count(1)
    hint = {"question": table.read(0)["question"], "text": "Here", "details": [], "note": ""}
    page.route("**/hint", lambda asked: asked.fulfill(json=hint | {"move": {"column": 1, "row": 2, "type": "place"}}))
    button(page, "Hint").click()
    expect(page.locator(".advised button")).to_have_accessible_name(sentence("Row 3, column 2"))
    button(page, "Close").click()
    expect(page.locator(".advised")).to_have_count(0)

    expect(button(page, "Row 1, column 1")).to_be_enabled()
    button(page, "Row 1, column 1").focus()
    for key in ("ArrowDown", "ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("aside")).to_contain_text(sentence("Ada: Stone set · row 2, column 3"))
    assert table.read()["view"]["board"][1] == [None, None, 0, None]

    table.play(1, {"type": "place", "row": 3, "column": 0})
    expect(page.locator(".grid button:focus")).to_have_count(1)
    for seat, row, column in ((0, 1, 1), (1, 3, 1), (0, 0, 0), (1, 0, 3)):
        table.play(seat, {"type": "place", "row": row, "column": column})
    expect(page.locator(".grid button")).to_have_count(3)
    button(page, "Row 2, column 2: Ada").click()
    button(page, "Row 1, column 1: Ada").click()
    expect(page.locator(".grid [data-tap=open]")).to_have_count(2)
    button(page, "Row 2, column 1").click()
    expect(page.get_by_role("heading", name="You win!")).to_be_visible()
    assert table.read()["view"]["board"][1] == [0, 0, 0, None]


def test_hundreds_of_moves_come_down_to_a_few_steps(devices, server):
    view = {
        "cards": {"fox": {"name": "Sly fox", "value": 3, "text": "Steal a coin."}},
        "hand": ["fox", "owl", "owl", "crown"],
        "dice": [2, 5],
        "board": [[None] * 3, [None, 1, None]],
        "market": ["7-spades", None],
        # These have as many items as there are seats, and only the first is by seat.
        "coins": [3, 8, 1],
        "heaps": [3, 5, 7],
        "wood": [["leaf"] * 3] * 3,
        "seats": [{"score": 4}, {"score": 11, "hand": 4}, {"score": 0, "basket": ["fox"]}],
    }
    moves = [
        *({"type": "attack", "card": "fox", "target_seat": seat} for seat in (1, 2)),
        *({"type": "discard", "cards": cards} for cards in (["owl"], ["owl", "owl"], ["crown", "owl"])),
        *({"type": "offer", "colour": one, "amount": n} for one in ("red", "blue") for n in range(5, 1000, 5)),
        *({"type": "reroll", "dice": dice} for dice in ([0], [1], [0, 1])),
        *({"type": "drop", "column": column} for column in (0, 2)),
        *({"type": "play", "market_index": index} for index in (0, 1)),
        *({"type": "take", "heap": heap, "amount": n} for heap in (1, 2) for n in (1, 2)),
        {"type": "pass"},
    ]
    table = mirror(server, view, moves)
    page = devices.open(table.link(0))
    expected = []

    def plays(move):
        expected.append(move)
        expect(page.locator(".lately li").last).to_contain_text(json.dumps(move, sort_keys=True))
        assert [json.loads(told["move"]) for told in table.told(0, "played")] == expected

    expect(page.locator(".offers button")).to_have_text(["Offer…", "Pass"])
    expect(page.locator("[data-mat='1'] [data-field=coins] b")).to_have_text("8")
    expect(page.locator(".middle [data-field=wood] .square")).to_have_count(9)
    expect(button(page, "Spades, worth 7")).to_be_visible()
    audit = Audit(sizes=["phone"])
    audit.examine(page, "the generic board")
    assert not audit.findings, "\n".join(audit.findings)

    button(page, "Sly fox, worth 3").click()
    expect(page.locator(".dock")).to_contain_text("Steal a coin.")
    expect(page.locator(".mat .whole")).to_have_count(2)
    button(page, "Cléo").click()
    plays({"type": "attack", "card": "fox", "target_seat": 2})

    for card in (button(page, "Crown"), button(page, "Crown"), button(page, "Owl").last, button(page, "Owl").first):
        card.click()
    button(page, "Discard").click()
    plays({"type": "discard", "cards": ["owl", "owl"]})

    button(page, "Offer…").click()
    button(page, "Blue").click()
    page.get_by_role("slider", name="Amount").fill("7")
    button(page, "More").click()
    button(page, "Offer 45").click()
    plays({"type": "offer", "colour": "blue", "amount": 45})

    button(page, "Die showing 2").click()
    page.keyboard.press("Escape")
    button(page, "Die showing 5").click()
    button(page, "Reroll").click()
    plays({"type": "reroll", "dice": [1]})

    button(page, "Column 3").click()
    plays({"type": "drop", "column": 2})

    button(page, "Face down").click()
    plays({"type": "play", "market_index": 1})

    button(page, "Heaps 3: 7").click()
    button(page.locator(".offers"), "2").click()
    plays({"type": "take", "heap": 2, "amount": 2})


def test_odd_views_keep_to_the_screen_and_their_text_stays_text(devices, server):
    deep = "bottom"
    for level in range(12):
        deep = {f"level_{level}": [deep, {"x": level}]}
    odd = {
        MARKUP: MARKUP,
        "x" * 200: "y" * 2000,
        "deep": deep,
        "figures": list(range(3000)),
        "crowd": [f"card-{number}" for number in range(500)],
        "map": [[0, "", {"seat": 99}, [1], True] * 8] * 3,
        "huge": [[0] * 60] * 4,
        "ragged": [[1], [], [2, None, "a b"], {}],
        "nothing": {"list": [], "object": {}, "none": None},
        "constructor": {"__proto__": 1e300, "toString": -0.123456},
        "deck": 10**9,
        "hand": [MARKUP, {"id": "a", "name": MARKUP, "value": 10**12}, None, {}, *range(40)],
        "seats": [{"score": 10**15, "motto": MARKUP * 9}, None, {"score": "many", "dice": [0, 7.5, None, "é"]}],
    }
    page = devices.open()
    for view in ({}, {"seats": 3, "hand": "none", "cards": [1], "scores": [1] * 9, "board": []}, odd):
        page.goto(mirror(server, view, [{"type": "play", "card": MARKUP}], names=("W" * 20, "Bob", "Cléo")).link(0))
        expect(page.locator("[data-mat]")).to_have_count(3)
        assert fits_its_width(page)
    expect(page.locator(".paper", has_text=MARKUP).first).to_be_visible()
    assert page.locator("main img[src=x]").count() == 0
    assert page.locator("main *").count() < 3000
    assert page.locator(".dock").bounding_box()["height"] < 844 / 2

"""A match by keyboard alone, as a screen reader is given it."""

from browsing import DESKTOP, ApiTable, move_by_http, sentence
from in_words import announced, await_turn, open_words, press_first, region, tab_to
from playwright.sync_api import expect


def heard(page):
    """Each role and name in Chromium's accessibility tree."""
    nodes = page.context.new_cdp_session(page).send("Accessibility.getFullAXTree")["nodes"]
    return [(node["role"]["value"], node.get("name", {}).get("value", "")) for node in nodes if not node["ignored"]]


def test_a_match_is_played_to_its_end_in_words(server, devices):
    table = ApiTable(server, "Ada", "Bob", game="archimage", options={"deals": 2, "opening": "chosen", "odds": False})
    seat = table.read()["waiting"][0]
    page = devices.open(table.link(seat), size=DESKTOP, pace="normal")
    asked = []
    page.on("request", lambda request: "/words?" in request.url and asked.append(request.url))
    expect(page.get_by_role("region", name="Your move", exact=True)).to_be_visible()
    assert not asked
    open_words(page)

    assert await_turn(page) == "move"
    expect(region(page).get_by_role("log")).to_contain_text(sentence("Your turn. Open the deal."))
    tab_to(page, "Open")
    page.keyboard.press("Enter")
    expect(page.get_by_role("spinbutton", name=sentence("Amount, from 1 to"))).to_be_focused()
    tree = heard(page)
    assert {("region", "Play in words"), ("heading", "Your moves"), ("heading", "Tableaux")} <= set(tree)
    assert ("region", "Your move") not in tree, "the dock would say everything a second time"
    assert all(name for role, name in tree if role in ("button", "link", "spinbutton"))
    page.keyboard.type("7")
    page.keyboard.press("Enter")
    expect(region(page).get_by_role("log")).to_contain_text(sentence("opens for 7 chips."))
    expect(page.locator("#words-moves")).to_be_focused()

    move_by_http(page)
    page.reload()
    expect(page.locator("#words-moves")).to_be_focused()
    while not (now := table.read())["over"]:
        if now["waiting"] == [seat]:
            page.wait_for_selector(f".in-words[data-ready=true][data-version='{now['version']}']")
            with page.expect_response("**/moves"):
                press_first(page)
        else:
            (other,) = now["waiting"]
            legal = table.read(other)["legal"]
            table.play(other, next((move for move in legal if move["type"] in ("fold", "sit-out")), legal[0]))
    assert await_turn(page) == "over"
    expect(region(page).get_by_role("log")).to_contain_text("the match")
    assert sum("wins the match" in line for line in announced(page)) == 1
    expect(page.locator("dialog[open]")).to_have_count(0)

    page.keyboard.press("w")
    expect(page.get_by_role("link", name="Play in words")).to_be_focused()
    expect(page.locator("main")).not_to_have_attribute("inert", "")

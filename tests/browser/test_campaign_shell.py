"""What the shell gives any campaign: the next match, private links and whispers."""

from browsing import DESKTOP, HOME_NAME, ApiTable, fits_its_width, sentence
from playwright.sync_api import expect


def button(page, name):
    return page.get_by_role("button", name=sentence(name))


def test_the_host_leaves_one_out_and_seats_another_who_keeps_a_link(devices, server):
    table = ApiTable(server, "Ada", "Bob", "Cléo", game="moot")
    for seat in (0, 1, 2) * 2:
        table.play(seat, {"type": "vote"})
    host, bob = devices.open(table.link(0, f"http://{HOME_NAME}:{server.port}")), devices.open(table.link(1))
    expect(bob.get_by_text("The host will start the next game")).to_be_visible()
    button(bob, "Show it").click()
    expect(bob.get_by_role("textbox", name="Link")).to_have_value(table.link(1))
    bob.goto(server.url)
    bob.locator(f"a[href='t/{table.id}']").click()
    expect(bob.get_by_text("The host will start the next game")).to_be_visible()
    expect(button(bob, "Show it")).to_have_count(0)

    button(host, "Next game").click()
    host.get_by_role("checkbox", name="Bob").uncheck()
    button(host, "Add a player").click()
    host.get_by_placeholder("Their name").fill("Zoé")
    host.keyboard.press("Enter")
    zoe = devices.open(host.get_by_role("textbox", name="Link").input_value())
    expect(zoe.get_by_text("Your seat is kept.")).to_be_visible()
    host.keyboard.press("Escape")
    expect(host.get_by_role("checkbox", name="Zoé Online")).to_be_checked()
    assert fits_its_width(host)
    button(host, "Start").click()
    expect(bob.get_by_text("You are sitting this game out.")).to_be_visible()
    expect(zoe.locator(".dock")).to_contain_text(sentence("Give to…"))
    assert table.read()["view"]["present"] == [0, 2, 3]

    button(host, "Table").click()
    button(host, "A new link for Zoé").click()
    button(host, "Make their link").click()
    expect(zoe.get_by_role("alert")).to_contain_text("ask the host for a new one")
    zoe.goto(host.get_by_role("textbox", name="Link").input_value())
    expect(zoe.locator(".dock")).to_contain_text(sentence("Give to…"))


def test_a_whisper_is_answered_in_private_and_leaves_with_its_seat(devices, server):
    table = ApiTable(server, "Ada", "Bob", "Cléo", game="moot")
    ada, bob = devices.open(table.link(0), size=DESKTOP), devices.open(table.link(1))
    button(ada, "Whisper to Bob").click()
    expect(ada.get_by_role("textbox", name=sentence("Whisper to Bob"))).to_be_focused()
    ada.keyboard.type("Two coins?\n")
    expect(button(bob, "Chat")).to_contain_text("1")
    button(bob, "Chat").click()
    bob.get_by_role("textbox", name=sentence("Whisper to Ada")).fill("Three.")
    bob.keyboard.press("Enter")
    expect(button(ada, "Bob whispers to you")).to_contain_text("Three.")
    assert table.read(2, "/chat") == []

    ada.goto(table.link(2))
    expect(button(ada, "Whisper to Ada")).to_be_visible()
    expect(ada.get_by_text("Nobody has said anything yet.")).to_be_visible()

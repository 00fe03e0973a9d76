"""Coming back to one's tables, being called to them, installing the page, and its dark theme."""

import re

from browsing import HOME_NAME, ApiTable, fits_its_width, sentence
from contrast import faint_texts
from local_proxy import LocalProxy
from playwright.sync_api import expect

PASS = {"type": "pass"}
#: A tab in the background, which counts its notes and lists the notifications that it asks for.
AWAY = """if (window.ServiceWorkerRegistration) {
  document.hasFocus = () => false;
  Object.assign(window, { notes: 0, notified: [] });
  const [start, show] = [OscillatorNode.prototype.start, ServiceWorkerRegistration.prototype.showNotification];
  OscillatorNode.prototype.start = function (time) { notes++; start.call(this, time); };
  ServiceWorkerRegistration.prototype.showNotification = async function (title, options) {
    await show.call(this, title, options);
    notified.push([title, options.body]);
  };
}"""
#: Only a real tap lets a worker focus a tab, and the browser refuses it here once the message is on its way.
TAP = """async () => {
  const [notification] = await registration.getNotifications();
  await openTable(notification.data).catch(() => {});
}"""


def button(scope, name):
    return scope.get_by_role("button", name=sentence(name))


def card(page, table):
    return page.locator(f"[data-table='{table.id}']")


def paste(page, text):
    button(page, "Join").click()
    page.get_by_role("textbox").fill(text)
    page.keyboard.press("Enter")


def hold(page, table, seat):
    paste(page, f"Join us: {table.link(seat, base='https://another.name/games')} (tonight)")
    expect(button(page, "Rules")).to_be_visible()
    page.get_by_role("link", name="Back to the games").click()


def test_the_home_page_says_where_i_am_wanted_and_loses_no_key_by_a_slip(devices, server):
    slow = ApiTable(server, "Ada", "Bob", "Cléo", game="guess")
    campaign = ApiTable(server, "Maud", "Bob", game="fursas")
    page = devices.open()
    page.clock.install()
    page.goto(server.url)
    paste(page, f"{server.url}/t/{'a' * 20}#seat=x")
    expect(page.get_by_role("alert")).to_contain_text("no such table")
    page.keyboard.press("Escape")
    for table, seat in ((slow, 1), (slow, 2), (campaign, 1)):
        hold(page, table, seat)
    expect(card(page, slow)).to_contain_text(sentence("Waiting for Ada"))
    expect(page).to_have_title("Tablée")

    slow.play(0, PASS)
    page.clock.fast_forward(10_000)
    expect(page.locator("[data-table]").first).to_contain_text(sentence("Your turn, as Bob"))
    expect(page).to_have_title("(1) Your turn · Guess · Tablée")
    expect(page.locator("link[rel=icon]")).to_have_attribute("href", re.compile("calling"))
    assert fits_its_width(page)

    button(card(page, campaign), "Forget").click()
    expect(button(page, "Keep it")).to_be_enabled()
    expect(button(page.locator("dialog"), "Forget")).to_be_disabled()
    expect(page.get_by_role("textbox")).to_have_value(campaign.link(1))
    page.get_by_role("checkbox").check()
    button(page.locator("dialog"), "Forget").click()
    assert campaign.tokens[1] not in page.evaluate("localStorage['tablee.tables']")
    button(page, "Bring it back").click()
    expect(card(page, campaign)).to_contain_text("Under way")

    # This tab last played Cléo's seat, and it is Bob who is wanted.
    card(page, slow).get_by_role("link").click()
    button(page, "Pass").click()
    expect(page).to_have_title("Guess · Tablée")
    assert slow.read()["waiting"] == [2]


def test_two_tabs_ring_and_notify_once_and_a_tap_opens_the_table_under_a_prefix(other_devices, server):
    table = ApiTable(server, "Ada", "Bob", game="guess")
    with LocalProxy(server.port) as proxy:
        base = f"http://127.0.0.1:{proxy.port}/tablee"
        home = other_devices.open(permissions=["notifications"])
        home.context.add_init_script(AWAY)
        home.goto(f"{base}/")
        button(home, "Settings").click()
        button(home.get_by_role("group", name="Notifications"), "On").click()
        home.evaluate("navigator.serviceWorker.ready")
        report = home.context.new_cdp_session(home).send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {error["errorId"] for error in report} <= {"in-incognito"}
        seated = home.context.new_page()
        seated.goto(table.link(1, base))
        button(seated, "Log").click()

        table.play(0, PASS)
        expect(seated).to_have_title("(1) Your turn · Guess · Tablée")
        seated.wait_for_function("() => notified.length")
        home.evaluate("dispatchEvent(new Event('online'))")
        expect(home).to_have_title("(1) Your turn · Guess · Tablée")
        home.evaluate("new Promise((done) => setTimeout(done, 900))")  # on the clock by which it would speak
        assert seated.evaluate("[notes, notified]") == [3, [["Your turn · Guess", "With \u2068\u2068Ada\u2069\u2069"]]]
        assert home.evaluate("[notes, notified]") == [0, []]

        seated.close()
        home.context.service_workers[0].evaluate(TAP)
        expect(home).to_have_url(f"{base}/t/{table.id}")

        server.kill()
        try:
            home.reload()
            expect(home.locator("h1")).to_have_text("The table is out of reach")
        finally:
            server.start()
        home.evaluate("dispatchEvent(new Event('online'))")
        expect(button(home, "Pass")).to_be_visible()
        assert home.evaluate("caches.keys()") == []
        assert proxy.missed == []


def test_plain_http_says_why_it_cannot_notify_and_both_themes_can_be_read(devices, server):
    table = ApiTable(server, "Ada", "Bob")
    page = devices.open(table.link(0, f"http://{HOME_NAME}:{server.port}"), color_scheme="dark")
    expect(page).to_have_title("(1) Your turn · Fourberies · Tablée")
    expect(page.locator(".dock")).to_have_css("color-scheme", "dark")
    button(page, "Table").click()
    page.get_by_text("only on an https address").scroll_into_view_if_needed()
    assert faint_texts(page) == []
    button(page, "Light").click()
    expect(page.locator("dialog")).to_have_css("color-scheme", "light")
    assert faint_texts(page) == []
    page.reload()
    expect(page.locator(".dock")).to_have_css("color-scheme", "light")

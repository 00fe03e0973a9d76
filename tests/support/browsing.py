"""Real browsers for the page's tests, and the few gestures that every game shares."""

import os
import re
import shutil
from contextlib import closing, contextmanager, suppress

import pytest
from playwright.sync_api import Error, expect, sync_playwright
from table_client import Api, ok

PHONE = {"width": 390, "height": 844}
DESKTOP = {"width": 1440, "height": 900}
#: Chromium sends this name to loopback. It is no secure context, like any plain address on a home network.
HOME_NAME = "salon.test"

_REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (broken) =>
    console.error(`Policy violated: ${broken.effectiveDirective} ${broken.blockedURI} ${broken.sourceFile}`), true)"""

expect.set_options(timeout=20_000)


def _whole_chromium():
    on_path = filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"]))
    path = os.environ.get("TABLEE_CHROMIUM") or next(on_path, None)
    return path or pytest.skip("It needs Chromium on the PATH, or its path in TABLEE_CHROMIUM.")


def _launched(kind, path):
    only_loopback = f"MAP {HOME_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
    flags = [f"--host-resolver-rules={only_loopback}", "--no-proxy-server", "--disable-gpu", "--in-process-gpu"]
    return closing(kind.launch(executable_path=path, args=flags))


@contextmanager
def chromium():
    """Its headless shell if there is one: the same engine, without the window that costs each device two seconds."""
    path = os.environ.get("TABLEE_CHROMIUM") or shutil.which("chromium-headless-shell") or _whole_chromium()
    with sync_playwright() as playwright, _launched(playwright.chromium, path) as browser:
        yield browser


def another(browser):
    """A second browser, in a process of its own. This one is whole: it can notify, and install a page."""
    return _launched(browser.browser_type, _whole_chromium())


class Devices:
    """Opens pages that share no storage, and collects whatever goes wrong in them."""

    def __init__(self, browser):
        self._browser = browser
        self._contexts = []
        self.errors = []

    def open(self, url=None, *, size=PHONE, language="en", pace="none", reduced_motion="reduce", **settings):
        context = self._browser.new_context(
            viewport=size, locale=language, has_touch=size == PHONE, reduced_motion=reduced_motion, **settings
        )
        context.set_default_timeout(20_000)
        context.add_init_script(
            "try { localStorage['tablee.preferences'] ??= "
            f"""'{{"format": 1, "value": {{"pace": "{pace}"}}}}' }} catch {{}}"""
        )
        context.add_init_script(_REPORT_VIOLATIONS)
        context.on("weberror", lambda failure: self.errors.append(failure.error.stack))
        context.on("console", self._note)
        self._contexts.append(context)
        page = context.new_page()
        if url:
            page.goto(url)
        return page

    def _note(self, message):
        # Refusals and lost connections are what many tests are about.
        if message.type == "error" and not re.search("Failed to load resource|WebSocket connection", message.text):
            self.errors.append(message.text)

    def close(self):
        for context in self._contexts:
            context.close()


class ApiTable:
    """A table made through the API, for tests that are about what comes after the lobby."""

    def __init__(self, server, *names, game="fourberies", bots=0, start=True, **settings):
        self.api = Api(server.url)
        asked = {"game": game, "players": len(names) + bots, **settings}
        created = ok(self.api.send("POST", "/api/tables", asked))
        self.id, self.host_token = created["id"], created["host_token"]
        self.tokens = [self.as_host("POST", "/seats", {"name": name})["token"] for name in names]
        self._moves = 0
        if start:
            self.as_host("POST", "/start", {"bots": "easy"})

    def link(self, seat=None, base=None):
        """Seat 0's link also carries the host's powers."""
        keys = "" if seat is None else f"#seat={self.tokens[seat]}" + (f"&host={self.host_token}" if seat == 0 else "")
        return f"{base or self.api.url}/t/{self.id}{keys}"

    def _call(self, method, path, body, token):
        return ok(self.api.send(method, f"/api/tables/{self.id}{path}", body, token))

    def as_host(self, method, path, body=None):
        return self._call(method, path, body, self.host_token)

    def read(self, seat=None, path=""):
        return self._call("GET", path, None, None if seat is None else self.tokens[seat])

    def told(self, seat, key):
        return [event["args"] for event in self.read(seat, "/events") if event["key"] == key]

    def play(self, seat, move):
        self._moves += 1
        return self._call("POST", "/moves", {"id": self._moves, "move": move}, self.tokens[seat])


def words(locator):
    """An element's text, without the marks that isolate names, and with plain spaces."""
    return re.sub("[\u2068\u2069]", "", locator.inner_text()).replace("\u00a0", " ")


def sentence(text):
    """A pattern for a sentence as the page writes it, whatever invisible marks stand around its arguments."""
    return re.compile("[\u2068\u2069]*".join(r"\s" if letter == " " else re.escape(letter) for letter in text))


def fits_its_width(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def move_by_http(page):
    """Its socket turns each move back, so that the page sends it in a request, which a test can hold or change."""
    script = """{
        const send = WebSocket.prototype.send;
        WebSocket.prototype.send = function (text) {
            const { type, id } = JSON.parse(text);
            if (type !== "move") send.call(this, text);
            else this.onmessage({ data: JSON.stringify({ type: "refused", id }) });
        };
    }"""
    page.add_init_script(script)
    page.evaluate(f"() => {script}")


def hold_time(page):
    """Stop the page's installed clock. On a busy machine the moment asked for may have passed, so ask further ahead."""
    for ahead in (0.5, 2, 5):
        with suppress(Error):
            page.clock.pause_at(page.evaluate("Date.now()") / 1000 + ahead)
            return
    raise AssertionError("the page's clock could not be stopped")


def double_tap(page, button):
    """Two taps, 150 ms apart on the page's installed clock, a little left of the button's centre."""
    expect(button).to_be_enabled()
    hold_time(page)
    box = button.bounding_box()
    for _ in range(2):
        page.touchscreen.tap(box["x"] + box["width"] * 0.35, box["y"] + box["height"] / 2)
        page.clock.run_for(150)
    page.clock.resume()

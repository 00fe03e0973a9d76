"""The page under its content policy, asked for a password, and past a limit."""

import re

from browsing import ApiTable, Devices, move_by_http, sentence
from fourberies_page import choose_city
from local_server import LocalServer
from playwright.sync_api import expect
from table_client import Table
from visitors import ADA, limited

from tablee.server.guards.meters import Meter
from tablee.server.guards.password import Secret
from tablee.server.guards.policy import Policy
from tablee.server.limits import Rate


def test_the_policy_stops_markup_that_slipped_in_and_the_fixture_hears_of_it(browser, tmp_path):
    devices = Devices(browser)
    with LocalServer(tmp_path) as server:
        page = devices.open(server.url)
        expect(page.locator("h1")).to_be_visible()
        assert devices.errors == []
        page.evaluate("""() => {
            window.heard = new Set();
            addEventListener("securitypolicyviolation", (broken) => heard.add(broken.effectiveDirective));
            document.body.innerHTML = `<img src="data:," onerror="window.ran = 1"><p style="order: 7">`;
            document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = 1" }));
        }""")
        page.wait_for_function("() => heard.size === 3")
        broken = set(re.findall(r"Policy violated: (\S+)", " ".join(devices.errors)))
        assert broken == {"script-src-attr", "script-src-elem", "style-src-attr"}
        assert page.evaluate("[window.ran, getComputedStyle(document.querySelector('p')).order]") == [None, "0"]
        devices.close()


def test_the_password_is_asked_for_once_and_again_when_it_changes(devices, tmp_path):
    policy = Policy(password=Secret("Sésame", "it"))
    with LocalServer(tmp_path, policy=policy) as server:
        page = devices.open(server.url, language="fr")
        play = page.locator("[data-game=fourberies]").get_by_role("button", name="Jouer")
        field = page.get_by_label("Mot de passe", exact=True)
        play.click()
        expect(field).to_be_focused()
        page.keyboard.press("Escape")
        play.click()
        field.fill("sesame")
        field.press("Enter")
        expect(page.get_by_role("alert")).to_contain_text("pas le bon mot de passe")
        field.fill("Sésame")
        field.press("Enter")
        expect(page).to_have_url(re.compile("/t/"))

        page.go_back()
        page.reload()
        play.click()
        expect(page).to_have_url(re.compile("/t/"))

        policy.password = Secret("another", "it")
        page.go_back()
        play.click()
        expect(page.get_by_text("Le mot de passe a changé")).to_be_visible()


def test_past_a_limit_the_page_says_so_then_gets_in_and_plays_its_move_once(devices, tmp_path, monkeypatch):
    monkeypatch.setattr("tablee.server.guards.sockets._RETRY_SECONDS", 1)
    with limited(tmp_path, sockets_at_a_table_in_all=1) as server:
        table = ApiTable(server, "Ada", "Bob")
        with Table(server.api, table.id, table.host_token).watch():
            page = devices.open(table.link(0), extra_http_headers={"x-forwarded-for": ADA})
            expect(page.get_by_text("Too many people are watching this table")).to_be_visible()
        expect(page.locator("[data-travel='2']")).to_be_visible()
        expect(page.get_by_text("Too many people")).to_be_hidden()

        server.policy.requests = Meter("requests", Rate(1, 1), "too-many-requests", clock=lambda: 1.0)
        server.call(lambda: server.policy.requests.take(ADA))
        move_by_http(page)
        with page.expect_response(lambda answer: answer.url.endswith("/moves") and answer.status == 429):
            choose_city(page, 2)
        expect(page.get_by_role("alert")).to_contain_text("Nothing is lost")
        assert table.told(0, "your-route") == []
        server.policy.requests = Policy().requests
        expect(page.get_by_text(sentence("You chose Bellwick")).first).to_be_visible()
        assert table.told(0, "your-route") == [{"seat": 0, "city": 2}]

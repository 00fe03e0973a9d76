"""A host at a desk and a friend on a phone, in two browsers, from the home page to a rematch."""

import io
import random
import re

import httpx
import zxingcpp
from browsing import DESKTOP, HOME_NAME, fits_its_width, sentence, words
from fourberies_page import play_to_the_end
from local_proxy import LocalProxy
from PIL import Image
from playwright.sync_api import expect
from running_server import RunningServer


def scanned(page):
    picture = Image.open(io.BytesIO(page.get_by_alt_text("QR code").screenshot()))
    return zxingcpp.read_barcode(picture).text


def accounts(page):
    """Each seat's total on the end screen, and the sum of the lines under it."""
    found = {}
    for account in page.locator("[data-account]").all():
        lines = [int(line.replace("−", "-")) for line in account.locator("li b").all_inner_texts()]
        found[int(account.get_attribute("data-account"))] = (int(words(account.locator("[data-total]"))), sum(lines))
    return [found[seat] for seat in sorted(found)]


def test_two_browsers_play_a_whole_game_through_a_proxy_and_a_killed_server(tmp_path, devices, other_devices):
    with (
        LocalProxy(0) as proxy,
        RunningServer(tmp_path, "--public-url", f"http://{HOME_NAME}:{proxy.port}/tablee") as server,
    ):
        proxy.target_port = server.port
        host = devices.open(server.url, size=DESKTOP)
        host.locator("[data-game=fourberies]").get_by_role("button", name="Play").click()
        link = scanned(host)
        assert link == host.get_by_label("Link", exact=True).input_value()
        assert re.fullmatch(rf"http://{HOME_NAME}:{proxy.port}/tablee/t/\w+", link)

        friend = other_devices.open(link, language="fr")
        friend.get_by_label("Votre nom").fill("Léa")
        friend.get_by_role("button", name="Prendre place").click()
        host.get_by_role("button", name=sentence("Start with just the 2 of us")).click()

        shows, restarts = [], []

        def on_step(page, what):
            assert fits_its_width(page)
            if what == "show":
                shows.append(page)
            if what == "asked" and shows and not restarts:
                restarts.append(page)
                server.kill()
                expect(friend.get_by_text("Connexion perdue")).to_be_visible()
                server.start()

        play_to_the_end([host, friend], random.Random(1), on_step)

        assert (shows.count(host), shows.count(friend), len(restarts)) == (2, 2, 1)
        scores = httpx.get(f"{server.url}/api/tables/{link.rsplit('/', 1)[1]}").json()["result"]["scores"]
        assert accounts(host) == accounts(friend) == [(score, score) for score in scores]

        host.get_by_role("button", name="Rematch").click()
        expect(friend.get_by_text("Où allez-vous")).to_be_visible()
        assert proxy.missed == []

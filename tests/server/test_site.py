"""The page, its messages and the list of games."""

import io
import json
from urllib.parse import urljoin

import pytest
from PIL import Image
from served_page import assets_of
from table_client import ok, refusal


@pytest.mark.parametrize("path", ["/", "/t/sometable"])
def test_the_page_finds_its_assets_and_only_they_are_cached_for_good(api, path):
    assert api.send("GET", path).headers["cache-control"] == "no-cache"
    for asset in assets_of(api, path):
        assert ("immutable" in asset.headers["cache-control"]) == asset.url.path.startswith("/assets/")


def test_the_manifest_names_only_relative_addresses_and_icons_of_the_size_that_it_says(api):
    manifest = ok(api.send("GET", "/manifest.webmanifest"))
    assert (manifest["start_url"], manifest["scope"]) == ("./", "./")
    assert "maskable" in [icon.get("purpose") for icon in manifest["icons"]]
    for icon in manifest["icons"]:
        width, height = Image.open(io.BytesIO(api.send("GET", f"/{icon['src']}").content)).size
        assert f"{width}x{height}" == icon["sizes"]
    assert refusal(api.send("GET", "/icons/..%2Findex.html")) == (404, "no-such-route")
    assert refusal(api.send("GET", "/icons/none.png")) == (404, "no-such-route")


def test_the_service_worker_is_never_stale_and_carries_its_offline_page_in_both_languages(api):
    worker = api.send("GET", "/worker.js")
    assert worker.headers["cache-control"] == "no-cache"
    assert "Try again" in worker.text
    assert json.dumps("Réessayer")[1:-1] in worker.text
    assert "{{" not in worker.text


def test_a_link_with_a_slash_added_leads_to_the_table_under_any_prefix(api):
    location = api.send("GET", "/t/abc/").headers["location"]
    assert urljoin("https://games.example.org/tablee/t/abc/", location) == "https://games.example.org/tablee/t/abc"


def test_games_are_listed_with_what_a_lobby_needs(api):
    games = {game["id"]: game for game in ok(api.send("GET", "/api/games"))}
    assert (games["fourberies"]["min_players"], games["fourberies"]["max_players"]) == (2, 5)
    assert {"random", "easy"} <= set(games["fourberies"]["bots"])
    assert games["guess"]["options"]["highest"] == {"type": "integer", "minimum": 2, "maximum": 9, "default": 3}
    assert games["guess"]["packs"] == []


def test_messages_are_served_as_fluent(api):
    assert "match-over = La partie est terminée." in api.send("GET", "/api/locales/fr.ftl").text
    assert "game-title = Guess" in api.send("GET", "/api/games/guess/locales/en.ftl").text


def test_a_view_is_never_cached(api):
    table = api.match()
    assert table.send("GET", token=table.tokens[0]).headers["cache-control"] == "no-store"


def test_an_uptime_checker_may_ask_with_head(api):
    assert [api.send("HEAD", path).status_code for path in ("/healthz", "/")] == [200, 200]

"""The page, its messages and the list of games."""

from urllib.parse import urljoin

import pytest
from served_page import assets_of
from table_client import ok


@pytest.mark.parametrize("path", ["/", "/t/sometable"])
def test_the_page_finds_its_assets_and_only_they_are_cached_for_good(api, path):
    assert api.send("GET", path).headers["cache-control"] == "no-cache"
    assert all("immutable" in asset.headers["cache-control"] for asset in assets_of(api, path))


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

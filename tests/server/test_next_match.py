"""Changing a table's settings, a rematch, and another game."""

from table_client import ok, refusal


def test_only_the_settings_that_are_sent_change(api):
    table = api.lobby(options={"highest": 5}, turn_seconds=600)
    ok(table.as_host("PATCH", "", {"players": 3}))
    state = table.read()
    assert (state["players"], state["options"]["highest"], state["turn_seconds"]) == (3, 5, 600)


def test_fewer_seats_cost_empty_ones_then_bots_and_never_a_person(api):
    table = api.lobby("fourberies", 5)
    ok(table.as_host("POST", "/seats", {"bot": "easy"}))
    for name in ("Ada", "Bob", "Cléo"):
        table.sit(name)
    ok(table.as_host("PATCH", "", {"players": 4}))
    assert table.names()[1:] == ["Ada", "Bob", "Cléo"]
    ok(table.as_host("PATCH", "", {"players": 3}))
    assert refusal(table.as_host("PATCH", "", {"players": 2})) == (409, "too-many-seated")
    assert table.names() == ["Ada", "Bob", "Cléo"]


def test_a_rematch_keeps_seats_and_tokens_and_starts_a_new_log(api):
    table = api.match()
    with table.watch(1) as feed:
        end = table.finish()
        feed.catch_up()
        ok(table.as_host("POST", "/rematch"))
        state = feed.catch_up()
        assert (state["match"], state["seat"], state["over"], state["waiting"]) == (2, 1, False, [0])
        assert state["version"] > end["version"]
        assert [event["key"] for event in feed.events] == ["your-number"]
    assert table.finish()["match"] == 2


def test_everyone_follows_to_another_game(api):
    table = api.match(options={"highest": 5})
    with table.watch(1) as player, table.watch() as spectator:
        table.finish()
        ok(table.as_host("PATCH", "", {"game": "fourberies", "players": 3}))
        for feed in (player, spectator):
            state = feed.catch_up()
            assert (state["game"], state["started"], state["view"], feed.events) == ("fourberies", False, None, [])
        assert table.sit("Cléo") == 2
        ok(table.as_host("POST", "/start"))
        assert {"type": "travel", "city": 1} in player.catch_up()["legal"]
        assert spectator.catch_up()["waiting"] == [0, 1, 2]


def test_each_match_is_dealt_anew(api):
    deals = [api.match("fourberies").read(0)["view"] for _ in range(2)]
    assert deals[0] != deals[1]

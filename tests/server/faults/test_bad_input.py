"""The short form of benchmarks/hardship/fuzz_api.py."""

import fuzz_api
import fuzz_moves
import pytest
from local_server import LocalServer
from rig import GAMES
from table_client import ok, refusal


@pytest.fixture(scope="module")
def servers(tmp_path_factory, postgres):
    folder = tmp_path_factory.mktemp("fuzzed")
    with LocalServer(folder) as on_sqlite, LocalServer(folder, url=postgres.new_database()) as on_postgres:
        yield on_sqlite, on_postgres


def test_no_request_that_the_schema_suggests_breaks_the_server(servers):
    wrongs, statuses = fuzz_api.trial(servers[1].port, examples=3, afresh=False)
    assert wrongs == []
    assert sum(bool(counts[200]) for counts in statuses.values()) > len(statuses) / 4


@pytest.mark.parametrize("game", GAMES)
def test_no_spoilt_move_or_frame_does(servers, game):
    seed = GAMES.index(game)
    fuzzer = fuzz_moves.trial(servers[seed % 2].port, game, 20, seed)
    assert fuzzer.wrongs == []
    assert fuzzer.answers["/moves 200"]


@pytest.mark.parametrize("spoilt", ['"\\ud83d"', "NaN", "9" * 5000], ids=["half an emoji", "NaN", "long"])
def test_a_move_frame_that_is_not_quite_json_is_refused_by_its_id(servers, spoilt):
    with servers[0].api.match().watch(0) as feed:
        feed.socket.send(f'{{"type": "move", "id": 7, "move": {{"type": "guess", "number": {spoilt}}}}}')
        answer = feed.next()
    assert (answer["type"], answer["id"], answer["code"]) == ("refused", 7, "bad-move-frame")


def test_a_move_id_too_long_for_an_index_is_played_once(servers):
    table, move_id = servers[1].api.match(), 7**5000
    assert ok(table.move(0, id=move_id)) == ok(table.move(0, id=move_id))
    assert refusal(table.move(0, id=move_id + 1)) == (422, "not-your-turn")

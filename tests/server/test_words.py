from table_client import ok, refusal


def words(api, table, seat=None, query="", language="en"):
    headers = {"Accept-Language": language} | (
        {} if seat is None else {"Authorization": f"Bearer {table.tokens[seat]}"}
    )
    return api.http.get(f"/api/tables/{table.id}/words{query}", headers=headers)


def texts(answer):
    return [event["text"].replace("\u2068", "").replace("\u2069", "") for event in answer["events"]]


def test_each_reader_gets_their_own_words_and_no_secret(api):
    table = api.match("fourberies", people=3)
    choice = ok(words(api, table, 0))["choices"][2]
    ok(table.move(0, choice["move"]))
    own, rival, spectator = (ok(words(api, table, seat)) for seat in (0, 1, None))
    secret = f"You chose {choice['text'].removeprefix('Sail to ')}."
    assert secret in texts(own)
    assert texts(rival) == texts(spectator) == [one for one in texts(own) if one != secret]
    assert (own["idle"], rival["idle"], rival["prompt"]) == (True, False, "Where do you sail?")
    assert spectator["choices"] == []
    assert (own["version"], own["question"]) == (table.read(0)["version"], table.read(0)["question"])


def test_there_is_a_sentence_for_each_event_from_the_one_asked_for(api):
    table = api.match("fourberies", people=2)
    table.as_host("POST", "/pause", {"paused": True})
    told = texts(ok(words(api, table, 0, language="fr")))
    assert len(told) == len(table.events(0))
    assert "Tour 1" in told
    assert texts(ok(words(api, table, 0, "?since=3", "fr"))) == told[3:]
    assert texts(ok(words(api, table, 0, "?since=9999"))) == []
    assert refusal(words(api, table, 0, "?since=-1"))[0] == 422


def test_a_game_with_no_words_can_be_finished_through_the_plain_ones(api):
    table = api.match()
    while not table.read()["over"]:
        seat = table.read()["waiting"][0]
        choice = ok(words(api, table, seat))["choices"][0]
        ok(table.move(seat, choice["move"] | {blank["name"]: blank["default"] for blank in choice["blanks"]}))
    assert len(ok(words(api, table))["outcome"]["lines"]) == table.read()["players"]


def test_a_lobby_has_no_words_yet(api):
    assert refusal(words(api, api.lobby())) == (409, "not-started")

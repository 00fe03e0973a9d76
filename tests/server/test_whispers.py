"""A whisper reaches two people, and leaves no trace for anyone else."""

from table_client import ok, refusal


def say(table, seat, text, to=None):
    return table.send("POST", "/chat", {"text": text, "to": to}, table.tokens[seat])


def heard(table, token):
    return [(line["number"], line["text"]) for line in ok(table.send("GET", "/chat", token=token))]


def test_only_its_two_seats_get_a_whisper_live_or_after_a_restart(server):
    table = server.api.match("moot", people=3)
    version = table.read()["version"]
    with table.watch(0) as ada, table.watch(1) as bob, table.watch(2) as cleo, table.watch(token=table.host) as host:
        ok(say(table, 2, "Hello"))
        sent = ok(say(table, 0, "Psst", to=1))
        ok(say(table, 2, "Anyone?"))
        ok(say(table, 1, "Hush", to=2))
        for feed in (ada, bob, cleo, host):
            feed.catch_up()
    assert sent == {"number": 1, "seat": 0, "name": "Ada", "text": "Psst", "to": 1, "to_name": "Bob"}
    assert table.read()["version"] == version
    server.restart()
    for feed, token, expected in [
        (ada, table.tokens[0], [(1, "Hello"), (1, "Psst"), (2, "Anyone?")]),
        (bob, table.tokens[1], [(1, "Hello"), (1, "Psst"), (2, "Anyone?"), (2, "Hush")]),
        (cleo, table.tokens[2], [(1, "Hello"), (2, "Anyone?"), (1, "Hush")]),
        (host, table.host, [(1, "Hello"), (2, "Anyone?")]),
        (host, None, [(1, "Hello"), (2, "Anyone?")]),
    ]:
        assert [(line["number"], line["text"]) for line in feed.chat] == heard(table, token) == expected


def test_whispers_follow_the_person_and_not_the_seat(api):
    table = api.match("moot", people=2)
    ok(say(table, 0, "Psst", to=1))
    with table.watch(1) as former:
        reissued = ok(table.as_host("POST", "/seats/1/link"))["token"]
        ok(say(table, 0, "Again", to=1))
        former.catch_up()
    assert [line["text"] for line in former.chat] == ["Psst"]
    assert (heard(table, reissued), heard(table, table.tokens[1])) == ([(1, "Psst"), (2, "Again")], [])
    successor = ok(table.as_host("PUT", "/seats/1", {"name": "Zoé"}))["token"]
    assert heard(table, successor) == heard(table, reissued) == []


def test_whispers_and_the_tables_lines_do_not_push_one_another_out(api):
    table = api.match("moot", people=3)
    ok(say(table, 0, "Hello"))
    ok(say(table, 0, "Psst", to=2))
    for number in range(1, 202):
        ok(say(table, 0, str(number), to=1))
    assert heard(table, table.tokens[2]) == [(1, "Hello"), (1, "Psst")]
    assert heard(table, table.tokens[1]) == [(1, "Hello"), *((number, str(number)) for number in range(2, 202))]


def test_a_whisper_that_cannot_be_delivered_is_refused_and_never_said_aloud(api):
    table, other = api.match("moot", people=2, bots=1), api.match("guess")
    assert refusal(say(table, 0, "Psst", to=2)) == (422, "whisper-to-bot")
    assert refusal(say(table, 0, "Psst", to=0)) == (422, "whisper-to-self")
    assert refusal(say(table, 0, "Psst", to=-1)) == refusal(say(table, 0, "Psst", to=3)) == (422, "bad-seat")
    assert refusal(say(table, 0, " ", to=1)) == (422, "chat-empty")
    assert refusal(table.send("POST", "/chat", {"text": "Psst", "name": "Fan", "to": 1})) == (401, "token-needed")
    assert refusal(table.as_host("POST", "/chat", {"text": "Psst", "to": 1})) == (403, "seat-only")
    assert refusal(say(other, 0, "Psst", to=1)) == (422, "no-whispers")
    assert heard(table, table.tokens[0]) == heard(other, other.tokens[0]) == []

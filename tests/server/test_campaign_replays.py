"""In a campaign, a replay gives each reader what they saw at the table, and nothing more."""

import dilemme_packs
import pytest
from local_server import LocalServer
from replayed import play_to_the_end, replay_of, seated, seen_at, told_by
from table_client import ok, refusal

NOTES, SECRET_TEST = "The innkeeper is the thief", "Spot the ambush"


def every_answer(table, token, match=1):
    """All that this reader can get from the routes, by each way of asking."""
    steps = ok(table.send("GET", f"/replays/{match}", token=token))["steps"]
    answers = {("list", None, None): table.send("GET", "/replays", token=token)}
    for seat in ("", "none", "all", "0", "00", "1", "2", "3"):
        through = f"seat={seat}" if seat else ""
        for part in ("", "/links", "/record"):
            answers[part, seat, None] = table.send("GET", f"/replays/{match}{part}?{through}", token=token)
        step = 0
        while step < steps:
            page = table.send("GET", f"/replays/{match}/moments?step={step}&count=100&{through}", token=token)
            answers["/moments", seat, step] = page
            step += len(page.json()) if page.status_code == 200 else steps
    return answers


def check_only_own_seat(table, token, own, seen):
    def viewer(seat):
        return own if seat == "" else None if seat == "none" else seat if seat == "all" else int(seat)

    answers = every_answer(table, token)
    for (part, seat, _), answer in answers.items():
        if part == "list":
            assert ok(answer)[0].keys() == {"match", "game", "seats", "result"}
        elif part == "/record":
            assert refusal(answer) == (403, "record-withheld")
        elif viewer(seat) not in (own, None):
            assert refusal(answer) == (403, "not-your-seat")
        elif part == "":
            outline = ok(answer)
            assert (outline["own"], outline["any_seat"], outline["has_record"]) == (own, False, False)
            assert all(event.keys() == {"step", "key", "args"} for event in outline["events"])
            assert told_by(outline, len(seen)) == seen[-1].events[viewer(seat)]
        elif part == "/moments":
            for moment in ok(answer):
                then = seen[moment["step"]].tables[viewer(seat)]
                shown = {field: then[field] for field in ("seat", "view", "legal", "waiting", "result")}
                assert moment == {**shown, "step": moment["step"], "seats": moment["seats"], "revealed": None}
    return "".join(answer.text for answer in answers.values())


def test_the_game_masters_secrets_reach_nobody_else(api):
    table = seated(api, "fursas", 3)
    seen = [seen_at(table)]

    def play(seat, kind, **args):
        ok(table.move(seat, {"type": kind, **args}))
        seen.append(seen_at(table))

    play(0, "notes", text=NOTES)
    play(0, "declare", what=SECRET_TEST, base=8, difficulty=15, private=True)
    play(0, "roll", test=table.read(0)["view"]["pending"][0]["id"])
    play(1, "declare", base=8, difficulty=10)
    play(0, "end")
    ok(table.as_host("POST", "/rematch"))
    for token, own in ((None, None), (table.host, None), (table.tokens[1], 1)):
        heard = check_only_own_seat(table, token, own, seen)
        assert [secret for secret in (NOTES, SECRET_TEST, "seed", "rng") if secret in heard] == []
    heard = check_only_own_seat(table, table.tokens[0], 0, seen)
    assert NOTES in heard
    assert SECRET_TEST in heard


def test_whoever_comes_late_sees_what_came_before_as_a_spectator(api):
    table = seated(api, "saga", 2)
    ok(table.move(1, {"type": "write", "text": "Once"}))
    late = ok(table.as_host("POST", "/seats", {"name": "Zoé"}))["token"]
    ok(table.move(0, {"type": "close"}))
    later = ok(table.as_host("POST", "/seats", {"name": "Yann"}))["token"]
    assert [moment["seat"] for moment in replay_of(table, token=late)[1]] == [None, None, 2, 2]
    outline, moments = replay_of(table, token=later)
    assert (outline["own"], len(outline["seats"]), {moment["seat"] for moment in moments}) == (None, 3, {None})
    assert refusal(table.send("GET", "/replays/1?seat=3", token=later)) == (403, "not-your-seat")


@pytest.fixture
def council(tmp_path):
    pack = dilemme_packs.write(tmp_path / "tale", dilemme_packs.files(*dilemme_packs.stirring(20)))
    with LocalServer(tmp_path, packs=[pack]) as server:
        yield server


def test_a_house_sees_its_own_screen_and_a_chronicle_with_no_future(council):
    table = seated(council.api, "dilemme", 3, pack="tale")
    seen, chronicles = [], []

    def note():
        seen.append(seen_at(table))
        chronicles.append(ok(table.send("GET", "/chronicle")))

    note()
    play_to_the_end(council, table, note)
    ok(table.as_host("POST", "/rematch"))
    for token, own in ((None, None), (table.host, None), (table.tokens[1], 1)):
        check_only_own_seat(table, token, own, seen)
    assert chronicles[0] != chronicles[-1] != ok(table.send("GET", "/chronicle"))
    assert [ok(table.send("GET", f"/replays/1/chronicle?step={step}")) for step in range(len(seen))] == chronicles

import copy
import json
import re
import signal
import socket
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from playing import play_out
from served_page import assets_of
from table_client import Api, ok, refusal

import tablee
from tablee.server.replay import record_file

FIXTURES = Path(__file__).parent.parent / "fixtures"
DOWNLOADED = FIXTURES / "downloaded-record-format-1.json"
SAVED = json.loads(DOWNLOADED.read_text("utf-8"))
SUMMARY = f"Ada, Zoé; steps 0 to {len(SAVED['inputs'])}\n"


def opened(command, content):
    Path("match.json").write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    return command("replay", "match.json", "--check")


def test_a_record_downloaded_in_format_1_still_shows():
    reel = record_file.decode(DOWNLOADED.read_bytes())
    assert [seat.name for seat in reel.seats] == ["Ada", "Zoé"]
    moments = [reel.moment(step, "all") for step in range(len(reel.steps))]
    assert [moment["result"] for moment in moments] == [None] * len(SAVED["inputs"]) + [SAVED["outcome"]["result"]]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_file_reads_the_same_however_it_was_saved(command, encoding):
    text = json.dumps(SAVED, indent=2, ensure_ascii=False).replace("\n", "\r\n")
    ran = opened(command, text.encode(encoding))
    assert (ran.status, ran.out.endswith(SUMMARY)) == (0, True)


@pytest.mark.parametrize("moves", [0, 5, 1000])
def test_a_plain_record_is_run_through_the_rules(command, moves):
    match = play_out(tablee.new_match("fourberies", 2, seed=3), moves=moves)
    record = match.record()
    ending = "" if match.over else ", unfinished"
    assert opened(command, record).out.endswith(f"#0, #1; steps 0 to {len(record['inputs'])}{ending}\n")
    reel = record_file.decode(json.dumps(record).encode())
    assert reel.moment(0, 1)["view"] == tablee.new_match("fourberies", 2, seed=3).view(1)
    assert reel.moment(len(record["inputs"]), 1)["view"] == match.view(1)
    assert [told["key"] for told in reel.log(1)] == [told["key"] for told in match.events(1)]


def test_a_record_that_no_longer_plays_out_opens_only_with_its_steps(command):
    changed = {**SAVED, "inputs": SAVED["inputs"][:-1]}
    assert opened(command, changed).out.endswith(SUMMARY)
    del changed["steps"]
    ran = opened(command, changed)
    assert (ran.status, "no longer plays out" in ran.err) == (2, True)


def damaged(*path, to):
    record = inside = copy.deepcopy(SAVED)
    for key in path[:-1]:
        inside = inside[key]
    inside[path[-1]] = to
    return record


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "the file is empty"),
        (DOWNLOADED.read_bytes()[:900], "not whole JSON"),
        (b"\x89PNG\r\n\x1a\n\xff", "not text in UTF-8 or UTF-16"),
        (b"[" * 100_000, "nested too deep"),
        (b"9" * 5000, "too long"),
        ([], "expected the JSON object"),
        ((FIXTURES / "campaign-format-1.json").read_bytes(), "tablee campaign import"),
        (damaged("format", to=2), "in format 2"),
        (damaged("game", to="../chess"), "no game '../chess'"),
        (damaged("players", to=10**9), "players"),
        (damaged("pack", to={"pack.toml": 3}), "pack.toml"),
        (damaged("steps", to=[]), r"\$.steps"),
        (damaged("steps", 1, "events", to=[{"key": 3}]), r"\$.steps\[1\].events"),
        (damaged("steps", 1, "snapshot", to={}), "step 1 is damaged"),
        (damaged("steps", 1, "snapshot", "position", to=[]), "step 1 is damaged"),
        (damaged("steps", 1, "snapshot", "players", to=10**12), "names do not match"),
        (damaged("steps", 1, "snapshot", "waiting", to=[7]), "not at the table"),
        (damaged("steps", 0, "seats", to=None), "names do not match"),
        (damaged("steps", 0, "seats", 0, "name", to="\x1b[2J"), "step 0 is damaged"),
        (damaged("steps", 0, "seats", 0, "name", to="\ud800"), "not text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_file_is_refused_with_its_cause(command, content, cause):
    ran = opened(command, content)
    assert ran.status == 2
    assert re.match(f"(?s)Error: Cannot open match.json. .*{cause}", ran.err), ran.err


@pytest.mark.parametrize("field", ["top", "distance"])
def test_a_maze_of_absurd_height_is_refused_before_it_fills_the_memory(command, field):
    record = tablee.new_match("fuyez", 1, seed=1).record()
    record["outcome"]["position"][field] = 10**6
    assert "no maze has a row 1000000" in opened(command, record).err


def test_a_missing_file_a_folder_and_a_busy_port_are_plain_errors(command):
    assert "Cannot read absent.json" in command("replay", "absent.json").err
    assert "Cannot read ." in command("replay", ".").err
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "already in use" in command("replay", DOWNLOADED, "--port", taken.getsockname()[1]).err


def test_it_serves_the_record_on_loopback_writes_nothing_and_stops_at_ctrl_c(tmp_path, monkeypatch):
    for name in ("HOME", "XDG_DATA_HOME", "TMPDIR"):
        monkeypatch.setenv(name, str(tmp_path))
    with subprocess.Popen(
        [sys.executable, "-m", "tablee", "replay", DOWNLOADED, "--no-browser"],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            banner = "".join(process.stdout.readline() for _ in range(3))
            with closing(Api(re.search(r"Watch: +(http://127.0.0.1:\d+)/r/file\n", banner)[1])) as api:
                assets_of(api, "/r/file")
                assert api.send("GET", "/").headers["location"] == "r/file"
                (moment,) = ok(api.send("GET", "/api/tables/file/replays/1/moments?seat=1"))
                assert moment["seats"][moment["seat"]]["name"] == "Zoé"
                assert refusal(api.send("POST", "/api/tables", {})) == (404, "no-such-route")
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=60)[0] == ""
        finally:
            process.kill()
    assert (process.returncode, list(tmp_path.iterdir())) == (0, [])

"""Files that chance would not find: bombs, links, and packs at the edge of what their format allows."""

import base64
import json
import lzma
import os
import subprocess
import sys
import zlib

import club
import dilemme_packs as story
import pytest
from databases import run
from fuzzing import bounded
from pack_folders import add_request, copied_pack, edit
from playing import play_out

import tablee
from tablee.catalog.games import find_game
from tablee.catalog.packs import copy_default_pack, load_any_pack
from tablee.games.dilemme.pack_format import reach
from tablee.server import campaign_file, keeper
from tablee.server.replay import record_file
from tablee.store.database import open_database


@pytest.fixture(autouse=True)
def _bounded():
    with bounded(megabytes=200):
        yield


def test_a_pack_reads_no_file_outside_its_folder(tmp_path):
    pack, secret = copied_pack(tmp_path), tmp_path / "diary"
    secret.write_text("my secret")
    (pack / "link.toml").symlink_to(secret)
    (pack / "climb.toml").symlink_to("../diary")
    (pack / "device.toml").symlink_to(os.devnull)
    (pack / "loop.toml").symlink_to("loop.toml")
    (pack / "folder.toml").mkdir()
    os.mkfifo(pack / "pipe.toml")
    for load in (load_any_pack, lambda folder: tablee.new_match("fourberies", 2, pack=folder)):
        with pytest.raises(ValueError, match="link") as refused:
            load(pack)
        assert {problem.split(".")[0]: "outside the pack" in problem for problem in refused.value.problems} == {
            **dict.fromkeys(["link", "climb", "device"], True),
            **dict.fromkeys(["loop", "folder", "pipe"], False),
        }
        assert "secret" not in str(refused.value)


def test_a_link_to_the_pack_or_within_it_is_followed(tmp_path):
    pack = copied_pack(tmp_path)
    (pack / "board.toml").rename(pack / "board.txt")
    (pack / "board.toml").symlink_to("board.txt")
    (tmp_path / "shortcut").symlink_to(pack)
    assert load_any_pack(tmp_path / "shortcut")[0].id == "fourberies"


# An audit hook cannot be removed, so this runs in a process of its own.
_AUDITED = """
import json, sys
import tablee
from tablee.server.replay.record_file import decode

records, seen = json.load(sys.stdin), []
def audit(event, given):
    if event.split(".")[0] in ("open", "import", "exec", "compile", "os", "subprocess") and "canary" in repr(given):
        seen.append(event)
sys.addaudithook(audit)
opened = 0
for record in records:
    for read in (tablee.replay, lambda record: decode(json.dumps(record).encode())):
        try:
            read(record)
            opened += 1
        except ValueError as error:
            str(error)
print(opened, seen)
open("canary.toml").close()
print(seen)
"""


def test_a_record_and_its_pack_run_no_code_and_open_no_file(tmp_path):
    for name in ("canary", "canary.toml", "canary.py"):
        (tmp_path / name).write_text("")
    texts = [str(tmp_path / "canary"), "canary.toml", "canary:GAME", "{__import__('canary')}"]
    records = []
    for game in club.GAMES:
        pack = club.story(tmp_path) if game == "dilemme" else None
        record = tablee.new_match(game, 3, seed=1, pack=pack).record()
        files = record["pack"] or {}
        for text in texts:
            manifest = files.get("pack.toml", {})
            records += [{**record, key: text} for key in ("game", "pack", "seed", "heritage")]
            records += [
                {**record, "options": {text: text}},
                {**record, "inputs": [{"seat": 0, "move": {"type": text}}]},
            ]
            for change in (
                {text: {}},
                {f"arc-{text}": {"include": text}},
                {"pack.toml": {**manifest, "game": text}},
                {"pack.toml": {**manifest, "title": {"fr": text, "en": text}}},
            ):
                records.append({**record, "pack": files | change})
    command = [sys.executable, "-c", _AUDITED]
    ran = subprocess.run(command, input=json.dumps(records), cwd=tmp_path, capture_output=True, text=True, check=False)
    # Only a title may say anything, in the four games that have packs. The last line shows that the hook works.
    assert ran.stdout == f"{2 * 4 * len(texts)} []\n['open']\n", ran.stderr


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("a = " + "[" * 100_000, "nested too deeply"),
        ("a" + ".a" * 500_000 + " = 1", "nested too deeply"),
        ("[a" + " . 'b'.\"c\"" * 100_000 + "]", "nested too deeply"),
        ("a = " + "9" * 5000, "digits"),
        ("#" * 5_000_001, "at most 5,000,000 bytes"),
        ("[[request]]\n" * 50_000, "at most 2,000 entries"),
        ("[[request]]\n" * 1000, "There are more problems"),
        ("[[request]]\nwhen = [" + "{}," * 50_000 + "]", "when: a list has at most 500 items"),
        ("[[request]]\nid = 0x" + "f" * 5000, "id: expected text"),
        ('[[request]]\n"\\u001b[2J" = 1', "unknown key `\ufffd\\[2j`"),
    ],
    ids=lambda value: value[:24],
)
def test_a_pack_file_of_absurd_shape_is_refused(tmp_path, content, cause):
    pack = copied_pack(tmp_path)
    (pack / "requests.toml").write_text(content)
    with pytest.raises(ValueError, match=f"(?s)requests.toml: .*{cause}"):
        load_any_pack(pack)


@pytest.mark.parametrize("number", ["0x" + "f" * 5000, "1e300", f'"{10**30}"', -(2**63)], ids=lambda one: str(one)[:9])
def test_a_packs_number_must_fit_in_a_record(tmp_path, number):
    pack = copied_pack(tmp_path)
    add_request(pack, f'pays = 1\nwhen = {{ count = "ecus", at_least = {number} }}')
    with pytest.raises(ValueError, match="at_least: this number is too large"):
        load_any_pack(pack)


def test_a_pack_has_a_size_in_all(tmp_path):
    pack = copied_pack(tmp_path)
    for number in range(3):
        (pack / f"{number}.toml").write_text("#" * 3_000_000)
    with pytest.raises(ValueError, match="come to more than 8,000,000 bytes"):
        load_any_pack(pack)


def test_a_deck_has_a_size_in_all(tmp_path):
    copy_default_pack(find_game("fuyez"), tmp_path)
    words = '{ fr = "Mur", en = "Wall" }'
    card = f'[[effect]]\nid = "e%d"\nname = {words}\ntext = {words}\nsteps = {{ do = "wall" }}\ncopies = 60\n'
    (tmp_path / "effects.toml").write_text("".join(card % number for number in range(34)))
    with pytest.raises(ValueError, match="2,040 cards are too many"):
        load_any_pack(tmp_path)
    edit(tmp_path / "effects.toml", "copies = 60", "copies = 20")
    assert play_out(tablee.new_match("fuyez", 2, seed=1, pack=tmp_path), moves=20).events(0)


def chain_of_envelopes(folder, count):
    """With `start` and `end`, each of which opens the next."""
    chain = [story.page(f"e{n}", steps=[{"open": f"e{n + 1}"}] if n < count - 3 else []) for n in range(count - 2)]
    return story.write(folder, story.files(first=story.page("start", steps=[{"open": "e0"}]), envelopes=chain))


def test_the_longest_chain_of_envelopes_plays_and_a_longer_one_is_refused(tmp_path):
    match = play_out(tablee.new_match("dilemme", 3, seed=1, pack=chain_of_envelopes(tmp_path, 200)))
    assert [event["key"] for event in match.events(0)].count("envelope-opened") == 199
    with pytest.raises(ValueError, match="at most 200 envelopes"):
        load_any_pack(chain_of_envelopes(tmp_path, 201))


def test_a_story_too_tangled_to_check_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(reach, "_MOST_WORK", 10_000)
    story.write(tmp_path, story.files(*story.in_order(*story.stirring(40))))
    with pytest.raises(ValueError, match="too many cards wait for one another"):
        load_any_pack(tmp_path)


@pytest.fixture
def council(tmp_path):
    match = tablee.new_match("dilemme", 3, seed=1, pack=club.story(tmp_path))
    while match.view(None)["phase"] != "vote":
        play_out(match, moves=1)
    return match.record()


def test_a_record_that_holds_itself_or_is_no_json_is_refused(council):
    endless = []
    endless.append(endless)
    for value, cause in [(endless, "nested too deep"), ({1, 2}, "not JSON"), (float("nan"), "out of range")]:
        with pytest.raises(ValueError, match=cause):
            tablee.replay({**council, "heritage": {"memory": {"reigns": value}, "present": [0, 1, 2]}})


def test_no_room_is_made_for_a_billion_seats(council):
    council["outcome"]["players"] = 10**9
    with pytest.raises(ValueError, match="another position"):
        tablee.replay(council)


def test_a_record_of_too_many_steps_is_not_played(council, monkeypatch):
    monkeypatch.setattr(record_file, "_MOST_STEPS", 3)
    with pytest.raises(ValueError, match="more than 3 steps"):
        record_file.decode(json.dumps({**council, "inputs": [{}] * 4}).encode())


def test_a_step_that_loads_but_cannot_be_shown_is_named():
    saved = json.loads((club.FIXTURES / "downloaded-record-format-1.json").read_text("utf-8"))
    saved["steps"][2]["snapshot"]["position"]["seats"] = []
    with pytest.raises(ValueError, match="step 2 is damaged"):
        record_file.decode(json.dumps(saved).encode())


def wrapped(packed):
    return json.dumps({"kind": "tablee-campaign", "format": 1, "history": [base64.b64encode(packed).decode()]}).encode()


@pytest.mark.parametrize(("piece", "millions"), [(b" ", 40), (b'{"stored_at":0},', 1), (b'{"st\\u006fred_at":0},', 1)])
def test_a_campaign_file_that_unpacks_to_too_much_is_refused(piece, millions):
    packer = lzma.LZMACompressor(preset=0)
    packed = b"".join(packer.compress(piece * 10**6) for _ in range(millions)) + packer.flush()
    with pytest.raises(ValueError, match="unpacks to more than any campaign"):
        campaign_file.decode(wrapped(packed))


def test_a_campaign_file_cannot_ask_for_a_gigabyte_to_unpack():
    packed = bytearray(lzma.compress(b"{}", preset=0))
    packed[16] = 36  # the size of the dictionary, in the first block's header, whose CRC follows
    packed[20:24] = zlib.crc32(packed[12:20]).to_bytes(4, "little")
    with pytest.raises(ValueError, match="cannot be unpacked"):
        campaign_file.decode(wrapped(packed))


def test_a_stored_snapshot_that_unpacks_to_too_much_is_one_damaged_table(tmp_path):
    url, table = f"sqlite:///{club.saved('database-0004', tmp_path / 't')}", club.saved_tables("0004", None)["dilemme"]
    packer = zlib.compressobj(1)
    piece = packer.compress(b" " * 2**20) + packer.flush(zlib.Z_FULL_FLUSH)
    bomb = piece + piece[2:] * 300
    run(url, f"UPDATE entries SET snapshot = x'{bomb.hex()}' WHERE table_id = '{table.id}' AND version = 10")
    engine = open_database(url)
    assert keeper.campaigns(engine)[1] == [table.id]
    with pytest.raises(ValueError, match="damaged in this database, at version 10"):
        keeper.export(engine, table.id)
    engine.dispose()

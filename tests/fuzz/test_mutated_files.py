"""A mutated file is refused with its cause, or else it works: no traceback, no hang, no runaway memory."""

import base64
import json
import lzma
import shutil
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import club
import dilemme_packs
import msgspec
import pytest
from databases import dump
from fuzzing import attempt, bounded, byte_mutations, examples, mutations
from hypothesis import given
from hypothesis import strategies as st

import tablee
from tablee.catalog.games import find_game
from tablee.catalog.packs import check_pack, default_pack, load_any_pack
from tablee.engine.campaign import Campaign
from tablee.engine.inputs import checked_options
from tablee.engine.match import Terms, terms_of
from tablee.engine.record import parsed_record, steps_of
from tablee.server import campaign_file, keeper
from tablee.server.replay import record_file
from tablee.server.situation import Situation
from tablee.store.backups import restore
from tablee.store.database import open_database
from tablee.store.histories import write_history

pytestmark = pytest.mark.timeout(0)  # `bounded` keeps the time of each example
WITH_PACKS = [game for game in club.GAMES if find_game(game).read_pack]


@cache
def pack_files(game):
    return json.loads(json.dumps(dilemme_packs.rich() if game == "dilemme" else default_pack(find_game(game)).files))


def terms(game, pack, players=3):
    found = find_game(game)
    return Terms(found, players, checked_options(found, players, {"deals": 2} if game == "archimage" else {}), pack)


def play(match, moves):
    rng = Random(0)
    for _ in range(moves):
        if match.over:
            break
        seat = rng.choice(match.waiting)
        match.play(seat, rng.choice(match.legal(seat)))
        if match.deadline:
            match.advance(3)
    return match


@cache
def record_of(game):
    """Some way into a match. Where there are campaigns it is the second, so that it has a memory."""
    agreed = terms(game, check_pack(find_game(game), pack_files(game)) if game in WITH_PACKS else None)
    if not agreed.game.campaign:
        return play(agreed.start(1), 25).record()
    campaign = Campaign(agreed, 1, None)
    first = play(campaign.next_match(), 30 if game == "fursas" else 5000)
    if not first.over:
        first.play(0, {"type": "end"})
    campaign.finish(first)
    return play(campaign.next_match(), 15).record()


@cache
def plain_records(game):
    """The pack is left alone, having its own test."""
    record = dict(record_of(game))
    pack = record.pop("pack")
    return mutations(record).map(lambda changed: {"pack": pack, **changed})


@cache
def downloaded_records(game):
    record = record_of(game)
    snapshots = list(steps_of(parsed_record(record), terms_of(tablee.replay(record))))
    steps = [
        {"seats": [{"name": name} for name in "ABC"], "snapshot": state, "events": [one.as_json() for one in events]}
        for state, events in (snapshots[0], snapshots[-2], snapshots[-1])
    ]
    return mutations({"steps": steps}).map(lambda changed: {**record, **changed})


def watch(content):
    """As the page would."""
    if reel := attempt(record_file.decode, content):
        for viewpoint in ("all", None, *range(len(reel.seats))):
            shown = [reel.moment(step, viewpoint) for step in range(len(reel.steps))]
            msgspec.json.encode([reel.log(viewpoint), shown])
        msgspec.json.encode([reel.at(step).chronicle() for step in range(len(reel.steps))])


@pytest.mark.parametrize("game", club.GAMES)
@examples(12)
@given(st.data())
def test_records(game, data):
    plain, downloaded = data.draw(plain_records(game)), data.draw(downloaded_records(game))
    with bounded():
        if match := attempt(tablee.replay, plain):
            msgspec.json.encode([match.view(None), match.events(0), match.record()])
        watch(json.dumps(plain).encode())
        watch(json.dumps(downloaded).encode())


@cache
def packs(game):
    return mutations(pack_files(game))


@pytest.mark.parametrize("game", WITH_PACKS)
@examples(20)
@given(st.data())
def test_packs_that_load_play_to_the_end(game, data):
    files, players = data.draw(packs(game)), data.draw(st.sampled_from(find_game(game).players[:5]))
    with bounded():
        if not (pack := attempt(check_pack, find_game(game), files)):
            return
        agreed = terms(game, pack, players)
        campaign = Campaign(agreed, 1, None) if agreed.game.campaign else None
        for _ in range(2 if campaign else 1):
            match = play(campaign.next_match() if campaign else agreed.start(1), 5000)
            assert match.over
            match.state.check_invariants()
            msgspec.json.encode([pack.digest, match.view(0), match.events(0), match.chronicle()])
            if campaign:
                campaign.finish(match)
        assert parsed_record(json.loads(json.dumps(match.record())))


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    engine = open_database(f"sqlite:///{club.saved('database-0004', tmp_path_factory.mktemp('club') / 't')}")
    tables = club.saved_tables("0004", None)
    yield {game: keeper.export(engine, tables[game].id) for game in ("dilemme", "fursas")}
    engine.dispose()


@cache
def campaign_files(content):
    history = json.loads(lzma.decompress(base64.b64decode("".join(json.loads(content)["history"]))))
    packs, earlier = history.pop("packs"), history["entries"][:-2]
    del history["entries"][:-2]

    def wrapped(changed):
        if isinstance(changed.get("entries"), list):
            changed["entries"][:0] = earlier
        packed = lzma.compress(json.dumps({**changed, "packs": packs}).encode(), preset=0)
        return json.dumps({**json.loads(content), "history": [base64.b64encode(packed).decode()]}).encode()

    return mutations(history).map(wrapped)


@pytest.mark.parametrize("game", ["dilemme", "fursas"])
@examples(20)
@given(st.data())
def test_campaign_files(exported, game, data):
    content = data.draw(campaign_files(exported[game]))
    with bounded(), TemporaryDirectory() as folder:
        if not (history := attempt(campaign_file.decode, content)):
            return
        engine = open_database(f"sqlite:///{shutil.copy(empty_database(), folder)}")
        if attempt(write_history, engine, history) is not None:
            listed, unreadable = keeper.campaigns(engine)
            assert unreadable == []
            assert not listed or campaign_file.decode(keeper.export(engine, history.table_id))
        engine.dispose()
        files = next(map(msgspec.json.decode, history.packs.values()), None)
        match = Situation.from_snapshot(msgspec.json.decode(history.entries[-1].snapshot), files).match
        try:
            play(match, 30)
        except Exception as error:  # a server keeps a rule that raises to its own table, which it cannot do for these
            assert not isinstance(error, MemoryError)  # noqa: PT017


@cache
def empty_database():
    empty_database.folder = TemporaryDirectory()
    open_database(f"sqlite:///{empty_database.folder.name}/t").dispose()
    return Path(empty_database.folder.name) / "t"


@examples(40)
@given(st.data())
def test_the_bytes_of_text_files(exported, data):
    game = data.draw(st.sampled_from(["archimage", "fourberies", "fuyez"]))
    with bounded(), TemporaryDirectory() as folder:
        pack = shutil.copytree(find_game(game).folder / "pack", Path(folder) / "pack")
        file = data.draw(st.sampled_from(sorted(one.name for one in pack.iterdir())))
        (pack / file).write_bytes(data.draw(byte_mutations((pack / file).read_bytes())))
        attempt(load_any_pack, pack)
        watch(data.draw(byte_mutations((club.FIXTURES / "downloaded-record-format-1.json").read_bytes())))
        attempt(campaign_file.decode, data.draw(byte_mutations(exported["fursas"])))


@pytest.fixture(scope="module")
def saved_rows(tmp_path_factory):
    return dump(f"sqlite:///{club.saved('backup-format-1', tmp_path_factory.mktemp('rows') / 't')}")


@cache
def databases(name):
    return byte_mutations(lzma.decompress((club.FIXTURES / f"{name}.xz").read_bytes()))


@pytest.mark.parametrize("name", ["backup-format-1", "database-0003"])
@examples(15)
@given(st.data())
def test_backups_and_databases(saved_rows, name, data):
    with bounded(), TemporaryDirectory() as folder:
        file, target = Path(folder) / "saved", Path(folder) / "new"
        file.write_bytes(data.draw(databases(name)))
        restored = attempt(restore, file, f"sqlite:///{target}")
        assert set(Path(folder).iterdir()) == ({file, target} if restored else {file})
        if restored and name.startswith("backup"):
            assert dump(f"sqlite:///{target}") == saved_rows

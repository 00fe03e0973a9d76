"""The short form of benchmarks/hardship/secrecy.py, and leaks that it must find."""

import pytest
import secrecy
from rig import GAMES

from tablee.server import chat, frames


@pytest.fixture(scope="module")
def servers(tmp_path_factory):
    with secrecy.two_servers(tmp_path_factory.mktemp("secrecy")) as both:
        yield both


@pytest.mark.parametrize("game", GAMES)
def test_no_reader_can_tell_a_table_from_its_twin(servers, game):
    sitting = secrecy.trial(servers, game, stride=99, most_steps=12)
    assert sitting.leaks == []
    assert sitting.counts["twin positions that differ"]


def _another_seats_view(_, state, seat):
    return state.view(1)


def _the_generator(_, state, seat):
    return {**state.view(seat), "chance": state.rng.words()}


def _every_event(events, seat):
    return [{"key": event.key, "args": event.args} for event in events]


def _every_whisper(self, table, token, lines_read=0, whispers_read=0):
    return [chat._as_line(whisper, 1, table) for whisper in self.whispers]


@pytest.mark.parametrize(
    ("game", "where", "name", "leak", "found_by"),
    [
        ("fourberies", frames.Picture, "_view", _another_seats_view, {"differs"}),
        ("archimage", frames.Picture, "_view", _the_generator, {"differs", "found"}),
        ("fursas", frames, "events_for", _every_event, {"differs"}),
        ("dilemme", chat.Chat, "read_by", _every_whisper, {"differs", "found"}),
    ],
)
def test_a_planted_leak_is_found(servers, monkeypatch, game, where, name, leak, found_by):
    monkeypatch.setattr(where, name, leak)
    leaks = secrecy.trial(servers, game, stride=2, most_steps=16).leaks
    assert {leak.partition(":")[0] for leak in leaks} >= found_by


def test_a_leak_from_a_campaigns_memory_is_found(servers, monkeypatch):
    monkeypatch.setattr(secrecy, "_FURSAS_MOVES", 2)
    monkeypatch.setattr(frames, "_campaign", lambda now: now.table.memory)
    leaks = secrecy.trial(servers, "fursas", stride=99).leaks
    assert any(leak.startswith("differs") for leak in leaks)

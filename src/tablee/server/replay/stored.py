"""Makes a reel from what a table stored of a match."""

from dataclasses import dataclass

import msgspec

from tablee.engine import Json
from tablee.engine.match import RECORD_FORMAT
from tablee.engine.values import Event
from tablee.server.changes.progress import ranking_of
from tablee.server.replay.reel import Reel, Sitter, Step
from tablee.server.situation import Situation
from tablee.server.table import table_in
from tablee.store.past_matches import PackedEntry
from tablee.store.snapshots import unpacked


@dataclass(frozen=True)
class _Played:
    version: int
    input: Json
    step: Step


def is_finished(snapshot: Json) -> bool:
    return snapshot["state"] is not None and snapshot["state"]["result"] is not None


def sitters(snapshot: Json) -> list[Sitter]:
    """Those who are in the match. A seat that was added after its end is not."""
    seats = table_in(snapshot).seats[: snapshot["state"].get("players")]
    return [Sitter(seat.name, seat.bot) for seat in seats if seat]


def reel_from(entries: list[PackedEntry], pack_files: Json | None) -> Reel:
    """`entries` are all those of a finished match, its lobby included."""
    played = _played(entries)
    snapshots = {entry.version: entry.snapshot for entry in entries}
    first, last = (unpacked(snapshots[one.version]) for one in (played[0], played[-1]))
    end = Situation.from_snapshot(last, pack_files)
    terms, table, result = end.terms, end.table, end.campaign_result
    campaign = {"over": result is not None, "result": result and result.as_json(), "absent": table.absent}
    record = {
        "format": RECORD_FORMAT,
        "game": terms.game.id,
        "rules_version": first.get("rules_version", 1),
        "players": terms.players,
        "options": terms.options,
        "pack": pack_files,
        "heritage": None,
        "seed": played[0].input["seed"],
        "inputs": [recorded for one in played for recorded in _as_recorded(one.input)],
        "outcome": last["state"],
    }
    return Reel(
        terms=terms,
        steps=[one.step for one in played],
        record=None if terms.game.campaign else record,
        sat_since=tuple(seat.since for seat in table.seats if seat),
        campaign={**campaign, "newcomers": []} if terms.game.campaign else None,
        ranking=ranking_of(terms, table),
    )


def _played(entries: list[PackedEntry]) -> list[_Played]:
    """The entries that moved the match on, without those that were taken back. What others told joins the next."""
    played: list[_Played] = []
    events: list[Event] = []
    state = None
    for entry in entries:
        input, snapshot = msgspec.json.decode(entry.input), unpacked(entry.snapshot)
        before, state = state, snapshot["state"]
        if state is None:
            continue
        if input["type"] == "undo":
            played = [one for one in played if one.version <= input["to"]]
            events = []
            continue
        events += map(Event.from_json, msgspec.json.decode(entry.events))
        if state != before or _as_recorded(input):
            played.append(_Played(entry.version, input, Step.of(state, events, sitters(snapshot))))
            events = []
    return played


def _as_recorded(input: Json) -> list[Json]:
    """A table's input, as the inputs of a record."""
    recorded = [{"milliseconds": input[name]} for name in ("after_milliseconds", "milliseconds") if input.get(name)]
    if input["type"] == "move":
        recorded.append({"seat": input["seat"], "move": input["move"]})
    elif input["type"] == "admit":
        recorded.append({"new_seat": input["seat"]})
    return recorded

"""Plays at a table while noting what each seat sees, which is what its replay must show again."""

from dataclasses import dataclass

from table_client import NAMES, ok

import tablee
from tablee.engine.match import branch


@dataclass
class Seen:
    """By seat, with None for a spectator."""

    tables: dict
    events: dict


def seen_at(table):
    seats = [None, *table.tokens]
    return Seen({seat: table.read(seat) for seat in seats}, {seat: table.events(seat) for seat in seats})


def seated(api, game, people, **settings):
    """A started table whose first seat is the host's, as a game master's must be."""
    table = api.lobby(game, people, **settings)
    for name in NAMES[:people]:
        taken = ok(table.as_host("POST", "/seats", {"name": name}))
        table.tokens[taken["seat"]] = taken["token"]
    ok(table.as_host("POST", "/start"))
    return table


def play_to_the_end(server, table, after_each=lambda: None):
    """Each seat plays as `easy` would, through the routes."""
    bot = tablee.new_bot("easy", seed=1)
    while not (match := server.call(lambda: branch(server.rooms._live[table.id].room.now.match))).over:
        seat = match.waiting[0]
        ok(table.move(seat, tablee.as_json(bot.choose(match, seat))))
        after_each()


def replay_of(table, match=1, token=None, seat=None):
    """The outline, and every moment."""
    through = "" if seat is None else f"seat={seat}"
    outline = ok(table.send("GET", f"/replays/{match}?{through}", token=token))
    moments = []
    while len(moments) < outline["steps"]:
        page = f"/replays/{match}/moments?step={len(moments)}&count=100&{through}"
        moments += ok(table.send("GET", page, token=token))
    return outline, moments


def told_by(outline, step):
    return [{"key": event["key"], "args": event["args"]} for event in outline["events"] if event["step"] <= step]

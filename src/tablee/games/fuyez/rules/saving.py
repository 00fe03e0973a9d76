"""The position as JSON. Saved games depend on these names: `load` must go on reading every form it ever saved."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tablee.engine.values import Json
from tablee.games.fuyez.rules.cards import PATH_NAMES, PATHS_NAMED, SHAPES, shape_name
from tablee.games.fuyez.rules.deck import Deck
from tablee.games.fuyez.rules.maze import NOWHERE, WALL, WIDTH, Maze, cell_at, place_of
from tablee.games.fuyez.rules.pawn import Pawn
from tablee.games.fuyez.rules.stages import NO_EFFECT

if TYPE_CHECKING:
    from tablee.games.fuyez.rules.state import Fuyez


def save(game: Fuyez) -> Json:
    maze, content = game.maze, game.content
    return {
        "format": 1,
        "distance": None if maze.exit == NOWHERE else maze.exit // WIDTH,
        "floor": maze.floor,
        "top": maze.top,
        "cards": [[cell // WIDTH, cell % WIDTH, PATH_NAMES[maze.at(cell)]] for cell in maze.terrain()],
        "walls": [[cell // WIDTH, cell % WIDTH, shape_name(game.walls[cell])] for cell in sorted(game.walls)],
        "pawns": [_save_pawn(pawn) for pawn in game.pawns],
        "deck": content.ids_of(game.deck.cards),
        "seen": game.deck.seen,
        "played": content.ids_of(game.played),
        "stage": game.stage,
        "first": game.first,
        "turn": game.turn,
        "asked": game.asked,
        "actions": game.actions,
        "acted": game.acted,
        "hand": content.ids_of(game.hand),
        "effect": None if game.effect == NO_EFFECT else content.id_of(game.effect),
        "step": game.step,
        "phase": game.phase,
        "phase_ms": game.phase_ms,
        "sand": game.sand,
        "idle": game.idle,
        "count": game.count,
        "counter": game.counter,
        "edge": game.edge,
        "ends_phase": game.ends_phase,
    }


def _save_pawn(pawn: Pawn) -> Json:
    return {
        **place_of(pawn.cell),
        "team": pawn.team,
        "fate": pawn.fate,
        "next_actions": pawn.next_actions,
        "phases": pawn.phases,
        "spent_ms": pawn.spent_ms,
        "usual_ms": pawn.usual_ms,
    }


def load(game: Fuyez, data: Json) -> None:
    content = game.content
    game.maze = maze = Maze.toward(data["distance"])
    maze.floor = data["floor"]
    maze.put(data["top"] * WIDTH, maze.at(data["top"] * WIDTH))  # makes room up to that row
    for row, column, paths in data["cards"]:
        maze.put(row * WIDTH + column, PATHS_NAMED[paths])
    game.walls = {row * WIDTH + column: SHAPES[face] for row, column, face in data["walls"]}
    for cell in game.walls:
        maze.put(cell, WALL)
    game.pawns = [_load_pawn(pawn) for pawn in data["pawns"]]
    game.deck = Deck(content.cards_named(data["deck"]), data["seen"])
    game.played = content.cards_named(data["played"])
    game.stage = data["stage"]
    game.first = data.get("first", 0)
    game.turn = data["turn"]
    game.asked = data["asked"]
    game.actions = data["actions"]
    game.acted = data["acted"]
    game.hand = content.cards_named(data["hand"])
    game.effect = NO_EFFECT if data["effect"] is None else content.cards_named([data["effect"]])[0]
    game.step = data["step"]
    game.phase = data["phase"]
    game.phase_ms = data["phase_ms"]
    game.sand = data["sand"]
    game.idle = data["idle"]
    game.count = data["count"]
    game.counter = data["counter"]
    game.edge = data["edge"]
    game.ends_phase = data["ends_phase"]


def _load_pawn(data: Json) -> Pawn:
    pawn = Pawn(cell_at(data), data["team"])
    pawn.fate = data["fate"]
    pawn.next_actions = data["next_actions"]
    pawn.phases = data["phases"]
    pawn.spent_ms = data["spent_ms"]
    pawn.usual_ms = data["usual_ms"]
    return pawn

"""A game's drawings and its own board. These routes read the disk, so they are not coroutines."""

import hashlib
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response

from tablee.catalog.games import find_game, game_ids
from tablee.catalog.shipped import MEDIA_TYPES, shipped_files
from tablee.server.routes.common import answer

router = APIRouter(tags=["site"])


def _files_of(game: str) -> dict[str, Path]:
    if game not in game_ids():
        raise HTTPException(404)
    return shipped_files(find_game(game))


@router.get("/api/games/{game}/files", response_model=list[str])
def list_game_files(game: str) -> Response:
    return answer(list(_files_of(game)))


@router.get(
    "/games/{game}/{path:path}",
    response_class=Response,
    responses={200: {"content": {kind: {} for kind in MEDIA_TYPES.values()}}, 304: {"description": "Unchanged."}},
)
def read_game_file(request: Request, game: str, path: str) -> Response:
    """One of the files that `/api/games/{game}/files` lists. No other path reaches the disk."""
    file = _files_of(game).get(path)
    if file is None:
        raise HTTPException(404)
    content = file.read_bytes()
    headers = {"Cache-Control": "no-cache", "ETag": f'"{hashlib.sha256(content).hexdigest()[:32]}"'}
    if headers["ETag"] in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    return Response(content, media_type=MEDIA_TYPES[file.suffix], headers=headers)

"""What a game ships for the browser is served, and nothing else of its folder or of the disk."""

import http.client
from dataclasses import replace

import pytest
from bare_games import ROWS
from installed_games import outside_games_installed
from local_server import LocalServer
from table_client import ok

from tablee.catalog.games import find_game
from tablee.catalog.shipped import shipped_files

SECRET = "not for the browser"
SHIPPED = {
    "board/board.js": "text/javascript",
    "board/board.css": "text/css",
    "board/more/été 1.json": "application/json",
    "art/a.png": "image/png",
}


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    """Not the package's `api`, whose server knows other games."""
    top = tmp_path_factory.mktemp("shipped")
    with outside_games_installed(top), LocalServer(top) as server:
        folder = find_game("market").folder
        (folder / "board/more").mkdir(parents=True)
        for path in SHIPPED:
            (folder / path).write_text(path, encoding="utf-8")
        for file in (top / "far.json", folder / "near.json", folder / "board/notes.py", folder / "board/.draft.js"):
            file.write_text(SECRET)
        (folder / "board/far.json").symlink_to(top / "far.json")
        (folder / "board/near.json").symlink_to(folder / "near.json")
        (folder / "board/up").symlink_to(top)
        yield server, folder


def test_each_listed_file_comes_with_its_type(served):
    server, folder = served
    types = SHIPPED | {f"art/{file.name}": "image/svg+xml" for file in folder.glob("art/*.svg")}
    assert set(ok(server.api.send("GET", "/api/games/market/files"))) == types.keys()
    for path, kind in types.items():
        answer = server.api.send("GET", f"/games/market/{path}")
        assert (answer.headers["content-type"].split(";")[0], answer.content) == (kind, (folder / path).read_bytes())
        assert "sandbox" in answer.headers["content-security-policy"]
    assert ok(server.api.send("GET", "/api/games/mirror/files")) == []
    assert server.api.send("GET", "/api/games/nothing/files").status_code == 404


def test_no_other_path_is_served(served):
    server, folder = served
    paths = [
        *("near.json", "rules.py", "pack/dishes.toml", "board", "board/", "board/notes.py", "board/.draft.js"),
        *("board/far.json", "board/near.json", "board/up/far.json", "board/board.js%00", "board/..%5Cnear.json"),
        *("board/../near.json", "board/%2e%2e/near.json", "board/..%2Fnear.json", f"{folder}/near.json"),
    ]
    # httpx would tidy the dots away.
    connection = http.client.HTTPConnection("127.0.0.1", server.port)
    for path in [*(f"/games/market/{path}" for path in paths), "/games/nothing/art/cover.svg"]:
        connection.request("GET", path)
        answer = connection.getresponse()
        assert (answer.status, SECRET.encode() in answer.read()) == (404, False), path
    connection.close()


def test_a_browser_keeps_a_file_until_it_is_edited(served):
    server, folder = served
    address = f"{server.url}/games/market/board/board.js"
    held = {"If-None-Match": server.api.http.get(address).headers["etag"]}
    assert server.api.http.get(address, headers=held).status_code == 304
    (folder / "board/board.js").write_text("// edited")
    assert server.api.http.get(address, headers=held).text == "// edited"


def test_a_package_installed_as_links_into_a_cache_has_its_files(tmp_path):
    for path in ("__init__.py", "art/cover.svg"):
        for place in ("cache", "site"):
            (tmp_path / place / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "cache" / path).touch()
        (tmp_path / "site" / path).symlink_to(tmp_path / "cache" / path)
    assert list(shipped_files(replace(ROWS, folder=tmp_path / "site"))) == ["art/cover.svg"]

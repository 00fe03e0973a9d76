"""The recipes of docs/internet.md, taken from its text and run by a real nginx on loopback."""

import json
import os
import re
import shutil
import socket
import ssl
import subprocess
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import httpx
import pytest
from local_server import LocalServer
from table_client import Api, eventually, ok, refusal
from visitors import first_frame, never_more_than
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tablee.server.guards.connections import SocketConnection
from tablee.server.guards.policy import Policy
from tablee.server.limits import Limits
from tablee.server.reach import Reach

PAGE = (Path(__file__).parents[3] / "docs" / "internet.md").read_text("utf-8")
ONE_SERVER, SEVERAL_SERVERS = re.findall(r"```nginx\n(.*?)```", PAGE, re.DOTALL)
NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
PUBLIC = "https://games.example.org"
#: What earlier manuals gave, which hosts have deployed: it passes neither Host nor X-Forwarded-For.
EARLIER_LOCATION = """location /tablee/ {
    proxy_pass http://127.0.0.1:8765/;
    proxy_http_version 1.1;
    proxy_set_header Upgrade $http_upgrade;
    proxy_set_header Connection $http_connection;
    access_log off;
}"""

pytestmark = pytest.mark.skipif(not (NGINX and shutil.which("openssl")), reason="it needs nginx and openssl")


@pytest.fixture(scope="module")
def keys(tmp_path_factory):
    folder = tmp_path_factory.mktemp("keys")
    command = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=tablee "
        "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
    )
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)
    return folder


class Front(Api):
    """The API as nginx serves it, with its certificate checked."""

    def __init__(self, port, keys):
        self.url = f"https://127.0.0.1:{port}/tablee"
        self.tls = ssl.create_default_context(cafile=keys / "fullchain.pem")
        self.http = httpx.Client(base_url=self.url, trust_env=False, verify=self.tls, timeout=60)
        # The socket's client reads on one thread while it writes on another, which TLS 1.3's late tickets break.
        self._socket_tls = ssl.create_default_context(cafile=keys / "fullchain.pem")
        self._socket_tls.maximum_version = ssl.TLSVersion.TLSv1_2

    def socket(self, table, origin=PUBLIC):
        url = f"{self.url.replace('https', 'wss')}/api/tables/{table.id}/live"
        return connect(url, ssl=self._socket_tls, origin=origin, proxy=None, open_timeout=60)


@contextmanager
def nginx(folder, keys, recipe, *servers):
    recipe = recipe.replace("/etc/letsencrypt/live/games.example.org", f'"{keys}').replace(".pem;", '.pem";')
    recipe = re.sub(r"127.0.0.1:876([56])", lambda port: f"127.0.0.1:{servers[int(port[1]) - 5].port}", recipe)
    temporary = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    with socket.socket() as reserved, (folder / "nginx.log").open("w") as log:
        # Bound but not listening: nginx may take this port, and no other test is given it meanwhile.
        reserved.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        reserved.bind(("127.0.0.1", 0))
        port = reserved.getsockname()[1]
        recipe = recipe.replace("listen 443", f"listen 127.0.0.1:{port}")
        http = f"access_log access; {temporary} {recipe}"
        (folder / "nginx.conf").write_text(f"master_process off; daemon off; pid pid; events {{}} http {{ {http} }}")
        process = subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"], stderr=log)
        eventually(lambda: (folder / "pid").exists() or process.poll() is not None)
    try:
        with closing(Front(port, keys)) as front:
            yield front
    finally:
        process.terminate()
        process.wait()
        print((folder / "nginx.log").read_text())


def behind_a_proxy(folder, database=None, **limits):
    url = f"{PUBLIC}/tablee"
    return LocalServer(
        folder, url=database, reach=Reach(public_url=url), policy=Policy(Limits(**limits), public_url=url)
    )


def play_through(front):
    table = front.match()
    with front.socket(table) as watching:
        assert first_frame(watching)["over"] is False
        table.finish()
        while not json.loads(watching.recv(60))["over"]:
            pass
    with pytest.raises(InvalidStatus, match="403"), front.socket(table, "https://example.net"):
        pass
    assert refusal(front.send("GET", "/metrics")) == (403, "metrics-private")
    return table


def test_a_match_is_played_through_https_and_wss(tmp_path, keys):
    with behind_a_proxy(tmp_path, new_tables=never_more_than(1)) as server:
        with nginx(tmp_path, keys, ONE_SERVER, server) as front:
            page = front.send("GET", "/")
            assert {"strict-transport-security", "content-security-policy"} <= page.headers.keys()
            table = play_through(front)
            assert ok(table.send("POST", "/links"))["links"][0]["url"] == f"{PUBLIC}/tablee/t/{table.id}"
            new = {"game": "guess", "players": 2}
            claimed = front.send("POST", "/api/tables", new, x_forwarded_for="192.0.2.9")
            assert refusal(claimed) == (429, "too-many-tables")
            assert refusal(table.send("POST", "/chat", {"text": "x" * 70_000})) == (413, "too-large")
            server.stop()
            assert table.send("GET").status_code == 502
        assert table.id not in (tmp_path / "nginx.log").read_text() + (tmp_path / "access").read_text()


def test_the_recipe_that_hosts_have_already_deployed_still_works(tmp_path, keys):
    recipe = re.sub(r"location /tablee/ \{.*?\}", EARLIER_LOCATION, ONE_SERVER, flags=re.DOTALL)
    with behind_a_proxy(tmp_path) as server, nginx(tmp_path, keys, recipe, server) as front:
        play_through(front)


def test_with_several_servers_a_table_outlives_the_one_that_it_was_sent_to(tmp_path, keys, postgres):
    database = postgres.new_database()
    recipe = SEVERAL_SERVERS + re.sub(r"upstream tablee \{.*?\}", "", ONE_SERVER, flags=re.DOTALL)
    with ExitStack() as held:
        servers = [held.enter_context(behind_a_proxy(tmp_path, database)) for _ in range(2)]
        front = held.enter_context(nginx(tmp_path, keys, recipe, *servers))
        play_through(front)
        code = ok(front.lobby("fourberies").send("POST", "/screen"))["code"]
        for server in servers:
            eventually(lambda server=server: server.api.send("GET", f"/tv/{code}").status_code == 307)

        table = front.match()
        with front.socket(table) as watching:
            first_frame(watching)

            def with_a_socket():
                return [one for one in servers if any(isinstance(c, SocketConnection) for c in one.connections)]

            eventually(lambda: len(with_a_socket()) == 1)
            with_a_socket()[0].stop()
        assert table.finish()["over"]

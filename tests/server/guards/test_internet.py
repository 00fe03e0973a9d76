"""Headers, origins, the password and the metrics."""

import re
import unicodedata

import pytest
from local_server import LocalServer
from prometheus_client.parser import text_string_to_metric_families
from table_client import ok, refusal
from visitors import ADA, BOB, first_frame, limited, never_more_than, socket_to, visitor
from websockets.exceptions import InvalidStatus

from tablee.server.guards.password import Secret, secret_in
from tablee.server.guards.policy import Policy
from tablee.server.guards.sockets import is_own_origin

NEW = {"game": "guess", "players": 2}
PASSWORD = "Sésame, l'œuf 🥚"


@pytest.mark.parametrize("path", ["/", "/t/x", "/r/x", "/worker.js", "/assets/licences.txt", "/api/games", "/api/no"])
def test_every_answer_has_a_strict_policy(api, path):
    headers = api.send("GET", path).headers
    policy = dict(rule.split(" ", 1) for rule in headers["content-security-policy"].split("; "))
    assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
    assert set(" ".join(policy.values()).split()) <= {"'none'", "'self'", "data:"}
    assert [rule for rule, sources in policy.items() if "data:" in sources] in ([], ["img-src"])
    assert headers["x-content-type-options"] == "nosniff"
    assert "server" not in headers


@pytest.mark.parametrize(
    ("origin", "host", "public_url", "allowed"),
    [
        (None, "127.0.0.1:8765", None, True),
        ("http://192.168.1.20:8765", "192.168.1.20:8765", None, True),
        ("http://[fd00::1]:8765", "[fd00::1]:8765", None, True),
        ("http://salon.local", "Salon.local:80", None, True),
        ("https://games.example.org", "games.example.org", None, True),
        ("https://games.example.org", "127.0.0.1:8765", "https://Games.example.org:443/tablee", True),
        ("https://xn--table-esa.example", "127.0.0.1:8765", "https://tablée.example", True),
        ("http://localhost:8765", "localhost:8765", "https://games.example.org", True),
        ("http://games.example.org", "127.0.0.1:8765", "https://games.example.org", False),
        ("https://games.example.org:8443", "127.0.0.1:8765", "https://games.example.org", False),
        ("https://games.example.org.example.net", "games.example.org", "https://games.example.org", False),
        ("http://localhost:3000", "127.0.0.1:8765", None, True),
        ("http://localhost:3000", "127.0.0.1:8765", "https://games.example.org", False),
        ("http://localhost:3000", "192.168.1.20:8765", None, False),
        ("https://example.net", "127.0.0.1:8765", None, False),
        ("null", "localhost:8765", None, False),
        ("", "", None, False),
        ("http://[", "[", None, False),
        ("http://a..b:x", "a..b:x", None, False),
    ],
)
def test_which_pages_may_open_a_socket(origin, host, public_url, allowed):
    headers = {b"host": host.encode()} | ({} if origin is None else {b"origin": origin.encode()})
    assert is_own_origin(headers, public_url) is allowed


def test_another_sites_page_is_refused_at_the_handshake(server, capfd):
    table = server.api.lobby()
    with socket_to(table, origin=server.url) as socket:
        assert first_frame(socket)["type"] == "table"
    with pytest.raises(InvalidStatus) as refused, socket_to(table, origin="https://example.net"):
        pass
    assert refused.value.response.status_code == 403
    assert b"wrong-origin" in refused.value.response.body
    table.read()
    assert "ERROR" not in capfd.readouterr().err


def test_only_creating_a_table_takes_the_password_and_guessing_is_slowed(tmp_path):
    settings = {"password": Secret(PASSWORD, "it"), "wrong_passwords": never_more_than(3)}
    with limited(tmp_path, **settings) as server, visitor(server, ADA) as ada, visitor(server, BOB) as bob:
        assert refusal(server.api.send("POST", "/api/tables", NEW)) == (403, "password-needed")
        for typed in (PASSWORD, f" {PASSWORD} ", unicodedata.normalize("NFD", PASSWORD), PASSWORD.replace("'", "’")):
            table = ada.match(password=typed)
        ok(table.move(0))
        for wrong in (PASSWORD.lower(), PASSWORD[:-1], "\ud800"):
            assert refusal(ada.send("POST", "/api/tables", NEW | {"password": wrong})) == (403, "wrong-password")
        assert refusal(ada.send("POST", "/api/tables", NEW | {"password": PASSWORD})) == (429, "too-many-guesses")
        bob.lobby(password=PASSWORD)
    assert "Sésame".encode() not in server.database.read_bytes()


def test_a_server_with_no_password_ignores_one(api):
    api.lobby(password="remembered from before")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("text", ["{}", "{}\n", "\r\n{} \r\n\r\n"])
def test_a_password_file_reads_the_same_however_it_was_saved(tmp_path, encoding, text):
    (tmp_path / "password").write_bytes(text.format(PASSWORD).encode(encoding))
    assert secret_in(tmp_path / "password").matches(PASSWORD)


def figures(api, token=None):
    answer = api.send("GET", "/metrics", token=token)
    assert answer.status_code == 200, answer.text
    samples = [sample for family in text_string_to_metric_families(answer.text) for sample in family.samples]
    return {(sample.name, *sample.labels.values()): sample.value for sample in samples}


def test_metrics_count_sockets_and_refusals_and_name_nobody(tmp_path):
    with limited(tmp_path, new_tables=never_more_than(1)) as server, visitor(server, ADA) as ada:
        before, table = figures(server.api), ada.match()
        ada.send("POST", "/api/tables", NEW)
        ok(table.move(0))
        with table.watch(0), table.watch(1):
            after = figures(server.api)
        refusals = ("tablee_refusals_total", "new_tables")
        assert after[refusals] == before.get(refusals, 0) + 1
        assert (after["tablee_sockets",], after["tablee_tables_in_memory",]) == (2, 1)
        assert after["tablee_moves_total",] == before["tablee_moves_total",] + 1
        for timed in [("tablee_move_seconds_count",), ("tablee_move_seconds_bucket", "+Inf")]:
            assert after[timed] == before[timed] + 1
        assert after["tablee_move_seconds_sum",] > before["tablee_move_seconds_sum",]
        assert all(re.fullmatch(r"[a-z_]+|[\d.]{1,6}|\+Inf", label) for _, *labels in after for label in labels)
        assert refusal(ada.send("GET", "/metrics")) == (403, "metrics-private")


def test_behind_a_proxy_metrics_take_a_token(tmp_path):
    with LocalServer(tmp_path, policy=Policy(public_url="https://example.org")) as server:
        for headers in ({}, {"x_forwarded_for": "127.0.0.1"}, {"token": "any"}):
            assert refusal(server.api.send("GET", "/metrics", **headers)) == (403, "metrics-private")
    with LocalServer(
        tmp_path, policy=Policy(public_url="https://example.org", metrics_token=Secret("t0", "it"))
    ) as server:
        assert ("tablee_moves_total",) in figures(server.api, "t0")
        for token in (None, "t1"):
            assert refusal(server.api.send("GET", "/metrics", token=token)) == (403, "metrics-private")

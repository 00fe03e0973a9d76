"""Invitations, and carrying a seat. Interfaces are mocked: nothing here connects anywhere but to loopback."""

import socket
from urllib.parse import parse_qs, urlsplit

import ifaddr
import pytest
import segno
from local_server import LocalServer
from table_client import ok, refusal

from tablee.server.reach import Reach, checked_public_url, interface_addresses

SHARED = Reach("0.0.0.0", 8765)
LOOPBACK = ["localhost", "LOCALHOST.", "app.localhost", "127.0.0.1", "127.8.9.1", "127.1", "2130706433", "0.0.0.0"]
LOOPBACK += ["[::1]", "[::]", "[::ffff:127.0.0.1]"]


@pytest.fixture
def interfaces(monkeypatch):
    addresses = {"lo": "127.0.0.1"}

    def adapters():
        return [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()]

    monkeypatch.setattr(ifaddr, "get_adapters", adapters)
    return addresses


def urls(table, body=None, **headers):
    return [link["url"] for link in ok(table.send("POST", "/links", body, **headers))["links"]]


def test_the_home_network_comes_before_containers_and_tunnels(interfaces):
    interfaces.update(docker0="172.17.0.1", tun0="10.8.0.2", eth1="169.254.3.4", eth0="10.0.0.5", wlan0="192.168.1.20")
    interfaces.update({"vEthernet (WSL)": "192.168.0.1", "eth2": ("fe80::1", 0, 2)})
    assert interface_addresses()[:2] == ["192.168.1.20", "10.0.0.5"]
    assert set(interface_addresses()[2:]) == {"172.17.0.1", "10.8.0.2", "192.168.0.1"}


def test_the_address_is_found_without_a_socket_or_a_lookup(monkeypatch):
    """On the machine's real interfaces."""
    used = []
    for name in ("socket", "create_connection", "getaddrinfo", "gethostbyname", "gethostbyname_ex", "getfqdn"):
        monkeypatch.setattr(socket, name, lambda *_, name=name, **__: used.append(name))
    assert not any("127.0.0.1" in base for base in SHARED.bases())
    assert used == []


@pytest.mark.parametrize("host", [*LOOPBACK, "my-laptop", "", "[", "a b"])
def test_a_host_on_localhost_is_never_given_a_loopback_link(api, host):
    assert ok(api.lobby().send("POST", "/links", host=f"{host}:8765")) == {"links": [], "why_none": "not-shared"}


@pytest.mark.parametrize("host", LOOPBACK)
def test_a_public_url_is_never_loopback(host):
    with pytest.raises(ValueError, match="loopback"):
        checked_public_url(f"http://{host}:8080/tablee")


def test_a_shared_server_gives_the_network_that_it_is_on_now(tmp_path, interfaces):
    with LocalServer(tmp_path, reach=SHARED) as server:
        table = server.api.lobby()
        assert ok(table.send("POST", "/links")) == {"links": [], "why_none": "no-network"}
        interfaces.update(wlan0="192.168.1.20", eth0="10.0.0.5")
        home, office = (f"http://{host}:8765/t/{table.id}" for host in ("192.168.1.20", "10.0.0.5"))
        assert urls(table, host="localhost:8765") == [home, office]
        assert urls(table, host="10.0.0.5:8765") == [office, home], "the address that worked for the asker comes first"


def test_the_qr_code_is_that_of_its_link(api):
    (link,) = ok(api.lobby().send("POST", "/links", host="games.example.org"))["links"]
    assert link["qr"] == segno.make_qr(link["url"]).svg_data_uri(light="white", omitsize=True)


def test_a_player_carries_a_seat_to_another_device(api):
    table = api.match()
    (invitation,) = urls(table, token=table.tokens[1], host="games.example.org")
    assert invitation == f"http://games.example.org/t/{table.id}"
    (link,) = urls(table, {"seat_token": table.tokens[1], "host_token": table.host}, host="games.example.org")
    assert link.startswith(f"{invitation}#"), "tokens ride in the fragment alone"
    carried = parse_qs(urlsplit(link).fragment)
    assert ok(table.send("GET", token=carried["seat"][0])) == table.read(1)
    assert ok(table.send("GET", token=carried["host"][0]))["host"]


def test_a_link_carries_only_a_token_that_works(api):
    table = api.match()
    assert refusal(table.send("POST", "/links", {"seat_token": "stale"})) == (401, "bad-token")
    assert refusal(table.send("POST", "/links", {"host_token": table.tokens[0]})) == (403, "host-only")

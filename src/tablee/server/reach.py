"""The addresses by which others can reach this server. They are found without contacting any host."""

import ipaddress
import socket
from dataclasses import dataclass
from typing import Final
from urllib.parse import urlsplit

import ifaddr

# Adapters that lead to containers, virtual machines or tunnels rather than to the home network.
_VIRTUAL: Final = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "lxc", "lxd", "cni", "tun", "utun", "wg")
_HOME_NETWORKS: Final = [ipaddress.ip_network(block) for block in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


def _as_address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        try:
            return ipaddress.IPv4Address(socket.inet_aton(host))  # browsers also read 127.1 and 0x7f000001
        except (OSError, ValueError):
            return None
    return getattr(address, "ipv4_mapped", None) or address


def is_loopback(host: str) -> bool:
    """Whether a link to this host would lead a friend to their own device."""
    name = host.lower().rstrip(".")
    address = _as_address(name)
    if address is not None:
        return address.is_loopback or address.is_unspecified
    return name in ("localhost", "localhost.localdomain", "ip6-localhost") or name.endswith(".localhost")


def interface_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be on the home network first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        virtual = name.startswith(_VIRTUAL) or "virtual" in name
        for found in adapter.ips:
            address = _as_address(found.ip) if isinstance(found.ip, str) else None
            if address and not (address.is_loopback or address.is_link_local or address.is_unspecified):
                home = next((rank for rank, net in enumerate(_HOME_NETWORKS) if address in net), len(_HOME_NETWORKS))
                ranked.append((virtual, home, str(address)))
    return [address for *_, address in sorted(ranked)]


def http_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def checked_public_url(url: str) -> str:
    try:
        parts = urlsplit(url.strip())
        sound = parts.scheme in ("http", "https") and parts.port != 0 and " " not in url.strip()
    except ValueError:
        sound = False
    if not sound or not parts.hostname or parts.query or parts.fragment or parts.username:
        raise ValueError(f'--public-url takes an address such as https://games.example.org, not "{url}".')
    if is_loopback(parts.hostname):
        raise ValueError(f"--public-url {url} is a loopback address, which no friend can reach. Give the proxy's own.")
    return parts.geturl().rstrip("/")


@dataclass(frozen=True)
class Reach:
    """Where the server listens, and the address of its proxy if it has one."""

    host: str = "127.0.0.1"
    port: int = 0
    public_url: str | None = None

    @property
    def on_every_interface(self) -> bool:
        address = _as_address(self.host)
        return address is not None and address.is_unspecified

    def bases(self, visited: str | None = None) -> list[str]:
        """Addresses to give to others, best first; never a loopback one. `visited` is the one that the asker used."""
        if self.public_url:
            return [self.public_url]
        # Listed at each call, since a laptop changes networks while its server runs.
        hosts = interface_addresses() if self.on_every_interface else [self.host]
        bases = [http_url(host, self.port) for host in hosts]
        if visited and _leads_here_from_elsewhere(visited):
            bases.insert(0, visited)
        return [base for base in dict.fromkeys(bases) if not is_loopback(urlsplit(base).hostname or "localhost")]


def _leads_here_from_elsewhere(visited: str) -> bool:
    """A bare machine name does not: on the machine itself it often stands for loopback, and phones do not know it."""
    try:
        host = urlsplit(checked_public_url(visited)).hostname or ""
    except ValueError:
        return False
    return "." in host or ":" in host

"""Which address a request counts against."""

import logging
from collections.abc import Sequence
from contextvars import ContextVar
from functools import lru_cache
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from typing import Final

from starlette.types import Scope

Network = IPv4Network | IPv6Network

#: The address being served, or None if it is exempt. Tasks inherit it, so a bot's thought is on whoever set it off.
#: What no request set off, such as the tables that a server takes up, counts as one more address.
CLIENT: Final[ContextVar[str | None]] = ContextVar("client", default="nobody")

_LOCAL_PROXIES: Final = ("127.0.0.1", "::1")
_LONGEST_ADDRESS: Final = 64
_MOST_HOPS: Final = 8

log = logging.getLogger("tablee")


def checked_proxy(network: str) -> Network:
    try:
        return ip_network(network.strip(), strict=False)
    except ValueError:
        raise ValueError(
            f'--trusted-proxy takes an address such as 10.0.0.5 or 10.0.0.0/24, not "{network}".'
        ) from None


def _parsed(host: str) -> IPv4Address | IPv6Address | None:
    """Some proxies add the port."""
    host = host.strip()
    if host.startswith("["):
        host = host[1:].partition("]")[0]
    elif host.count(":") == 1:
        host = host.partition(":")[0]
    try:
        address = ip_address(host)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


class Clients:
    """This machine is always trusted as a proxy. `proxied` says that one is in front, so that no client is direct."""

    def __init__(self, proxied: bool = False, proxies: Sequence[Network] = ()) -> None:
        self._proxied = proxied
        self._proxies = proxies
        self._warned = False
        self._known = lru_cache(4096)(self._look_up)

    def of_connection(self, peer: str) -> str | None:
        """None for a proxy, whose connections carry everybody's requests."""
        address, trusted, _ = self._known(peer)
        return None if trusted else address

    def of_request(self, scope: Scope, headers: dict[bytes, bytes]) -> str | None:
        """None for a program on this machine. Also takes the scheme from a trusted proxy."""
        address, trusted, loopback = self._known(scope["client"][0] if scope["client"] else "")
        if not trusted:
            return address
        if headers.get(b"x-forwarded-proto") == b"https":
            scope["scheme"] = "https" if scope["type"] == "http" else "wss"
        if (forwarded := headers.get(b"x-forwarded-for")) is not None:
            last, also_trusted, _ = self._known(forwarded.rpartition(b",")[2][:_LONGEST_ADDRESS].decode("latin-1"))
            return (self._forwarded(scope) if also_trusted else last) or address
        if loopback and not self._proxied:
            return None
        if not self._warned and b"origin" in headers:  # a browser, so not a health check
            self._warned = True
            log.warning("The proxy sends no X-Forwarded-For, so all its visitors share the limits of one address.")
        return address

    def _forwarded(self, scope: Scope) -> str:
        """Each proxy appends its own peer, so whatever comes before the last stranger is that stranger's word."""
        hops = b",".join([value for name, value in scope["headers"] if name == b"x-forwarded-for"])
        address = ""
        for hop in reversed(hops.rsplit(b",", _MOST_HOPS)):
            address, trusted, _ = self._known(hop[:_LONGEST_ADDRESS].decode("latin-1"))
            if not trusted:
                break
        return address

    def _look_up(self, host: str) -> tuple[str, bool, bool]:
        """The name to count under, whether it is a trusted proxy, and whether it is loopback."""
        address = _parsed(host)
        if address is None:
            return "", False, False
        local = str(address) in _LOCAL_PROXIES if self._proxied else address.is_loopback
        trusted = local or any(address in network for network in self._proxies)
        # A subscriber is given a whole /64.
        name = address if address.version == 4 else IPv6Network((int(address), 64), strict=False)
        return str(name), trusted, address.is_loopback

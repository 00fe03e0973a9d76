"""The arithmetic of rates, addresses and nesting, with no server."""

import json
import tracemalloc
from ipaddress import ip_network

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablee.engine.errors import BadInput
from tablee.server.guards import meters
from tablee.server.guards.clients import Clients
from tablee.server.guards.meters import Meter
from tablee.server.guards.nesting import check_nesting
from tablee.server.limits import Limits, Rate


class Clock:
    now = 1000.0

    def __call__(self):
        return self.now


def taken(meter, address, tries=100):
    for count in range(tries):
        try:
            meter.take(address)
        except BadInput as refusal:
            return count, refusal.details["seconds"]
    return tries, None


def test_a_rate_gives_its_burst_then_its_pace_and_saves_up_no_more_than_the_burst():
    clock = Clock()
    meter = Meter("chat", Rate(5, 0.1), "too-much-chat", clock)
    assert taken(meter, "ada") == (5, 10)
    assert taken(meter, "bob") == (5, 10)
    clock.now += 9
    assert taken(meter, "ada") == (0, 1)
    clock.now += 14
    assert taken(meter, "ada") == (2, 7)
    clock.now += 10_000
    assert taken(meter, "ada") == (5, 10)
    assert taken(meter, None) == (100, None)


def test_a_crowd_of_addresses_takes_bounded_memory_and_frees_nobody_who_insists(monkeypatch):
    monkeypatch.setattr(meters, "ADDRESSES_REMEMBERED", 100)
    meter = Meter("chat", Rate(1, 0.001), "too-much-chat", Clock())
    meter.take("ada")
    tracemalloc.start()
    for number in range(5000):
        meter.take(f"visitor {number}")
        if number % 90 == 0:
            assert taken(meter, "ada")[0] == 0
    held = tracemalloc.take_snapshot().filter_traces([tracemalloc.Filter(True, meters.__file__)])
    tracemalloc.stop()
    assert sum(trace.size for trace in held.traces) < 30_000  # all 5,000 would take over 200,000


def test_a_factor_scales_rates_and_counts_and_never_reaches_zero():
    assert Limits(chat=Rate(10, 2), sockets=7).scaled(3).chat == Rate(30, 6)
    assert Limits(sockets=7).scaled(3).sockets == 21
    tiny = Limits().scaled(1e-6)
    assert (tiny.sockets, tiny.chat.at_once) == (1, 1)
    Meter("requests", tiny.requests, "too-many-requests").take("ada", cost=20)


@pytest.mark.parametrize(
    ("peer", "forwarded", "proxied", "expected"),
    [
        ("127.0.0.1", [], False, None),
        ("::1", [], False, None),
        ("::ffff:127.0.0.1", [], False, None),
        ("127.0.0.1", [], True, "127.0.0.1"),
        ("127.0.0.1", ["127.0.0.1"], False, "127.0.0.1"),
        ("127.0.0.1", ["192.0.2.1"], True, "192.0.2.1"),
        ("127.0.0.1", ["192.0.2.1:5555"], True, "192.0.2.1"),
        ("127.0.0.1", ["198.51.100.9, 192.0.2.1"], True, "192.0.2.1"),
        ("127.0.0.1", ["198.51.100.9", "192.0.2.1", "10.0.0.7"], True, "192.0.2.1"),
        ("127.0.0.1", ["192.0.2.1, nonsense"], False, "127.0.0.1"),
        ("127.0.0.1", [""], False, "127.0.0.1"),
        ("10.0.0.5", ["192.0.2.1"], True, "192.0.2.1"),
        ("127.0.0.2", [], False, None),
        ("127.0.0.2", ["192.0.2.1"], True, "127.0.0.2"),
        ("10.0.0.5", [], False, "10.0.0.5"),
        ("10.0.1.5", ["192.0.2.1"], True, "10.0.1.5"),
        ("192.0.2.1", ["127.0.0.1"], False, "192.0.2.1"),
        ("::ffff:192.0.2.1", [], False, "192.0.2.1"),
        ("2001:db8:1:2:aaaa::1", [], False, "2001:db8:1:2::/64"),
        ("fe80::1%eth0", [], False, "fe80::/64"),
        ("127.0.0.1", ["[2001:db8:1:2:bbbb::9]:443"], True, "2001:db8:1:2::/64"),
    ],
)
def test_whose_request_it_is(peer, forwarded, proxied, expected):
    headers = [(b"x-forwarded-for", value.encode()) for value in forwarded]
    scope = {"type": "http", "client": (peer, 1), "headers": headers}
    assert Clients(proxied, [ip_network("10.0.0.0/24")]).of_request(scope, dict(headers)) == expected


TRICKY = st.text('[]{}"\\ é∢嬢', max_size=40)  # in UTF-16, the last two hold the bytes of a quote and a bracket


@settings(derandomize=True, max_examples=50, deadline=None, database=None)
@given(
    st.lists(st.none() | TRICKY, min_size=28, max_size=37), TRICKY, st.sampled_from(["utf-8", "utf-8-sig", "utf-16"])
)
def test_nesting_counts_brackets_outside_strings_alone(levels, leaf, encoding):
    value = leaf
    for key in levels:
        value = [leaf, value] if key is None else {key: value}
    text = json.dumps(value, ensure_ascii=False).encode(encoding)
    if len(levels) <= 32:
        check_nesting(text)
    else:
        with pytest.raises(BadInput, match="more than 32 levels"):
            check_nesting(text)

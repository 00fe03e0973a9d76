"""Seeded mutations of files, and a guard against hangs and runaway memory.

`TABLEE_FUZZ=50 pytest tests/fuzz` tries 50 times as many examples.
"""

import copy
import os
import resource
import signal
from contextlib import contextmanager
from pathlib import Path

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st

_FACTOR = int(os.environ.get("TABLEE_FUZZ", "1"))
_NUMBERS = [-1, 0, 1, 2, 3, 5, 9, 20, 41, 60, 999, 10**6, 10**9, 2**31, 10**15, 2**63 - 1, 2**63, -(10**9), 10**40]
_TEXTS = ["", " ", "x" * 5000, "\0", "\x1b[2J", "{king}", "{0.__class__}", "../../x", "1e999", "9" * 30, "é🎭"]
_OTHERS = [None, True, False, 0.5, 1e300, [], {}, [[]], [None], [-1], [10**9], {"a": {}}]


def examples(count):
    return settings(
        max_examples=count * _FACTOR,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],  # a seed cannot be made simpler
        suppress_health_check=list(HealthCheck),
    )


class Hang(BaseException):
    """No `except Exception` can take it for a refusal."""


@contextmanager
def bounded(seconds=20, megabytes=500):
    """Processor time, not the wall clock, so that load changes nothing. It is far above what an example needs."""

    def stop(*_):
        raise Hang

    limits, former = resource.getrlimit(resource.RLIMIT_AS), signal.signal(signal.SIGVTALRM, stop)
    if (usage := Path("/proc/self/statm")).exists():
        held = int(usage.read_text().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (held + megabytes * 2**20, limits[1]))
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, former)
        resource.setrlimit(resource.RLIMIT_AS, limits)


def attempt(read, *given):
    """What `read` gives, or None if it refuses with a message that a person can read."""
    try:
        return read(*given)
    except ValueError as error:
        message = str(error)
        assert type(error) is ValueError or type(error).__module__.startswith("tablee"), repr(error)  # noqa: PT017
    assert " " in message
    assert len(message) < 120_000
    assert "MemoryError" not in message
    assert not {"\0", "\x1b"} & set(message)
    message.encode()
    return None


def places(value, path=()):
    for key, item in value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ():
        yield (*path, key), item
        yield from places(item, (*path, key))


def mutations(document, also=()):
    """Copies with up to three values changed. Each kind of place is as likely as another, however many it has."""
    kinds = {}
    for path, value in places(document):
        kinds.setdefault(tuple(key for key in path if isinstance(key, str)), []).append((path, value))
    kinds = list(kinds.values())
    words = sorted({value for kind in kinds for _, value in kind if isinstance(value, str) and len(value) < 20})

    def mutated(rng):
        changed = copy.deepcopy(document)
        for _ in range(rng.choice([1, 1, 2, 3])):
            kind = rng.choice(kinds)
            path, value = rng.choice(kind)
            put(changed, path, _other(rng, value, [like for _, like in kind], [*words, *also]))
        return changed

    return st.randoms(use_true_random=True).map(mutated)


_GONE = object()


def _other(rng, value, alike, words):
    """Half of the time something plausible, which gets further than nonsense does."""
    if rng.random() < 0.5:
        return rng.choice([_GONE, _GONE, _nested(value, rng.choice([2, 150])), *_NUMBERS[::4], *_TEXTS, *_OTHERS])
    if isinstance(value, list):
        return rng.choice([[], value[1:], value[:1], value[::-1], value * 2, value[:1] * 300, _GONE])
    if isinstance(value, bool):
        return not value
    if isinstance(value, (int, float)):
        return rng.choice([*_NUMBERS, value + 1, value - 1, -value])
    if isinstance(value, dict):
        other = rng.choice(alike)
        return rng.choice([other, _GONE, value | other if isinstance(other, dict) else {}])
    return rng.choice([rng.choice(alike), rng.choice(words)])


def _nested(value, depth):
    for _ in range(depth):
        value = [value]
    return value


def put(document, path, value):
    try:
        for key in path[:-1]:
            document = document[key]
        if value is _GONE:
            del document[path[-1]]
        else:
            document[path[-1]] = copy.deepcopy(value)
    except (LookupError, TypeError):
        pass  # an earlier change took that place away


def byte_mutations(content):
    """Copies with bytes changed, cut, repeated or slipped in."""

    def mutated(rng):
        changed = bytearray(content)
        for _ in range(rng.choice([1, 1, 3, 30])):
            at = rng.randrange(min(len(changed), rng.choice([100, 4096, len(changed)])) + 1)
            length = rng.choice([1, 1, 1, 4, 300])
            noise = rng.choice([rng.randbytes(length), rng.choice(b'\0\xff\x1b[{".\\9').to_bytes() * length])
            changed[at : at + rng.choice([length, length, length, 0])] = noise
        return bytes(changed[: rng.randrange(len(changed))] if rng.random() < 0.1 else changed)

    return st.randoms(use_true_random=True).map(mutated)

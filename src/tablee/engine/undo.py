"""What an undo may never go back past. A match, a table and the conformance kit all ask here."""

from tablee.engine.state import State
from tablee.engine.values import Event


def revealed(before: State, after: State, events: list[Event]) -> bool:
    """Whether the input that led from one position to the other, and told these events, is there for good."""
    return (
        after.over
        or after.players != before.players
        or after.rng.words() != before.rng.words()
        or any(event.reveals for event in events)
    )

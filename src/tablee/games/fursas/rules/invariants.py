"""What must hold after every move."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tablee.games.fursas.rules import tokens
from tablee.games.fursas.rules.dice import MOST_EXPLOITS, MOST_STAKED
from tablee.games.fursas.rules.pieces import GM, NEXT_TEST, is_private

if TYPE_CHECKING:
    from tablee.games.fursas.rules.state import Fursas


def check(table: Fursas) -> None:
    assert 0 <= table.common <= tokens.POOL_CAP, "the common pool is out of bounds"
    assert 0 <= table.gm_pool <= tokens.POOL_CAP, "the GM's pool is out of bounds"
    assert all(person.personal in (0, 1) for person in table.people), "someone holds two personal Fursas"
    held = table.common + table.gm_pool + sum(person.personal for person in table.people)
    income = sum(table.ledger[flow] for flow in tokens.INCOME)
    assert income - sum(table.ledger[flow] for flow in tokens.OUTGOINGS) == held, "the ledger misses a Fursa"

    assert len({test.seat for test in table.pending}) == len(table.pending), "a seat has two pending Tests"
    assert all(table.people[test.seat].present for test in table.pending), "an absent player has a pending Test"
    for test in table.pending + table.rolls:
        assert test.fursas <= MOST_STAKED, "a Test has too many Fursas"
        assert test.won <= test.exploits <= MOST_EXPLOITS, "a Test has too many Exploits"
        assert test.special_effects >= 0, "an Exploit was used twice"
        assert test.seat == GM or not is_private(test.id), "a player's Test is private"
    open_tests = [NEXT_TEST] + [test.id for test in table.pending]
    assert all(one.test in open_tests for one in table.cancellations), "a cancellation outlived its Test"

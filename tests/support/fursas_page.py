"""Reads and plays the Fursas as a person does: by what the page shows."""

import re

from browsing import sentence
from playwright.sync_api import expect


def button(scope, name):
    pattern = sentence(name).pattern.replace("/", r"\/")  # Playwright writes it between slashes
    return scope.get_by_role("button", name=re.compile(f"^\u2068*{pattern}\u2069*$"))


def hand(page):
    return page.locator("[data-spot=hand]")


def sheet(page):
    return page.locator("dialog")


def tap(scope, *names):
    for name in names:
        button(scope, name).click()


def expect_pools(page, common, gm):
    for side, count in (("common", common), ("gm", gm)):
        expect(page.locator(f"[data-spot={side}] img")).to_have_count(count)


def expect_chance(page, percent):
    expect(hand(page).get_by_role("status")).to_contain_text(sentence(f"{percent}%"))


def expect_latest_roll(page, *texts):
    for text in texts:
        expect(page.locator("[data-spot=centre]")).to_contain_text(sentence(text))

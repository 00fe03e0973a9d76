"""Plays through the page's words, with the keyboard and nothing else."""

from browsing import words
from playwright.sync_api import expect


def region(page):
    return page.locator(".in-words")


def open_words(page):
    expect(page.locator("a[href$='#words-moves']")).to_be_attached()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#words-moves")).to_be_focused()


def focused(page):
    return words(page.locator(":focus"))


def tab_to(page, text):
    for _ in range(80):
        page.keyboard.press("Tab")
        if page.locator(":focus").count() and text in focused(page):
            return
    raise AssertionError(f"Tab never reaches {text!r}")


def await_turn(page):
    """Until something can be pressed. Gives `over`, `go-on` for a story or a debate, or `move`."""
    return page.wait_for_function(
        """() => {
            const region = document.querySelector(".in-words");
            if (!region) return false;
            if (region.querySelector("[data-outcome]")) return "over";
            if (region.querySelector("[data-go-on]")) return "go-on";
            return region.dataset.ready === "true" && region.querySelector(".mine") && "move";
        }"""
    ).json_value()


def press_first(page):
    """The first thing that Tab reaches from the moves' heading, with its blanks as they are offered."""
    page.keyboard.press("m")
    page.keyboard.press("Tab")
    for _ in range(3):
        folds = page.evaluate("document.activeElement.ariaExpanded") == "false"
        page.keyboard.press("Enter")
        if not folds:
            return
        if page.evaluate("document.activeElement.type") == "checkbox":
            for key in ("Space", "Tab", "Space"):
                page.keyboard.press(key)


def announced(page):
    return [words(line) for line in region(page).get_by_role("log").locator("p").all()]

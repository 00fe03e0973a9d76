"""Every link leads to a file and a heading that exist, and the README leads to every page."""

import re

import pytest
from manual import PAGES, ROOT, name_of, tokens_of


def links_in(page):
    """Each as a file, and a heading or nothing."""
    parts = [part for token in tokens_of(page) for part in token.children or []]
    addresses = [part.attrGet("href") or part.attrGet("src") for part in parts if part.type in ("link_open", "image")]
    split = [address.partition("#") for address in addresses if not address.startswith("https://")]
    return [((page.parent / file).resolve() if file else page, heading) for file, _, heading in split]


def headings_in(page):
    """As GitHub names them in a link."""
    tokens = tokens_of(page)
    titles = [tokens[at + 1].content for at, token in enumerate(tokens) if token.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_each_link_leads_somewhere(page):
    links = set(links_in(page))
    assert [file for file, _ in links if not file.exists()] == []
    assert [(file.name, heading) for file, heading in links if heading and heading not in headings_in(file)] == []


def test_the_readme_leads_to_every_page():
    assert set(PAGES[1:]) - {file for file, _ in links_in(ROOT / "README.md")} == set()

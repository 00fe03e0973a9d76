"""Loads the page as a browser would begin to."""

import re
from urllib.parse import urljoin


def assets_of(api, path="/"):
    """The answers for all that the page at `path` links to. Each must be on the same server, and found."""
    page = api.send("GET", path)
    assert (page.status_code, page.headers["content-type"]) == (200, "text/html; charset=utf-8")
    base = urljoin(str(page.url), re.search(r'<base href="([^"]*)"', page.text)[1])
    urls = [urljoin(base, link) for link in re.findall(r'<(?:script|link)[^>]* (?:src|href)="([^"]+)"', page.text)]
    assert any(url.endswith(".js") for url in urls)
    assert all(url.startswith(f"{api.url}/") for url in urls), urls
    assets = [api.http.get(url) for url in urls]
    assert [asset.status_code for asset in assets] == [200] * len(urls)
    return assets

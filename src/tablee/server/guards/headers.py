"""The headers that tell a browser what the page may do."""

import base64
import hashlib
import re
from typing import Final

_NOTHING: Final = "default-src 'none'; frame-ancestors 'none'"
# QR codes are data: images. Svelte sets styles through the CSSOM, which needs no exception.
_PAGE: Final = (
    f"{_NOTHING}; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; connect-src 'self'; "
    "manifest-src 'self'; worker-src 'self'; base-uri 'self'; form-action 'none'"
)

FOR_API: Final = [(b"content-security-policy", _NOTHING.encode()), (b"x-content-type-options", b"nosniff")]
FOR_PAGE: Final = [
    (b"content-security-policy", _PAGE.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"x-frame-options", b"DENY"),
    (b"referrer-policy", b"no-referrer"),  # a table's address is a key to it
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"permissions-policy", b"camera=(), microphone=(), geolocation=(), payment=(), usb=()"),
]
# Drawing programs write style attributes. A drawing that is opened by itself runs no script.
FOR_GAME_FILE: Final = [
    (b"content-security-policy", f"{_NOTHING}; style-src 'unsafe-inline'; img-src data:; sandbox".encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"cross-origin-resource-policy", b"same-origin"),
]


def policy_for_inline(html: str) -> str:
    """For a page that can fetch no file: its own script and style are allowed by their digests."""

    def digests(tag: str) -> str:
        blocks = re.findall(f"<{tag}>(.*?)</{tag}>", html, re.DOTALL)
        return " ".join(
            f"'sha256-{base64.b64encode(hashlib.sha256(one.encode()).digest()).decode()}'" for one in blocks
        )

    allowed = f"script-src {digests('script')}; style-src {digests('style')}; img-src data:; connect-src 'self'"
    return f"{_NOTHING}; {allowed}; base-uri 'none'; form-action 'none'"

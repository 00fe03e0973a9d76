"""Examines what a page shows: with axe-core, for a thumb, for a keyboard, and with text twice as large."""

from pathlib import Path

from browsing import DESKTOP, PHONE

SCRIPTS = [Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js", Path(__file__).with_suffix(".js")]
#: Pieces of a dense board, which may be as small as 24 px. docs/playing/access.md lists them.
DENSE = "[data-troupe] button, .quay button, [data-board] .grid button"
_SETTLED = """async () => {
  await document.fonts.ready;
  for (let frames = 3; frames--; ) await new Promise(requestAnimationFrame);
}"""


def _set_text_size(page, browser, pixels, window):
    """The browser's own setting, which media queries follow. Scripts hear of it only when the window changes."""
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})
    page.set_viewport_size(window)


class Audit:
    """Gathers findings. With a folder for `pictures`, it also saves each screen dark, doubled and without colour."""

    def __init__(self, sizes=("phone", "desktop"), pictures=None):
        self.findings = []
        self._sizes = {name: {"phone": PHONE, "desktop": DESKTOP}[name] for name in sizes}
        self._pictures = pictures

    def examine(self, page, screen):
        if not page.evaluate("'audit' in window"):
            for script in SCRIPTS:
                page.evaluate(script.read_text(encoding="utf-8") + ";0")
        browser = page.context.new_cdp_session(page)
        former = page.viewport_size
        for name, size in self._sizes.items():
            if size == PHONE and page.locator("[data-screen]").count():
                continue  # a shared screen is for a television
            page.set_viewport_size(size)
            self._examine_size(page, browser, f"{screen}, {name}", size)
        page.set_viewport_size(former)
        browser.detach()
        page.evaluate(_SETTLED)

    def _examine_size(self, page, browser, screen, size):
        self._check(page, screen, "audit.serious()", "audit.unfocusable()")
        if size == PHONE:
            self._check(page, screen, f"audit.small({DENSE!r})")
        elif self._pictures:
            browser.send("Emulation.setEmulatedVisionDeficiency", {"type": "achromatopsia"})
            self._picture(page, f"{screen}, grey")
            browser.send("Emulation.setEmulatedVisionDeficiency", {"type": "none"})

        page.emulate_media(color_scheme="dark")
        self._check(page, f"{screen}, dark", "audit.serious(['color-contrast', 'link-in-text-block'])")
        if size == PHONE:
            self._picture(page, f"{screen}, dark")
        page.emulate_media(color_scheme="light")

        _set_text_size(page, browser, 32, size | {"height": size["height"] + 1})
        self._check(page, f"{screen}, doubled", "audit.layout()")
        self._picture(page, f"{screen}, doubled")
        _set_text_size(page, browser, 16, size)

    def _check(self, page, screen, *checks):
        page.evaluate(_SETTLED)
        self.findings += [f"{screen}: {finding}" for check in checks for finding in page.evaluate(check)]

    def _picture(self, page, name):
        if self._pictures:
            page.screenshot(path=Path(self._pictures) / f"{name.replace(', ', '.')}.jpg")

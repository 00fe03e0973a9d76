"""Redraws public/icons from the logo. Run it with the project's Python, after a change to src/shell/art/logo.svg."""

import io
import shutil
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

WEB = Path(__file__).parent
PLUM = "background: radial-gradient(closest-side, #6b4174 84%, #0000 84.5%), #3a2440"
#: Each icon's size, the share of it that the logo takes, and its style. A mask may cut all but the middle 80%.
ICONS = {
    "round-192": (192, 0.74, f"{PLUM}; border-radius: 22%"),
    "round-512": (512, 0.74, f"{PLUM}; border-radius: 22%"),
    "maskable-512": (512, 0.58, PLUM),
    "apple-180": (180, 0.72, PLUM),
    "badge-96": (96, 1.0, "filter: brightness(0) invert(1)"),
}

with sync_playwright() as playwright:
    page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
    logo = (WEB / "src/shell/art/logo.svg").read_text("utf-8")
    for name, (size, share, style) in ICONS.items():
        box = f"box-sizing: border-box; width: {size}px; height: {size}px"
        margin = size * (1 - share) / 2
        page.set_content(f'<div style="{box}; padding: {margin * 0.85}px {margin}px; {style}">{logo}</div>')
        drawn = Image.open(io.BytesIO(page.locator("div").screenshot(omit_background=True)))
        drawn.quantize(255, Image.Quantize.FASTOCTREE).save(WEB / f"public/icons/{name}.png", optimize=True)

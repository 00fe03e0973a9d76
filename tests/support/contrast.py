"""Measures the contrast of all the text on screen against the pixels behind it, by WCAG's formula."""

import io

from PIL import Image

_TEXTS = """() => {
  const found = [];
  const paint = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const texts = document.createTreeWalker([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body, 4);
  while (texts.nextNode()) {
    const [text, range] = [texts.currentNode, new Range()];
    const holder = text.parentElement;
    if (!/[\\p{L}\\p{N}]/u.test(text.data) || holder.closest(":is(button, input):disabled, svg, .unseen")) continue;
    if (!holder.checkVisibility({ opacityProperty: true, visibilityProperty: true })) continue;
    range.selectNode(text);
    const box = range.getClientRects()[0];
    const at = (share) => document.elementFromPoint(box.x + box.width / 2, box.y + box.height * share);
    const uncovered = (onTop) => holder.contains(onTop) || (onTop?.contains(holder) && !onTop.matches("dialog"));
    if (!box?.width || ![0.2, 0.8].map(at).every(uncovered)) continue;
    paint.clearRect(0, 0, 1, 1);
    paint.fillStyle = getComputedStyle(holder).color;
    paint.fillRect(0, 0, 1, 1);
    const path = [holder.parentElement, holder].map((one) => [one.localName, ...one.classList].join(".")).join(" > ");
    found.push([text.data.trim(), path, [...paint.getImageData(0, 0, 1, 1).data], box.toJSON()]);
  }
  return found;
}"""
_NO_TEXT = "*, *::first-letter { -webkit-text-fill-color: transparent !important; }"


def _luminance(colour):
    red, green, blue = (c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _screen(page):
    # The page's content policy refuses the <style> that Playwright would add.
    page.evaluate("(css) => (document.adoptedStyleSheets = [new CSSStyleSheet()])[0].replaceSync(css)", _NO_TEXT)
    picture = page.screenshot(animations="disabled")
    page.evaluate("() => void (document.adoptedStyleSheets = [])")
    return Image.open(io.BytesIO(picture)).convert("RGB")


def faint_texts(page):
    """The text, its element and its ratio, for each under 4.5 to 1."""
    texts, screen, faint = page.evaluate(_TEXTS), _screen(page), []
    assert texts
    for text, path, (*ink, alpha), box in texts:
        y = box["y"] + box["height"] / 2
        xs = [min(max(0, box["x"] + box["width"] * n / 10), screen.width - 1) for n in range(1, 10)]
        behind = sorted((screen.getpixel((x, y)) for x in xs), key=_luminance)[len(xs) // 2]
        shown = [(own * alpha + under * (255 - alpha)) / 255 for own, under in zip(ink, behind, strict=True)]
        darker, lighter = sorted(map(_luminance, (shown, behind)))
        if (ratio := (lighter + 0.05) / (darker + 0.05)) < 4.5:
            faint.append((text, path, round(ratio, 1)))
    return faint

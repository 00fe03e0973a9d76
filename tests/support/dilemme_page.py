"""Plays Le Dilemme du Roi as a person does: by what the page shows, and through its buttons alone."""

_WHAT_IS_SHOWN = """() => {
  const has = (selector) => document.querySelector(selector) !== null;
  const phase = document.querySelector("[data-phase]")?.dataset.phase;
  if (has("[data-enter]")) return "recap";
  if (!phase || has("dialog") || has(".dock fieldset:disabled")) return "waiting";
  if (has("[data-proceed]")) return "tale";
  if (has("[data-onward]")) return "onward";
  if (has("[data-answer=accept]:enabled")) return "offer";
  if (has("[data-open-vote]")) return "debate";
  if (has("[data-stay]")) return "raise";
  return has(".dock.mine") || (phase === "over" && !has(".narration")) ? phase : "waiting";
}"""
_BUTTONS = {
    "recap": "[data-enter]",
    "tale": "[data-proceed]",
    "onward": "[data-onward]",
    "offer": "[data-answer=decline]",
    "debate": "[data-open-vote]",
    "raise": "[data-stay]:enabled, [data-raise]:enabled",
}
_CHOICES = {
    "house": "[data-banner]:not(.taken)",
    "agenda": "[data-agenda]",
    "name": "[data-suggested]",
}


def shown(page):
    return page.evaluate(_WHAT_IS_SHOWN)


def answer(page, what, rng):
    """Give some answer to what is shown."""
    if what in _BUTTONS:
        page.locator(_BUTTONS[what]).first.click()
        return
    if what != "bid" and not page.locator("[data-confirm]:enabled").count():
        choices = page.locator(_CHOICES.get(what, ".dock [data-tile]:enabled"))
        choices.nth(rng.randrange(choices.count())).click()
    page.locator("[data-confirm]").click()


def play_until(page, goal, rng, on_step=lambda what: None):
    while (what := shown(page)) != goal:
        if what == "waiting":
            page.wait_for_timeout(40)
        else:
            on_step(what)
            answer(page, what, rng)


def tile(page, name):
    return page.locator(f"[data-tile='{name}']")


def vote(page, side, more=0):
    """Stake the least that is allowed, and `more`."""
    tile(page, side).click()
    for _ in range(more):
        page.locator(".dock [data-more]").click()
    page.locator("[data-confirm]").click()

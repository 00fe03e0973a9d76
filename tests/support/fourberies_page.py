"""Plays Fourberies as a person does: by what the page shows, and through its buttons alone."""

_WHAT_IS_SHOWN = """() => {
  const has = (selector) => document.querySelector(selector) !== null;
  if (has(".ending")) return "over";
  if (has("[data-continue]")) return "show";
  if (has("dialog") || !has(".dock.mine") || has(".dock fieldset:disabled")) return "waiting";
  return "asked";
}"""


def shown(page):
    return page.evaluate(_WHAT_IS_SHOWN)


def answer(page, rng):
    """Give some answer to the open question."""
    dock = page.locator(".dock")
    passing, confirm = dock.locator("[data-pass]"), dock.locator("[data-confirm]")
    if passing.count() and rng.random() < 0.3:
        passing.click()
        return
    while shown(page) == "asked":
        if confirm.count() and confirm.is_enabled():
            confirm.click()
        else:
            choices = dock.locator("[data-travel][aria-pressed=false], [data-offer]")
            choices.nth(rng.randrange(choices.count())).click()


def play_to_the_end(pages, rng, on_step=lambda page, what: None):
    playing = list(pages)
    while playing:
        for page in list(playing):
            what = shown(page)
            if what == "waiting":
                page.wait_for_timeout(40)
                continue
            on_step(page, what)
            if what == "over":
                playing.remove(page)
            elif what == "show":
                page.locator("[data-continue]").click()
            else:
                answer(page, rng)


def choose_city(page, city):
    page.locator(f"[data-travel='{city}'][aria-pressed]").click()
    page.locator("[data-confirm]").click()

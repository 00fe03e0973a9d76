"""Tutorials, followed by the board's own controls, and the one-screen aids."""

import httpx
import pytest
from browsing import DESKTOP, PHONE, ApiTable, sentence
from in_words import region
from playwright.sync_api import expect

GAMES = ["fourberies", "archimage", "fuyez", "fursas", "dilemme"]
#: The guards against double taps would take most of a test's time.
HASTE = """
const [later, now] = [setTimeout, performance.now.bind(performance)];
window.setTimeout = (task, milliseconds, ...rest) => later(task, milliseconds / 50, ...rest);
performance.now = () => now() * 50;
"""
#: Uses each control that the hand points at, or else the coach's button, up to a step. Gives the spots not found.
FOLLOW = """async ([steps, goal]) => {
  const frames = async (count) => { while (count--) await new Promise(requestAnimationFrame) };
  const coach = document.querySelector(".coach");
  const unseen = new Map(steps.slice(coach.dataset.step - 1, goal).map((step) => [step, step.spots]));
  const there = (spot) => document.querySelector(/^[\\w-]+$/.test(spot) ? `[data-spot="${spot}"]` : spot);
  for (const start = Date.now(); Date.now() - start < 90_000; ) {
    await frames(2);
    const step = steps[coach.dataset.step - 1];
    unseen.set(step, unseen.get(step).filter((spot) => !there(spot)));
    if (+coach.dataset.step === goal) return [...unseen.values()].flat();
    document.querySelector("[data-asked]:enabled, [data-next]")?.click();
  }
  throw new Error(`stuck at step ${coach.dataset.step}`);
}"""
#: A note over the maze fades by itself.
FLEETING = {"news"}


class Learner:
    def __init__(self, devices, server, game, size=PHONE, language="en"):
        self.steps = httpx.get(f"{server.url}/api/lessons/{game}/{language}", timeout=60).json()["steps"]
        self.page = devices.open(size=size, language=language)
        self.page.add_init_script(HASTE)
        self.page.goto(f"{server.url}/learn/{game}")
        self.coach = self.page.locator(".coach")
        self.is_at(1)

    def is_at(self, step):
        expect(self.coach).to_have_attribute("data-step", str(step))

    def follow(self, step):
        assert set(self.page.evaluate(FOLLOW, [self.steps, step])) <= FLEETING

    def press(self, name):
        self.coach.get_by_role("button", name=name).click()


@pytest.mark.parametrize(
    ("game", "size", "language"),
    [("archimage", DESKTOP, "en"), ("fuyez", PHONE, "en"), ("fursas", PHONE, "fr"), ("dilemme", PHONE, "fr")],
)
def test_the_hand_leads_to_the_end_and_each_spot_is_on_the_board(devices, server, game, size, language):
    learner = Learner(devices, server, game, size, language)
    learner.follow(len(learner.steps))
    expect(learner.coach.locator("[data-real-game]")).to_be_visible()


def test_a_learner_slips_goes_back_changes_language_and_ends_at_a_real_table(devices, server):
    learner = Learner(devices, server, "fourberies")
    page = learner.page
    learner.follow(3)
    page.locator("[data-travel='8']").tap()
    page.locator("[data-confirm]").tap()
    expect(learner.coach).to_contain_text(sentence("We will see the other cities later."))
    page.locator("[data-travel='3']").tap()
    page.locator("[data-confirm]").tap()
    learner.is_at(4)
    expect(page.locator("[data-troupe='0'] [data-card]")).to_have_count(1)
    learner.press("Back")
    learner.is_at(3)
    expect(page.locator("[data-troupe='0'] [data-card]")).to_have_count(0)

    learner.follow(14)
    learner.press("Français")  # from within the show's sheet, which must come back
    expect(page.locator("dialog .coach")).to_contain_text("Vous gagnez")
    expect(page.locator("[data-continue]")).to_have_attribute("data-asked", "")
    page.keyboard.press("Escape")
    learner.is_at(15)
    learner.press("Jouer")
    page.wait_for_url("**/t/*")
    assert httpx.get(page.url.replace("/t/", "/api/tables/")).json()["game"] == "fourberies"


def test_each_aid_fits_a_phone_in_french(devices, server):
    page = devices.open(language="fr")
    for game in GAMES:
        page.goto(ApiTable(server, "Ada", game=game, bots=2, start=False).link(0))
        page.get_by_role("button", name="Règles").click()
        expect(page.locator("[data-help=lesson]")).to_be_visible()
        expect(page.locator("[data-aid]")).to_be_visible()
        page.evaluate("document.fonts.ready")
        assert page.locator("dialog .body").evaluate("body => body.scrollHeight <= body.clientHeight"), game


def test_a_seated_player_takes_the_tutorial_and_keeps_their_place(devices, server):
    table = ApiTable(server, "Ada", "Bob", game="fourberies")
    page = devices.open(table.link(1))
    page.get_by_role("button", name="Rules").click()
    with page.context.expect_page() as opened:
        page.locator("[data-help=lesson]").click()
    expect(opened.value.locator(".coach")).to_be_visible()
    assert table.read()["seats"][1]["online"]
    with opened.value.expect_event("close"):
        opened.value.get_by_role("button", name="Leave").evaluate("button => void setTimeout(() => button.click())")
    page.get_by_role("button", name="Full rules").click()
    expect(page.get_by_role("heading", name="Two players")).to_be_visible()


def test_a_game_with_no_lesson_shows_its_pitch(devices, server):
    page = devices.open(f"{server.url}/learn/guess")
    pitch = httpx.get(f"{server.url}/api/games/guess/locales/en.ftl").text.split("game-pitch = ")[1].splitlines()[0]
    expect(page.locator("main")).to_contain_text(pitch)
    expect(page.get_by_role("button", name="Play a real game")).to_be_visible()


def test_a_tutorial_is_followed_in_words(devices, server):
    """This one opens on a sheet, and asks for moves that have blanks or stand in a group."""
    learner = Learner(devices, server, "dilemme")
    learner.page.keyboard.press("w")
    expect(region(learner.page).get_by_role("heading", name="Your moves")).to_be_visible()
    learner.page.evaluate(FOLLOW, [learner.steps, len(learner.steps)])
    expect(learner.page.locator("main")).to_have_attribute("inert", "")
    expect(learner.coach.locator("[data-real-game]")).to_be_visible()

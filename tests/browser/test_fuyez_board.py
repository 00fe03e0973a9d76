"""FUYEZ on real pages. Tables start from drawn positions, so no test depends on a deal."""

import re

from browsing import DESKTOP, PHONE, ApiTable, fits_its_width, hold_time, move_by_http, sentence
from fuyez_page import action, card, expect_pawn, lit, ready, resume, staged
from fuyez_scene import Scene
from playwright.sync_api import expect
from running_server import RunningServer

UNHURRIED = {"phase_seconds": 600}
LAG_MS = 150
#: Holds back each request, and each frame from the server.
LAG = f"""
const fetchNow = window.fetch;
window.fetch = (...asked) => new Promise((go) => setTimeout(go, {LAG_MS})).then(() => fetchNow(...asked));
window.WebSocket = class extends WebSocket {{
  set onmessage(hear) {{ super.onmessage = (frame) => setTimeout(() => hear(frame), {LAG_MS}); }}
}};
"""
#: Counts the sounds that the page starts.
EAR = """
window.sounds = 0;
const start = AudioScheduledSourceNode.prototype.start;
AudioScheduledSourceNode.prototype.start = function (...when) { window.sounds++; start.apply(this, when); };
"""


def seated(devices, table, script="", **settings):
    page = devices.open(**settings)
    page.add_init_script(script)
    page.goto(table.link(0))
    expect(page.locator(".board")).to_be_visible()
    resume(table)
    return ready(page)


def test_two_browsers_go_through_a_count_a_collapse_and_a_restart(devices, tmp_path):
    scene = Scene(
        ". . │ . .\n. │ │1 . .\n. │0 │ . .\n. │ ─ . .",
        deck=["tremor"],
        position={"phase": 2, "sand": 100_000, "idle": 5000},
        mode="coop",
        **UNHURRIED,
    )
    scene.snapshot["position"]["pawns"][1]["next_actions"] = 1
    with RunningServer(tmp_path) as server:
        table = staged(server, scene, "Ada", "Basile")
        basile = devices.open(table.link(1), size=DESKTOP, language="fr")
        expect(basile.locator(".board")).to_be_visible()
        ada = seated(devices, table)

        action(basile, "Compter").click()
        expect(ada.get_by_role("alert")).to_contain_text("Play, quick!")
        expect(basile.get_by_role("alert")).to_contain_text(sentence("Vite, Ada"))
        ready(basile)
        assert table.told(0, "counted-out") == [{"seat": 0}]

        # A tremor, as Basile's only action, empties the hourglass. A count then makes Ada's free move for her.
        action(basile, "Piocher").click()
        expect(ada.locator(".trembling")).to_have_count(4)
        for page in (ada, basile):
            expect(page.locator("[data-card]")).to_have_count(3)
            expect_pawn(page, 0, "B2")
            expect_pawn(page, 1, "C2")

        before = table.read()["view"]
        server.kill()
        expect(ada.get_by_text("Reconnecting")).to_be_visible()
        server.start()
        expect(basile.get_by_text("en pause").first).to_be_visible()
        after = table.read()
        assert after["paused"]
        assert (after["view"]["cards"], after["view"]["phase"]) == (before["cards"], 3)
        seconds = -(-after["view"]["sand"]["left"] // 1000)
        for page in (ada, basile):
            expect(page.get_by_role("timer")).to_have_text(f"{seconds // 60}:{seconds % 60:02}")
        ada.get_by_role("button", name="Resume").click()
        action(ready(ada), "Pass").click()
        lit(ready(basile), "C3").click()
        expect_pawn(ada, 1, "C3")


def test_with_lag_each_action_takes_two_taps_at_most_and_a_card_three(devices, server):
    scene = Scene(". . │ . .\n. ╶1 ┤0 . .", deck=["bend"], position={"actions": 7}, **UNHURRIED)
    table = staged(server, scene, "Ada", "Basile")
    page = seated(devices, table, LAG)
    action(page, "Draw").tap()
    action(ready(page), sentence("bend, open down, left")).tap()
    lit(page, "C2").tap()
    action(ready(page), "Turn right").tap()
    lit(page, "C2").tap()
    card(ready(page), "C2").tap()
    action(page, "Remove").tap()
    action(ready(page), "Grab").tap()
    lit(page, "B0").tap()
    action(ready(page), "Pass").tap()
    expect(page.locator(".dock")).to_contain_text(sentence("Waiting for Basile"))
    events = [event["key"] for event in table.read(0, "/events")]
    assert events[-6:] == ["drew-terrain", "laid", "rotated", "removed", "grabbed", "stopped"]
    assert table.told(0, "rotated") == [{"seat": 0, "cell": "C2", "way": "right"}]
    assert fits_its_width(page)


def test_a_move_shows_before_the_server_has_answered(devices, server):
    table = staged(server, Scene(". . │ . .\n. . │0 . .", **UNHURRIED), "Ada")
    page = seated(devices, table)
    move_by_http(page)
    page.route("**/moves", lambda _: None)  # never answered
    lit(page, "C1").tap()
    expect_pawn(page, 0, "C1")
    assert table.told(0, "moved") == []


def test_a_double_tap_is_one_move(devices, server):
    table = staged(server, Scene(". . │0 . .", deck=["sprint", "sprint"], **UNHURRIED), "Ada")
    page = seated(devices, table)
    # The page's timers stand still, so the two taps are 250 ms apart however slow the machine.
    page.clock.install()
    hold_time(page)
    action(page, "Draw").dispatch_event("click")
    expect(page.locator(".dock")).to_contain_text(sentence("3 actions"))
    page.clock.run_for(250)
    expect(action(page, "Draw")).to_be_enabled()
    action(page, "Draw").dispatch_event("click")
    page.clock.resume()
    action(ready(page), "Pass").tap()
    expect(page.locator(".dock")).to_contain_text(sentence("2 actions"))
    assert len(table.told(0, "drew-effect")) == 1


def test_a_keyboard_plays_to_the_exit_and_the_rematch_takes_the_suggested_pace(devices, server):
    scene = Scene(". . ─0 . .", deck=["straight"], floor=2, distance=4, pace=3.33, **UNHURRIED)
    table = staged(server, scene, "Ada")
    page = seated(devices, table, size=DESKTOP)
    for key in ("r", "d", "Enter", "ArrowUp", "ArrowUp"):
        ready(page).keyboard.press(key)
    expect(page.get_by_role("heading", name="You win!")).to_be_visible()
    suggested = table.read()["view"]["suggested_pace"]
    ready(page).get_by_role("button", name="Again, at pace").click()
    expect(action(page, "Ready!")).to_be_visible()
    action(ready(page), "Ready!").click()
    expect(page.locator(".dock")).to_contain_text(sentence("2 actions"))
    assert table.read()["options"]["pace"] == suggested


def test_effects_ask_their_choices_on_the_maze_with_sound_that_can_be_muted(devices, server):
    picture = ". │ │ │ .\n. └1 ┤0 . ."
    scene = Scene(picture, deck=["rope", "wall", "bend", "bend", "sprint"], position={"actions": 5}, **UNHURRIED)
    table = staged(server, scene, "Ada", "<b>مريم</b> 😱")
    page = seated(devices, table, EAR)
    action(page, "Draw").tap()
    expect(page.locator(".dock")).to_contain_text(sentence("Rope!"))
    lit(ready(page), "B0").tap()
    lit(page, "B1").tap()
    action(ready(page), "Draw").tap()
    ready(page).wait_for_function("() => sounds > 0")
    page.get_by_role("button", name="Mute").tap()
    heard = page.evaluate("sounds")
    lit(page, "B2").tap()
    expect(page.get_by_alt_text("A wall")).to_have_count(2)
    assert page.evaluate("sounds") == heard
    expect_pawn(page, 1, "B1")
    page.reload()
    expect(page.get_by_role("button", name="Mute")).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_text("<b>مريم</b> 😱").first).to_be_visible()


def test_a_spectator_scrolls_a_long_maze_by_its_overview(devices, server):
    table = staged(server, Scene(". . │0 . .", distance=60, **UNHURRIED), "Ada")
    page = devices.open(table.link())
    way_out = page.get_by_alt_text("The exit")
    expect(card(page, "C0")).to_be_in_viewport()
    expect(way_out).not_to_be_in_viewport()
    page.locator(".overview").click(position={"x": 10, "y": 3})
    expect(way_out).to_be_in_viewport()
    expect(page.get_by_role("timer")).to_be_in_viewport()
    way_out.tap()
    expect(page.locator(".note")).to_contain_text("open on all sides")


def test_lit_cells_out_of_sight_are_scrolled_to_or_pointed_at(devices, server):
    corridor = ". . │ . .\n" * 15
    scene = Scene(corridor + ". . ├0 . .", deck=["straight"], distance=30, **UNHURRIED)
    page = seated(devices, staged(server, scene, "Ada"))
    action(page, "Draw").tap()
    expect(lit(page, "C16")).to_be_in_viewport(ratio=1)
    action(ready(page), sentence("straight, open right, left")).tap()
    expect(lit(page, "D0")).to_be_in_viewport(ratio=1)
    page.locator(".overview").click(position={"x": 10, "y": 3})
    page.get_by_role("button", name="More below").tap()
    expect(lit(page, "D0")).to_be_in_viewport(ratio=1)


def test_a_count_leaves_the_whole_maze_in_view(devices, server):
    table = staged(server, Scene(". . │0 . .", position={"sand": 0, "count": 5000}), "Ada")
    for size in (PHONE, DESKTOP, {"width": 844, "height": 390}):
        page = devices.open(table.link(0), size=size)
        count = page.get_by_role("alert").filter(has_text="Play, quick!").bounding_box()
        maze = page.locator(".maze").bounding_box()
        assert count["y"] + count["height"] <= maze["y"] + 1 or count["x"] + count["width"] <= maze["x"]


def test_the_dock_tells_a_pawn_that_is_stuck_or_about_to_fall(devices, server):
    scene = Scene(". . │ . .\n. . ─0 . .", deck=["tremor"], position={"sand": 114_000, "actions": 3}, **UNHURRIED)
    page = seated(devices, staged(server, scene, "Ada"))
    expect(page.locator(".dock")).to_contain_text("No way to run yet")
    action(page, "Turn left").tap()
    lit(page, "C0").tap()
    expect(page.locator(".dock")).to_contain_text("Tap an arrow")
    action(ready(page), "Draw").tap()
    expect(page.locator(".dock")).to_contain_text("Your row is about to fall")


def test_an_effect_says_whom_it_strikes(devices, server):
    table = staged(server, Scene(". │1 │0 . .", deck=["stumble"], **UNHURRIED), "Ada", "Basile")
    page = devices.open(table.link(1))
    expect(page.locator(".board")).to_be_visible()
    resume(table)
    table.play(0, {"type": "draw"})
    expect(page.locator(".note")).to_contain_text(sentence("For Ada: “Your turn ends"))


def test_endless_keeps_its_records(devices, server):
    for name, phases in (("Ada", 4), ("Basile", 2)):
        scene = Scene(". . ─0 . .", mode="endless", position={"sand": 0, "count": 1})
        scene.snapshot["position"]["pawns"][0]["phases"] = phases
        table = staged(server, scene, name)
        page = devices.open(table.link(0))
        resume(table)
        expect(page.get_by_role("heading", name=sentence(f"{phases} phases survived!"))).to_be_visible()
    expect(page.locator(".ending ol li")).to_have_text([re.compile("Ada.*4"), re.compile("Basile.*this game.*2")])


def test_the_lobby_sets_teams_and_says_what_a_level_gives(devices, server):
    table = ApiTable(server, "Ada", game="fuyez", bots=2, start=False)
    page = devices.open(table.link(0))
    expect(page.get_by_text(sentence("12 rows to the exit, 120 s a phase."))).to_be_visible()
    page.get_by_role("button", name="Teams").tap()
    page.get_by_role("group", name=sentence("Seat 3 plays in")).get_by_role("button", name=sentence("Team 2")).tap()
    expect(page.get_by_role("button", name=sentence("Team 2"), pressed=True)).to_have_count(2)
    assert table.read()["options"]["teams"] == [0, 1, 1]
    page.get_by_role("group", name="Seats").get_by_role("button", name="1").tap()
    expect(page.get_by_role("button", name="Race", pressed=True)).to_be_visible()

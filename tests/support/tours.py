"""Walks through every screen. A tour yields each one as a page and a name, and waits there."""

import json
import re

from browsing import ApiTable
from dilemme_packs import dilemma, event, files, in_order, outcome, side, words
from fursas_page import tap
from fuyez_page import ready, resume, staged
from fuyez_scene import Scene
from in_words import open_words
from playwright.sync_api import expect

import tablee
from tablee.engine.match import branch

GAMES = ["fourberies", "archimage", "fuyez", "fursas", "dilemme"]
NAMES = ["Ada", "Maximilienne", "Cléo", "Bob"]
#: A short reign with each kind of question, which gives nothing of the story away.
PACK = files(
    *in_order(
        dilemma("mint", {"hints": ["+chronicle"], "steps": [{"chronicle": "+wealth", "title": words("The Mint")}]}),
        event("tomb", chooser="leader", choice=[side("marble", [{"coins": -1}]), side("clay", [{"crave": 1}])]),
        event("auction", won=outcome("sold", [{"prestige": 1}]), unsold=outcome("unsold")),
        *(dilemma(name, skull=True) for name in ("tolls", "walls", "wells")),
    ),
    realm={"time_spaces": 2},
)
SETTINGS = {"archimage": {"options": {"deals": 2}}, "dilemme": {"pack": "tour"}}
_KINDS_OF_BUTTON = """(buttons) => buttons.map((button) =>
  button.checkVisibility() && [button.parentElement.className, button.classList[0], button.dataset.open].join())"""


def table_of(server, game, **settings):
    return ApiTable(server, *NAMES, game=game, **SETTINGS.get(game, {}), **settings)


def seated(devices, table, seat=0, **settings):
    page = devices.open(table.link(seat), **settings)
    expect(page.locator("main > *").first).to_be_visible()
    return page


def close_sheets(page):
    while page.locator("dialog[open]").count():
        page.keyboard.press("Escape")
        page.wait_for_timeout(50)


def sheet(page, name, opener):
    opener.click()
    expect(page.locator("dialog[open]")).to_be_visible()
    yield page, name
    close_sheets(page)


def bar(page, name):
    return page.locator("header nav").get_by_role("button", name=name)


def board_sheets(page, name, buttons):
    """What one button of each kind opens."""
    buttons = page.locator(buttons)
    kinds = buttons.evaluate_all(_KINDS_OF_BUTTON)
    for number, kind in enumerate(dict.fromkeys(filter(None, kinds))):
        buttons.nth(kinds.index(kind)).dispatch_event("click")
        if page.locator("dialog[open]").count():
            yield page, f"{name} sheet {number}"
            close_sheets(page)


def questions(server, table):
    """Plays to the end as `easy` would, and stops at each new kind of question with its seat."""
    bot, seen = tablee.new_bot("easy", seed=1), set()
    while not (match := server.call(lambda: branch(server.rooms._live[table.id].room.now.match))).over:
        seat = match.waiting[0]
        kind = "+".join(sorted({tablee.as_json(move)["type"] for move in match.legal(seat)} - {"offer", "pass"})[:2])
        if kind not in seen:
            seen.add(kind)
            yield seat, kind
        table.play(seat, tablee.as_json(bot.choose(match, seat)))


def home(devices, server):
    page = devices.open(server.url, language="fr")
    expect(page.get_by_text("Fourberies").first).to_be_visible()
    yield page, "home"
    for game in ("archimage", "fourberies"):
        page.goto(table_of(server, game).link(0))
        expect(page.locator(".dock")).to_be_visible()
    page.goto(server.url)
    expect(page.get_by_text("Maximilienne").first).to_be_visible()
    yield page, "home with tables"


def lobbies(devices, server):
    for game in GAMES:
        table = ApiTable(server, "Ada", "Maximilienne", game=game, bots=2, start=False)
        yield seated(devices, table, language="fr"), f"{game} lobby"
    yield seated(devices, table, None), "a guest's lobby"


def around_the_table(devices, server):
    table = table_of(server, "fourberies")
    table._call("POST", "/chat", {"text": "Good luck, all"}, table.tokens[1])
    table.play(0, {"type": "travel", "city": 2})
    page = seated(devices, table)
    for name in ("Log", "Chat", "Table"):
        yield from sheet(page, name.lower(), bar(page, name))
    table._call("POST", "/undo", {"move": table.read(0)["undo"]["move"]}, table.tokens[0])
    page = seated(devices, table, 1)
    expect(page.get_by_role("dialog")).to_be_visible()
    yield page, "undo"

    table = table_of(server, "fourberies")
    known = {table.id: {"seats": dict.fromkeys(table.tokens, ""), "party": table.tokens, "seen": 1}}
    page = devices.open(language="fr")
    page.add_init_script(f"localStorage['tablee.tables'] ??= {json.dumps(json.dumps({'format': 1, 'value': known}))}")
    page.goto(table.link())
    expect(page.locator("[data-lift]")).to_be_enabled()
    yield page, "curtain"
    page.locator("[data-lift]").click()
    expect(page.locator("[data-curtain]")).to_have_count(0)
    yield page, "one device"

    page = seated(devices, table)
    open_words(page)
    yield page, "in words"


def hints(devices, server):
    page = seated(devices, ApiTable(server, "Ada", bots=3, turn_seconds=3600), language="fr")
    page.locator("[data-hint=true] button").click()
    expect(page.locator("[data-hint-card] .advice b")).to_be_visible()
    yield page, "hint"
    page.keyboard.press("Escape")
    yield page, "board with hints"
    bar(page, "Table").click()
    yield page, "menu with bots"
    page.get_by_role("button", name="Niveau de").first.click()
    yield page, "levels"


def learning(devices, server):
    for game in GAMES:
        page = seated(devices, ApiTable(server, "Ada", game=game, bots=3, start=False), language="fr")
        bar(page, "Règles").click()
        expect(page.locator("[data-help=lesson]")).to_be_visible()
        yield page, f"{game} aid"
        page.locator("[data-help=rules]").click()
        yield page, f"{game} rules"
        page.goto(f"{server.url}/learn/{game}")
        expect(page.locator(".coach")).to_be_visible()
        yield page, f"{game} lesson"


def shared_screens(devices, server):
    for game, start in [("fourberies", False), *((game, True) for game in GAMES)]:
        table = table_of(server, game, start=start)
        page = devices.open(f"{server.url}/tv/{table.as_host('POST', '/screen')['code']}")
        expect(page.locator("main > *").first).to_be_visible()
        yield page, f"{game} shared screen" if start else "gathering on a shared screen"


def _turn_based(devices, server, game, buttons, opened_at):
    table = table_of(server, game)
    for seat, kind in questions(server, table):
        page = seated(devices, table, seat, language="fr")
        if opened_at in kind and page.locator("dialog[open]").count():
            yield page, f"{game} on arrival"
        close_sheets(page)
        yield page, f"{game} {kind}"
        if opened_at in kind:
            opened_at = "nowhere"
            yield from board_sheets(page, game, buttons)
            watcher = seated(devices, table, None)
            close_sheets(watcher)
        page.close()
    # Whoever has watched is shown the last reckoning before the end.
    expect(watcher.get_by_role("button", name="replay").or_(watcher.get_by_role("dialog")).first).to_be_attached()
    yield watcher, f"{game} reckoning"
    page = seated(devices, table, language="fr")
    close_sheets(page)
    yield page, f"{game} end"
    yield from board_sheets(page, f"{game} end", buttons)
    return table


def fourberies(devices, server):
    table = yield from _turn_based(devices, server, "fourberies", "main button:not(.dock *)", "travel")
    page = devices.open(f"{server.url}/r/{table.id}")
    page.get_by_role("slider").fill("40")
    expect(page.locator("main[data-step='40']")).to_be_visible()
    yield page, "replay"
    yield from sheet(page, "replay's choices", page.get_by_role("button", name="What to watch"))


def archimage(devices, server):
    yield from _turn_based(devices, server, "archimage", "main button:not(.dock *)", "fold")


def dilemme(devices, server):
    yield from _turn_based(devices, server, "dilemme", "main button:not(.dock *)", "vote")


def fuyez(devices, server):
    drawing = ". . │ . .\n. │ │1 . .\n. │0 │ . .\n. │ ─ . ."
    table = staged(server, Scene(drawing, deck=["straight"] * 3, phase_seconds=600), *NAMES[:2])
    page = seated(devices, table, language="fr")
    yield page, "fuyez paused"
    resume(table)
    yield ready(page), "fuyez turn"
    page.locator(".dock").get_by_role("button", name="Piocher").click()
    expect(page.locator(".dock").get_by_role("button", name="Piocher")).to_have_count(0)
    yield ready(page), "fuyez placing"
    yield seated(devices, table, 1, language="fr"), "fuyez waiting"
    table = staged(server, Scene(". . ─0 . .", mode="endless", position={"sand": 0, "count": 1}), "Ada")
    page = seated(devices, table, language="fr")
    resume(table)
    expect(page.locator(".ending ol li")).to_be_attached()
    yield page, "fuyez end"


def fursas(devices, server):
    table = table_of(server, "fursas")
    table.play(1, {"type": "save", "what": "Climb", "base": 8})
    table.play(0, {"type": "correct", "reserve": "common", "count": 2})
    table.play(0, {"type": "effect", "kind": "situation", "name": "Fog", "value": -3})
    page = seated(devices, table, 1)
    yield page, "fursas player"
    tap(page, "Climb 8")
    expect(page.get_by_role("button", name="Real die")).to_be_visible()
    yield page, "fursas stakes"
    tap(page, "Real die")
    yield page, "fursas real die"
    tap(page.get_by_role("group", name="Faces"), "4")
    expect(page.locator("[data-spot=centre]")).to_contain_text("Failure")
    yield page, "fursas roll"
    page = seated(devices, table)
    yield page, "fursas game master"
    yield from board_sheets(page, "fursas", ".table button")
    for name in ("Call", "Flaw", "Effect", "Scene", "More", "New Test"):
        yield from sheet(page, f"fursas {name}", page.get_by_role("button", name=re.compile(f"^{name}$")))
    for name in ("Correct a slip", "Notes", "Evenings and logs"):
        tap(page, "More")
        yield from sheet(page, f"fursas {name}", page.locator("dialog").get_by_role("button", name=name))
    table.play(0, {"type": "end"})
    expect(page.get_by_role("button", name="Next evening")).to_be_visible()
    yield page, "fursas end"


TOURS = [
    fourberies,
    dilemme,
    fursas,
    hints,
    learning,
    archimage,
    around_the_table,
    lobbies,
    fuyez,
    shared_screens,
    home,
]

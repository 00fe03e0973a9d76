"""The board, on positions that a pack of one kind of card makes certain."""

import pytest
from browsing import DESKTOP, ApiTable, double_tap, hold_time, sentence, words
from fourberies_page import choose_city
from pack_folders import copied_pack
from playwright.sync_api import expect
from running_server import RunningServer

ACTOR = '[[actor]]\nkind = "comedian"\nlevel = {}\nname = {{ fr = "Pitre", en = "Clown" }}\ncopies = {}\n'
ACROBAT = '[[acrobat]]\npower = "{}"\ncopies = {}\n'
PACKS = {
    "clowns": ACTOR.format(3, 24),
    **{power: ACROBAT.format(power, 24) for power in ("ox", "horse", "monkey", "fox", "magpie")},
    "purses": "[[purse]]\necus = 1\ncopies = 8\n",
    "chameleon": ACROBAT.format("chameleon", 8),
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder, flags = tmp_path_factory.mktemp("board"), []
    for name, encounters in PACKS.items():
        pack = copied_pack(folder).rename(folder / name)
        (pack / "encounters.toml").write_text(encounters, "utf-8")
        flags += ["--pack", pack]
    with RunningServer(folder, *flags) as running:
        yield running


def table_of(server, pack):
    return ApiTable(server, "Ada", "Bob", "Cléo", pack=pack)


def sail(table, *cities):
    for seat, city in enumerate(cities):
        table.play(seat, {"type": "travel", "city": city})


def with_an_acrobat(devices, server, power):
    """Ada, in round 2, is asked about the acrobat that she alone found."""
    table = table_of(server, power)
    sail(table, 1, 2, 2)
    page = devices.open(table.link(0))
    page.locator("[data-offer]").click()
    return table, page


def held_still(devices, table, **settings):
    page = devices.open(pace="normal", size=DESKTOP, **settings)
    page.clock.install()
    page.goto(table.link(0))
    expect(page.get_by_text("Where do you sail?")).to_be_visible()
    hold_time(page)
    return page


def test_a_round_is_told_step_by_step_and_the_pieces_move_as_it_is_told(devices, server):
    table = table_of(server, "clowns")
    page = held_still(devices, table)
    sail(table, 5, 2, 2)
    expect(page.locator(".narration")).to_be_visible()
    steps = {}
    while page.locator(".narration").count():
        pieces = ("[data-city='2'] [data-card]", "[data-troupe='0'] [data-card]", ".managers > span")
        ecus = page.locator("[data-spot=purse-0]").inner_text().split()[0]
        steps[words(page.locator(".narration p"))] = (*(page.locator(one).count() for one in pieces), int(ecus))
        page.clock.run_for(600)
    expected = {
        "Ada sails to Proudrock.": (1, 0, 0, 3),
        "Clash in Bellwick! Its cards are lost to everyone.": (1, 0, 0, 3),
        "Bob draws a secret request.": (0, 0, 0, 3),
        "Ada hires: Clown (comedian 3).": (0, 1, 0, 3),
        "Level 3: Ada takes 1 écu, one for each manager now on the stage.": (0, 1, 1, 4),
    }
    assert [step for step in steps.items() if step[0] in expected] == list(expected.items())
    expect(page.get_by_text("Send an actor to court?")).to_be_visible()
    expect(page.get_by_role("list", name="Log")).to_contain_text(sentence("Ada is alone in Proudrock"))


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_the_telling_can_be_skipped_and_nothing_moves_under_reduced_motion(devices, server, motion, moves):
    table = table_of(server, "clowns")
    page = held_still(devices, table, reduced_motion=motion)
    sail(table, 5, 2, 2)
    expect(page.locator(".narration")).to_contain_text("sails to")
    assert (page.evaluate("document.getAnimations().length") > 0) == moves
    page.get_by_role("button", name="Skip").click()
    expect(page.get_by_text("Send an actor to court?")).to_be_visible()


def test_a_turn_is_played_by_keyboard_alone(devices, server):
    table = table_of(server, "clowns")
    page = devices.open(table.link(0), size=DESKTOP)
    expect(page.get_by_text("Where do you sail?")).to_be_visible()
    page.keyboard.press("?")
    page.get_by_role("button", name="Full rules").click()
    expect(page.get_by_role("dialog")).to_contain_text("Bruno Cathala and Christian Martinez")
    page.keyboard.press("Escape")
    for seat in (1, 2):
        table.play(seat, {"type": "travel", "city": 2})
    page.keyboard.press("5")
    expect(page.locator("[data-confirm]")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_text("Send an actor to court?")).to_be_visible()
    expect(page.locator(".dock")).to_be_focused()
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_text("Where do you sail?")).to_be_visible()
    assert table.told(None, "sent-to-court") == [{"seat": 0, "card": "comedian-3"}]


@pytest.mark.parametrize(("language", "effect"), [("en", "put a manager on the stage"), ("fr", "placez un régisseur")])
def test_any_card_explains_itself_on_a_tap(devices, server, language, effect):
    table = table_of(server, "clowns")
    sail(table, 2, 2, 5)
    view = table.read(0)["view"]
    request = view["pack"]["requests"][view["you"]["requests"][0]]["text"][language]
    page = devices.open(table.link(0), language=language)
    for target, explanation in [
        ("[data-city='1'] [data-card]", effect),
        ("[data-troupe='2'] [data-card]", effect),
        ("[data-request]", request),
        ("[data-travel='1']", effect),
        ("[data-troupe='2'] .who", "+1"),
        ("[data-needle]", "1"),
    ]:
        page.locator(target).tap()
        expect(page.get_by_role("dialog")).to_contain_text(explanation)
        page.keyboard.press("Escape")


def test_the_ox_reserves_a_city(devices, server):
    table, page = with_an_acrobat(devices, server, "ox")
    page.locator("[data-city='4'] .port").click()
    page.locator("[data-confirm]").click()
    expect(page.get_by_text(sentence("You chose Maskbridge")).first).to_be_visible()
    rival = devices.open(table.link(1))
    expect(rival.locator("[data-travel][aria-pressed] b")).to_have_text(["1", "3", "5", "6", "7", "8"])


def test_a_picked_city_says_what_it_would_bring(devices, server):
    table = table_of(server, "clowns")
    sail(table, 1, 1, 1)
    page = devices.open(table.link(0))
    expect(page.locator("[data-needle]")).to_contain_text(sentence("Round 2/3"))
    page.locator("[data-travel='4']").click()
    expect(page.locator(".dock")).to_contain_text(sentence("If you are alone: a manager on the stage."))


def test_the_horse_takes_two_cities(devices, server):
    table, page = with_an_acrobat(devices, server, "horse")
    page.locator("[data-confirm]").click()
    page.locator("[data-travel='6']").click()
    expect(page.locator("[data-confirm]")).to_be_disabled()
    choose_city(page, 3)
    expect(page.locator(".dock")).to_contain_text(sentence("You chose Millbreeze and Vinedale"))
    assert table.read(0)["view"]["you"]["route"] == [3, 6]


def test_the_monkey_shows_where_the_needle_would_go(devices, server):
    table, page = with_an_acrobat(devices, server, "monkey")
    lands, told = {1: (3, "Needle:"), -1: (2, "The King turns to")}[table.read()["view"]["needle"]]
    page.get_by_role("button", name=sentence(f"2 toward comedy {told} comedy {lands}")).click()
    expect(page.locator("[data-needle]")).to_have_attribute("data-needle", str(lands))


def test_the_fox_draws_a_request(devices, server):
    _, page = with_an_acrobat(devices, server, "fox")
    page.locator("[data-confirm]").click()
    expect(page.locator("[data-request]")).to_have_count(1)


def test_the_magpie_swaps_any_two_cities(devices, server):
    _, page = with_an_acrobat(devices, server, "magpie")
    page.locator("[data-travel='1']").click()
    choose_city(page, 8)
    expect(page.locator("[data-city='1'] [data-card]")).to_have_count(2)
    expect(page.locator("[data-city='8'] [data-card]")).to_have_count(1)


def test_a_chameleon_is_cast_at_the_show(devices, server):
    table = table_of(server, "chameleon")
    sail(table, 1, 2, 2)
    for seat in (1, 2):
        table.play(seat, {"type": "show", "comedians": 0})
    page = devices.open(table.link(0))
    expect(page.locator(".dock")).to_contain_text(sentence("Expect 6 écus"))
    page.locator("[data-offer]").click()
    expect(page.locator(".dock")).to_contain_text(sentence("Expect 0 écus"))
    page.locator("[data-confirm]").click()
    expect(page.locator("[data-account='0']")).to_contain_text(sentence("Balance −1: the King is unmoved"))


def test_a_double_tap_on_an_acrobat_only_opens_its_choices(devices, server):
    table = table_of(server, "monkey")
    sail(table, 1, 2, 2)
    page = devices.open()
    page.clock.install()
    page.goto(table.link(0))
    double_tap(page, page.locator("[data-offer]"))
    expect(page.locator("[data-offer]:enabled")).to_have_count(4)
    assert table.told(0, "monkey-used") == []


def test_neither_a_double_tap_nor_a_rematch_takes_the_result_away(devices, server):
    table = table_of(server, "purses")  # one round a season, and nothing to choose at the show
    sail(table, 1, 2, 3)
    host, guest = devices.open(), devices.open(table.link(1))
    host.clock.install()
    host.goto(table.link(0))
    for page in (host, guest):
        expect(page.get_by_text("Where do you sail?")).to_be_visible()
    sail(table, 4, 5, 6)
    expect(guest.locator("[data-continue]")).to_be_visible()
    double_tap(host, host.locator("[data-continue]"))
    expect(host.get_by_role("button", name="Rematch")).to_be_enabled()
    assert table.read()["match"] == 1

    host.get_by_role("button", name="Rematch").click()
    expect(guest.get_by_text("The host has moved on")).to_be_visible()
    guest.locator("[data-continue]").click()
    expect(guest.locator("h1")).to_contain_text("share the win")
    guest.get_by_role("button", name="Join").click()
    expect(guest.get_by_text("Where do you sail?")).to_be_visible()


@pytest.mark.parametrize(("width", "height"), [(390, 844), (844, 390), (1366, 650), (1440, 900)])
def test_the_dock_hides_no_card_of_any_city(devices, server, width, height):
    table = ApiTable(server, "Ada", "Bob", "Cléo", "Dan", "Ève", pack="clowns")
    for city in (1, 2):
        sail(table, *[city] * 5)
    page = devices.open(table.link(0), size={"width": width, "height": height})
    expect(page.locator("[data-city='8'] [data-card]")).to_have_count(3)
    hidden = """cards => cards.filter((card) => {
      const { x, width, bottom } = card.getBoundingClientRect();
      return !document.elementFromPoint(x + width / 2, bottom - 3)?.closest(".quay");
    }).length"""
    assert page.locator(".quay [data-card]").evaluate_all(hidden) == 0

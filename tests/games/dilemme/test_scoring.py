import pytest
from dilemme_council import Council, story
from dilemme_packs import CRESTS, ability, achievement, dilemma, house, page

FIVE = ["opulent", "opportunist", "moderate", "rebel", "greedy"]


def points(scores, what):
    return [sum(line["points"] for line in score["lines"] if line["what"] == what) for score in scores]


def honours(scores):
    return [(score["prestige"], score["crave"]) for score in scores]


@pytest.mark.parametrize(
    ("agenda", "inside", "outside", "by_count"),
    [
        ("opulent", [9, 17, 9, 12, 17], [8, 1, 8, 8, 8], [0, 4, 7, 10, 14, 15]),
        ("opportunist", [9, 1, 9, 4, 1], [10, 17, 10, 10, 10], [0, 4, 7, 10, 14, 15]),
        ("moderate", [5, 13, 9, 5, 13], [4, 14, 4, 14, 1], [0, 6, 7, 10, 13, 14]),
        ("rebel", [5, 13, 1, 17, 5], [6, 12, 9, 6, 12], [0, 9, 13, 17, 19, 20]),
        ("greedy", [5, 13, 1, 17, 5], [6, 12, 9, 6, 12], [4, 7, 11, 7, 4, 0]),
    ],
)
def test_a_secret_agenda_scores_the_markers_on_its_rows(agenda, inside, outside, by_count):
    scored = [Council().score(inside[:n] + outside[n:], agenda=[agenda]) for n in range(6)]
    assert [points(scores, "agenda")[0] for scores in scored] == by_count


def test_the_extremist_scores_the_spread():
    assert points(Council().score([3, 9, 15, 9, 9], agenda=["extremist"]), "agenda")[0] == 13


@pytest.mark.parametrize(
    ("agenda", "by_rank"),
    [
        ("opulent", [6, 4, 2]),
        ("opportunist", [6, 4, 2]),
        ("moderate", [5, 3, 1]),
        ("rebel", [3, 2, 1]),
        ("greedy", [8, 6, 4]),
        ("extremist", [4, 2, 1]),
    ],
)
def test_coins_score_by_dense_rank(agenda, by_rank):
    first, second, third = by_rank
    scores = Council(players=5).score(agenda=[agenda] * 5, coins=[12, 12, 9, 5, 2])
    assert points(scores, "coins") == [first, first, second, third, 0]


def test_open_agendas_score_for_the_two_highest_or_lowest_rows():
    held = [[(0, 1), (1, 1)], [(2, 1), (3, 1)], [(4, -1), (3, -1)], [(2, -1), (4, 1)]]
    assert points(Council().score([14, 14, 11, 6, 2], open_agendas=held), "open-agenda") == [6, 1, -4, 0]


def test_most_power_scores_2_and_second_most_1():
    assert points(Council().score(power=[7, 7, 3, 1]), "power") == [2, 2, 1, 0]


def test_an_ability_may_score():
    rule = ability(
        "scoring", {"points": 4, "to": "each", "when": [{"agenda": "rebel"}, {"king": "abdicated"}]}, {"points": -1}
    )
    council = Council(story(first=page("start", ability=rule)))
    assert points(council.score(ending="top", agenda=FIVE), "ability") == [-1, 0, 0, 4]


def ranked(ending):
    """Opportunists score 15 for the markers; coins give 6, 4, 2, 0, 0, and power 2, 2, 2, 1, 0."""
    council = Council(players=5)
    scores = council.score(ending=ending, agenda=["opportunist"] * 5, coins=[9, 8, 7, 6, 5], power=[5, 5, 5, 4, 3])
    assert council.houses("prestige") == [score["prestige"] for score in scores]
    assert council.houses("crave") == [score["crave"] for score in scores]
    return council, scores


@pytest.mark.parametrize(
    ("ending", "expected"),
    [
        ("died", [(2, 0), (2, 0), (1, 1), (1, 1), (0, 2)]),
        ("top", [(3, 0), (2, 0), (1, 0), (1, 0), (0, 2)]),
        ("bottom", [(0, 2), (0, 1), (0, 1), (0, 1), (2, 0)]),
    ],
)
def test_places_give_prestige_and_crave_by_how_the_reign_ended(ending, expected):
    assert honours(ranked(ending)[1]) == expected


def test_the_result_of_a_reign_is_its_points():
    council, _ = ranked("died")
    council.finish()
    assert (council.match.result.winners, council.match.result.scores) == ([0], [23, 21, 19, 16, 15])


def test_all_who_tie_at_the_bottom_are_last():
    assert honours(Council().score(agenda=["opulent"] * 4, coins=[9, 5, 5, 5])) == [(2, 0), (0, 2), (0, 2), (0, 2)]


def test_if_all_tie_all_are_first():
    assert honours(Council().score(ending="top", agenda=["opulent"] * 4)) == [(3, 0)] * 4


@pytest.mark.parametrize(("ending", "crave"), [("died", 0), ("top", 1), ("bottom", 3)])
def test_the_rebel_gains_1_more_crave_on_an_abdication(ending, crave):
    scores = Council().score([1, 1, 1, 1, 1], ending, agenda=["rebel", "opulent", "moderate", "greedy"])
    assert (scores[0]["place"], scores[0]["crave"]) == (1, crave)


def with_goals(*cards, **goals):
    return Council(story(*cards, houses=[house(crest, **(goals if crest == "owl" else {})) for crest in CRESTS]))


def test_an_achievement_ticks_once_a_reign_and_pays_once_when_full():
    council = with_goals(goals=[achievement("sage", {"count": "knowledge", "rank": "most"}, 2, reward=[{"crave": 7}])])
    seen = []
    for knowledge in (12, 3, 12, 12):
        council.score([9, 9, 9, 9, knowledge])
        paid = [gain["amount"] for gain in council.told("house-gains")]
        seen.append((council.screens("achievements")[0][0]["ticks"], paid))
        council.next_reign()
    assert seen == [(1, []), (1, []), (2, [7]), (2, [])]


def test_a_story_achievement_needs_its_key():
    council = with_goals(
        dilemma("idle"),
        dilemma("c", [{"key": "owl"}]),
        story_goal=achievement("secret", {"count": "reign", "at_least": 1}),
    )
    council.next_reign()
    assert (len(council.screens("achievements")[0]), council.screens("locked")) == (3, [1, 1, 1, 1])
    council.finish()
    assert (council.screens("achievements")[0][3]["ticks"], council.screens("locked")) == (1, [0, 1, 1, 1])


def test_a_full_line_of_an_agenda_pays_once():
    council, paid = with_goals(boxes=2), []
    for agenda in ("rebel", "greedy", "rebel", "rebel"):
        council.score(agenda=[agenda])
        paid.append([(gain["seat"], gain["what"], gain["amount"]) for gain in council.told("house-gains")])
        council.next_reign()
    assert paid == [[], [], [(0, "crave", 1)], []]


def test_the_winner_names_the_next_king():
    council, _ = ranked("died")
    assert [move["king"] for move in council.moves(0, "name")] == ["Bruno", "Cyr"]
    council.play(0, "name", king="  Zoé  <b>{king} ")
    council.next_reign()
    assert council.view()["king"] == "Zoé <b>{king}"


def test_a_name_that_has_reigned_gets_a_number():
    council, kings = Council(), []
    for _ in range(4):
        council.score(agenda=["opulent"] * 4, coins=[9, 5, 5, 5])
        council.play(0, "name", king="Abel")
        council.next_reign()
        kings.append(council.view()["king"])
    assert kings == ["Abel II", "Abel III", "Abel IV", "Abel V"]


@pytest.mark.parametrize("name", ["", "   ", "\u200b\u3164", "a\x00b", "x" * 25])
def test_a_kings_name_must_be_short_and_visible(name):
    assert ranked("died")[0].refusal(0, "name", king=name).code == "bad-king-name"


def test_the_moderator_picks_which_of_tied_winners_names_him():
    council = Council()
    council.score(agenda=["opulent"] * 4, coins=[9, 5, 9, 5])
    assert council.refusal(3, "pick", seat=1).code == "not-a-candidate"
    council.play(3, "pick", seat=2)
    council.play(2, "name", king="Cyr")
    assert council.match.result.winners == [0, 2]

import json

import pytest
from pack_folders import moot_pack
from toy_games import GUESS, MOOT, SAGA

import tablee
from tablee.catalog.terms import terms_from_files
from tablee.engine.record import replay_record
from tablee.testing import check_game

WRITE, CLOSE = {"type": "write", "text": "Once"}, {"type": "close"}


def played(campaign, *writers, seats=None):
    match = campaign.next_match(seats)
    for seat in writers:
        match.play(seat, WRITE)
    match.play(0, CLOSE)
    return match


def test_each_match_starts_from_what_the_earlier_ones_left_until_the_campaign_ends():
    campaign = tablee.new_campaign(SAGA, players=3, seed=7)
    for writers in [(1, 2), (1, 2)]:
        campaign.finish(played(campaign, *writers))
    assert (campaign.over, campaign.result) == (False, None)
    last = played(campaign, 2)
    assert last.view(None)["earlier"] == 4
    campaign.finish(last)
    assert (campaign.over, campaign.result.winners, campaign.result.scores) == (True, [2], [0, 2, 3])
    with pytest.raises(ValueError, match="campaign is over"):
        campaign.next_match()


def test_a_match_counts_once_however_often_and_however_late_it_is_finished():
    campaign = tablee.new_campaign(SAGA, players=2, seed=7)
    first = played(campaign, 1)
    campaign.finish(first)
    campaign.finish(first)
    campaign.finish(played(campaign, 1))
    campaign.finish(first)
    assert campaign.next_match().view(None)["earlier"] == 2


def test_only_the_campaigns_own_latest_match_can_be_finished_and_only_once_over():
    campaign, other = (tablee.new_campaign(SAGA, players=2, seed=7) for _ in range(2))
    abandoned = played(campaign, 1)
    unfinished = campaign.next_match()
    for match in (abandoned, played(other, 1), None):
        with pytest.raises(ValueError, match="not the match"):
            campaign.finish(match)
    with pytest.raises(ValueError, match="not over"):
        campaign.finish(unfinished)


def test_an_absent_seat_has_no_score_and_the_next_unused_number_adds_one():
    campaign = tablee.new_campaign(SAGA, players=3, seed=7)
    match = played(campaign, 3, seats=[0, 3, 2])
    assert match.result.scores == [0, None, 0, 1]
    campaign.finish(match)
    assert campaign.next_match().players == 4


@pytest.mark.parametrize(
    ("seats", "cause"),
    [
        ([0, 3], "next unused seat, which is 2"),
        ([0, 1, 2, 3, 4], "2 to 4 players"),
        ([0], "At least 2"),
        ([1, 2], "game master"),
        ([0, 1, 1], "different seat numbers"),
        ([0, True], "different seat numbers"),
        ([0, -1], "different seat numbers"),
        (3, "different seat numbers"),
    ],
)
def test_bad_seats_are_refused_with_the_cause(seats, cause):
    with pytest.raises(ValueError, match=cause):
        tablee.new_campaign(SAGA, players=2).next_match(seats)


def test_a_game_without_campaigns_says_so():
    with pytest.raises(ValueError, match="guess has no campaigns"):
        tablee.new_campaign(GUESS, players=2)


def test_a_later_match_with_a_latecomer_replays_from_its_record():
    campaign = tablee.new_campaign(SAGA, players=3, seed=7)
    campaign.finish(played(campaign, 1, 2))
    match = campaign.next_match([0, 1])
    match.play(match.add_seat(), WRITE)
    record = json.loads(json.dumps(match.record()))
    again = replay_record(record, lambda read: terms_from_files(SAGA, read.players, read.options, None))
    assert again.view(None) == {"earlier": 2, "lines": [0, 0, None, 1]}


def test_a_seat_is_added_only_where_the_game_takes_latecomers_and_has_room():
    with pytest.raises(ValueError, match="already started"):
        tablee.new_match(GUESS, players=2).add_seat()
    with pytest.raises(ValueError, match="Every seat is taken"):
        tablee.new_match(SAGA, players=4).add_seat()


def test_the_kit_plays_a_campaign():
    check_game(SAGA, matches=12)


def test_a_campaign_adopts_a_pack_that_fits_between_two_matches(tmp_path):
    fitting, unfit = moot_pack(tmp_path / "a", "bridge", "fair"), moot_pack(tmp_path / "b", "road", "inn")
    campaign = tablee.new_campaign(MOOT, players=2, seed=7)
    match = campaign.next_match()
    with pytest.raises(ValueError, match="between two matches"):
        campaign.adopt(fitting)
    while not match.over:
        match.play(match.waiting[0], {"type": "vote"})
    campaign.finish(match)
    campaign.adopt(fitting)
    with pytest.raises(ValueError, match="The motion bridge was passed"):
        campaign.adopt(unfit)
    with pytest.raises(ValueError, match="nowhere"):
        campaign.adopt(tmp_path / "nowhere")
    assert (campaign.next_match().view(None)["motion"], match.view(None)["motion"]) == ("fair", "bridge")

"""Bots play a campaign through, for the benchmarks that study whole ones."""

from random import Random

import tablee
from tablee.bots import Bot
from tablee.lab.playing import play_out

#: A campaign that is not over by then is taken never to end.
MOST_MATCHES = 60


def play_campaign(campaign: tablee.Campaign, bots: list[Bot], blindfold: Random) -> tablee.Match:
    """Gives the last match played."""
    for _ in range(MOST_MATCHES):
        match = campaign.next_match()
        play_out(match, bots, blindfold)
        campaign.finish(match)
        if campaign.over:
            break
    return match

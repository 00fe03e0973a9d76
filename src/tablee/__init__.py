"""Tablée: play, teach and study tabletop games on a machine of your own."""

from tablee._api import as_json, new_bot, new_campaign, new_match, replay
from tablee.engine.campaign import Campaign
from tablee.engine.errors import IllegalMove
from tablee.engine.match import Match

__all__ = ["Campaign", "IllegalMove", "Match", "as_json", "new_bot", "new_campaign", "new_match", "replay"]

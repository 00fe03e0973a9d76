"""Le jeu de l'Archimage, for `tablee print`."""

from functools import partial

from tablee.games.archimage.paper import guide, pieces
from tablee.games.archimage.rules.cards import FULL_DECK, SHORT_DECK, most_players
from tablee.paper import Kit, Materials

__all__ = ["kit"]


def kit(materials: Materials) -> Kit:
    say = materials.say
    return Kit(
        contents=say("paper-contents", cards=FULL_DECK, extra=FULL_DECK - SHORT_DECK, seats=most_players(SHORT_DECK)),
        needs=say("paper-needs"),
        guide=(partial(guide.rules, materials), partial(guide.ranks, materials)),
        to_cut=[pieces.cards(materials), pieces.chips(materials)],
    )

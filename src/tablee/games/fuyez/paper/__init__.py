"""FUYEZ, for `tablee print`."""

from functools import partial

from tablee.games.fuyez.paper import guide, pieces
from tablee.games.fuyez.rules.cards import FIRST_EFFECT
from tablee.paper import Kit, Materials

__all__ = ["kit"]


def kit(materials: Materials) -> Kit:
    cards = materials.content.cards
    terrain = sum(card < FIRST_EFFECT for card in cards)
    pawns = materials.game.players[-1]
    return Kit(
        contents=materials.say("paper-contents", terrain=terrain, effects=len(cards) - terrain, pawns=pawns),
        needs=materials.say("paper-needs"),
        guide=(partial(guide.set_up, materials), partial(guide.rules, materials)),
        to_cut=[pieces.cards(materials), pieces.pawns(materials), pieces.track(materials)],
    )

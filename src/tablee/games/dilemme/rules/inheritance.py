"""What a campaign keeps from reign to reign, as JSON. `recall` must go on reading every form that was ever kept."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from tablee.engine.values import Json, Refusal, Result, copy_json
from tablee.games.dilemme.rules.content import Content, Page
from tablee.games.dilemme.rules.pieces import Chronicle, Entry, House, in_order
from tablee.games.dilemme.rules.stand_ins import STAND_IN_BY_ID

if TYPE_CHECKING:
    from tablee.games.dilemme.rules.state import Dilemme

_MOST_IDS_NAMED: Final = 10


def remember(game: Dilemme) -> Json:
    """All that lasts, as it stands. A saved position holds the same."""
    return {
        "format": 1,
        "reigns": copy_json(game.reigns),
        "king": game.king,
        "finale": game.finale,
        "houses": [
            {
                "house": None if house.banner is None else house.banner.id,
                "prestige": house.prestige,
                "crave": house.crave,
                "ticks": house.ticks.copy(),
                "earned": house.earned.copy(),
            }
            for house in game.houses
        ],
        "chronicles": [
            [{"sign": one.sign, "signer": one.signer, "reign": one.reign, "title": one.title.copy()} for one in row]
            for row in game.chronicles
        ],
        # Rows and not objects, since this is stored with every move.
        "tale": [[one.page.id, one.reign, one.signer, one.outcome, one.ayes, one.nays] for one in in_order(game.tale)],
        "successions": [[effect_id, signer] for effect_id, signer in game.successions],
        "keys": game.keys.copy(),
        "epilogue": copy_json(game.epilogue),
    }


def recall(game: Dilemme, memory: Json) -> None:
    content = game.content
    game.houses = [House() for _ in range(game.players)]
    if not memory:
        game.king = content.kings[0]
        return
    game.reigns = copy_json(memory["reigns"])
    game.king = memory["king"]
    game.finale = memory["finale"]
    for seat, kept in enumerate(memory["houses"]):
        house = game.houses[seat]
        house.banner = None if kept["house"] is None else content.banners[kept["house"]]
        house.prestige, house.crave = kept["prestige"], kept["crave"]
        house.ticks, house.earned = dict(kept["ticks"]), list(kept["earned"])
    game.chronicles = [
        [Chronicle(one["sign"], one["signer"], one["reign"], dict(one["title"])) for one in row]
        for row in memory["chronicles"]
    ]
    for page_id, reign, signer, outcome, ayes, nays in memory["tale"]:
        entry = game.tale = Entry(game.tale, _page(content, page_id), reign, signer, outcome)
        entry.ayes, entry.nays = ayes, nays
    game.successions = [(effect_id, signer) for effect_id, signer in memory["successions"]]
    game.keys = list(memory["keys"])
    game.epilogue = copy_json(memory["epilogue"])


def _page(content: Content, page_id: str) -> Page:
    if page_id in content.envelopes:
        return content.envelopes[page_id]
    return content.cards.get(page_id) or STAND_IN_BY_ID[page_id]


def summary(game: Dilemme) -> Json:
    """This reign, as the campaign will remember it."""
    scores = [{name: value for name, value in score.items() if name != "lines"} for score in game.scores]
    return {
        "number": game.reign,
        "king": game.king,
        "ending": game.ending or None,
        "finale": game.finale,
        "scores": scores,
    }


def bequeath(game: Dilemme) -> Json:
    memory = remember(game)
    memory["reigns"].append(summary(game))
    memory.update(king=game.next_king, finale=game.finale_next)
    return memory


def campaign_result(memory: Json) -> Result | None:
    epilogue = memory.get("epilogue")
    if epilogue is None:
        return None
    standings = {house["seat"]: house["standing"] for house in epilogue["houses"]}
    return Result(list(epilogue["winners"]), [standings.get(seat) for seat in range(len(memory["houses"]))])


def check_pack(memory: Json, pack_content: Any) -> Refusal | None:
    """A corrected pack must still hold whatever the table has met."""
    if not memory:
        return None
    content: Content = pack_content
    lacking = [one["house"] for one in memory["houses"] if one["house"] and one["house"] not in content.banners]
    lacking += [effect_id for effect_id, _ in memory["successions"] if effect_id not in content.successions]
    for row in memory["tale"]:
        card = content.cards.get(row[0])
        if row[0] not in content.envelopes and (card is None or row[3] >= len(card.outcomes)):
            lacking.append(row[0])
    if not lacking:
        return None
    ids = list(dict.fromkeys(lacking))
    return Refusal("pack-lacks", ids=", ".join(ids[:_MOST_IDS_NAMED]) + (", …" if len(ids) > _MOST_IDS_NAMED else ""))

"""What a seat sees. It is built field by field, and reads no back and no card that is not on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tablee.engine.values import Json, copy_json
from tablee.games.dilemme.rules import annals, goals, reports, rounds, setting_up, telling
from tablee.games.dilemme.rules.agendas import AGENDAS
from tablee.games.dilemme.rules.content import Banner, Card, Goal, Outcome
from tablee.games.dilemme.rules.pieces import Deal, House
from tablee.games.dilemme.rules.terms import CHOICE, DILEMMA, HOUSE, NOBODY, RESOURCES, SIDES, sign_name

if TYPE_CHECKING:
    from tablee.games.dilemme.rules.state import Dilemme


def build(game: Dilemme, seat: int | None) -> Json:
    content = game.content
    return {
        "phase": game.phase,
        "realm": content.name.copy(),
        "reign": game.reign,
        "king": game.king,
        "finale": game.finale,
        "tracks": [_track(game, resource) for resource in range(len(RESOURCES))],
        "stability": {"row": game.stability, "rows": content.stability_rows},
        "pool": game.pool,
        "time": {"spaces": content.time_spaces, "last": rounds.last_card(game), "skulls": game.skulls.copy()},
        "leader": None if game.leader == NOBODY else game.leader,
        "moderator": None if game.moderator == NOBODY else game.moderator,
        "houses": [_house(house) for house in game.houses],
        "agendas": [
            {"id": one.id, "rows": one.rows.copy(), "points": one.points.copy(), "coins": one.coins.copy()}
            | {"now": one.score(game.rows)}
            for one in AGENDAS.values()
        ],
        "banners": [_banner(banner) for banner in setting_up.free_banners(game)] if game.phase == HOUSE else [],
        **own(game, seat),
        "card": None if game.card is None else _card(game, game.card),
        "extra": {"aye": game.extra[0], "nay": game.extra[1]},
        "deals": [_deal(deal) for deal in game.deals],
        "gifts": [{"seat": giver, "to_seat": receiver, "coins": coins} for giver, receiver, coins in game.gifts],
        "stories": annals.stories(game),
        "successions": [
            telling.now(game, signer).text(content.successions[effect_id].text)
            for effect_id, signer in ([] if game.phase == HOUSE else game.successions)
        ],
        "recent": annals.recent(game),
        "recap": annals.recap(game),
        "ending": game.ending or None,
        "scores": copy_json(game.scores),
        "feats": reports.as_json(game.feats),
        "next_king": game.next_king or None,
        "finale_next": game.finale_next,
        "epilogue": copy_json(game.epilogue),
    }


def own(game: Dilemme, seat: int | None) -> Json:
    return {"you": None if seat is None else _screen(game, game.houses[seat])}


def _track(game: Dilemme, resource: int) -> Json:
    chronicles: list[Json | None] = [
        {"sign": sign_name(one.sign), "seat": one.signer, "age": game.reign - one.reign, "title": one.title.copy()}
        for one in game.chronicles[resource]
    ]
    while len(chronicles) < game.content.chronicle_slots:
        chronicles.append(None)
    return {
        "resource": RESOURCES[resource],
        "row": game.rows[resource],
        "up": game.rising[resource],
        "momentum": game.momentum[resource],
        "steady": game.steady[resource],
        "chronicles": chronicles,
    }


def _banner(banner: Banner) -> Json:
    texts = {"name": banner.name.copy(), "motto": banner.motto.copy(), "text": banner.text.copy()}
    return {"id": banner.id, "number": banner.number, "crest": banner.crest, **texts}


def _house(house: House) -> Json:
    return {
        "banner": None if house.banner is None else _banner(house.banner),
        "present": house.present,
        "prestige": house.prestige,
        "crave": house.crave,
        "open_agendas": [{"resource": RESOURCES[one], "sign": sign_name(sign)} for one, sign in house.open_agendas],
        "has_agenda": house.agenda != "",
        "stance": house.stance or None,
        "stake": house.stake,
    }


def _boxes(house: House, goal: Goal) -> Json:
    ticks = goal.boxes if goal.key in house.earned else min(goal.boxes - 1, house.ticks.get(goal.key, 0))
    return {"boxes": goal.boxes, "ticks": ticks, "prestige": goal.prestige, "crave": goal.crave}


def _screen(game: Dilemme, house: House) -> Json:
    banner, unlocked = house.banner, goals.unlocked(game, house)
    achievements = [
        {**_boxes(house, goal), "title": goal.title.copy(), "text": goal.text.copy(), "story": goal.story}
        | {"bonus": {"coins": goal.coins, "power": goal.power}}
        for goal in unlocked
    ]
    return {
        "power": house.power,
        "coins": house.coins,
        "agenda": house.agenda or None,
        "achievements": achievements,
        "locked": 0 if banner is None else len(banner.achievements) - len(unlocked),
        "lines": [] if banner is None else [{**_boxes(house, line), "agenda": line.key} for line in banner.lines],
        "bid": house.bid,
    }


def _shown_steps(outcome: Outcome) -> list[Json]:
    return [
        {"what": step.word if step.kind == "resource" else step.kind, "amount": step.amount, "to": step.to}
        for step in outcome.steps
        if step.shown
    ]


def _card(game: Dilemme, card: Card) -> Json:
    reader = telling.now(game, game.leader)
    front = {**reader.picture(card), "kind": card.kind, "arc": telling.arc_title(game, card)}
    if card.kind == DILEMMA:
        front.update(speaker=reader.text(card.speaker), question=reader.text(card.question))
        for place, side in enumerate(SIDES):
            outcome = card.outcomes[place]
            hints = [{"what": hint.what, "sign": sign_name(hint.sign)} for hint in outcome.hints]
            front[side] = {"label": reader.text(outcome.label), "hints": hints}
    elif card.kind == CHOICE:
        front["choices"] = [{"label": reader.text(one.label), "steps": _shown_steps(one)} for one in card.outcomes]
    else:
        front["steps"] = _shown_steps(card.outcomes[0])
    return front


def _deal(deal: Deal) -> Json:
    return {
        "id": deal.id,
        "seat": deal.payer,
        "to_seat": deal.promiser,
        "coins": deal.coins,
        "promise": deal.promise,
        "power": deal.power,
        "status": deal.status,
    }

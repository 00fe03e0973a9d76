"""Small packs for Le Dilemme du Roi, so that no test depends on the real story or gives it away."""

import json

AGENDAS = ["opulent", "opportunist", "moderate", "rebel", "greedy", "extremist"]
CRESTS = ["heron", "boar", "bee", "stag", "otter", "owl"]
NEVER = {"count": "reign", "at_least": 999}


def words(text):
    return {"fr": f"{text} (fr)", "en": text}


def page(id, **more):
    return {"id": id, "title": words(f"Title of {id}"), "text": words(f"Front of {id}."), **more} | {
        "figure": more.get("figure", "herald"),
        "scene": more.get("scene", "hall"),
    }


def outcome(name, steps=(), **more):
    return {"text": words(f"Back of {name}."), "steps": list(steps), **more}


def side(name, steps):
    """A side is given as its steps, or as a whole table."""
    given = steps if isinstance(steps, dict) else {"steps": steps}
    return {"label": words(f"Do {name}"), **outcome(name), **given}


def petition(id, aye=(), nay=(), **more):
    asked = {"speaker": words("A herald"), "question": words(f"Grant {id}?")}
    return page(id, **asked, aye=side(f"{id} aye", aye), nay=side(f"{id} nay", nay)) | more


def dilemma(id, aye=(), nay=(), envelope="start", **more):
    return petition(id, aye, nay, envelope=envelope, **more)


def event(id, envelope="start", **more):
    return page(id, envelope=envelope, **more)


def ability(moment, *steps):
    return {"text": words(f"A rule at {moment}."), "moment": moment, "steps": list(steps)}


def ending(id, reward=({"prestige": 1},), **more):
    return page(id, ending=True, reward=list(reward), **more)


def in_order(*cards):
    """Each waits for the one before it, so that the shuffle decides nothing."""
    return [card | ({"after": [cards[n - 1]["id"]]} if n else {}) for n, card in enumerate(cards)]


def achievement(name, when=NEVER, boxes=1, **more):
    gain = {} if "bonus" in more else {"reward": [{"prestige": 1}]}
    return {"title": words(name), "text": words(f"Goal of {name}."), "when": when, "boxes": boxes, **gain, **more}


def house(crest, goals=(), story_goal=None, boxes=9):
    plain = [*goals, *(achievement(f"{crest} feat {n}") for n in range(len(goals), 3))]
    return {
        "id": crest,
        "name": {"fr": crest.title(), "en": crest.title()},
        "crest": crest,
        "motto": words(f"Motto of {crest}"),
        "text": words(f"About {crest}."),
        "lines": {agenda: {"boxes": boxes, "crave": 1} for agenda in AGENDAS},
        "achievement": [*plain, {**(story_goal or achievement(f"{crest} story")), "story": True}],
        "epilogue": [
            {"when": {"count": "standing", "rank": "most"}, "text": words("House {house} prevails.")},
            {"text": words("House {house} endures.")},
        ],
    }


def arc(*cards, id="tale", first=None, envelopes=(), successions=(), begins=()):
    """Dilemmas and events, told apart by their sides."""
    return {
        "arc": [{"id": id, "title": words(f"Arc {id}"), "begins": list(begins)}],
        "envelope": [first or page("start"), *envelopes],
        "dilemma": [card for card in cards if "aye" in card],
        "event": [card for card in cards if "aye" not in card],
        "succession": list(successions),
    }


def files(*cards, first=None, envelopes=(), successions=(), realm=None, houses=None, petitions=None, finale=None):
    """A sound pack with these cards. After them all comes `last`, which turns every key and ends the arc."""
    closing = [*({"key": crest} for crest in CRESTS), {"open": "end"}]
    last = dilemma("last", closing, closing, after=[card["id"] for card in cards if _is_sure(card)])
    scene = {"figure": "king", "scene": "hall"}
    return {
        "pack.toml": {"format": 1, "game": "dilemme", "title": words("Test")},
        "realm.toml": {"name": words("Testland"), "prologue": words("Once."), "kings": ["Abel", "Bruno", "Cyr"]}
        | (realm or {}),
        "houses.toml": {"house": houses or [house(crest) for crest in CRESTS]},
        "petitions.toml": {"petition": petitions or [petition("plea")]},
        "arc-tale.toml": arc(*cards, last, first=first, envelopes=[*envelopes, ending("end")], successions=successions),
        "finale.toml": {
            "dilemma": finale or [petition(f"final-{slot}", slot=slot) for slot in range(1, 6)],
            "epilogue": [
                {
                    "topic": "crown",
                    "when": {"crown": "holds"},
                    "title": words("Held"),
                    "text": words("It held."),
                    **scene,
                },
                {"topic": "crown", "title": words("Fallen"), "text": words("It fell."), **scene},
            ],
        },
    }


def _is_sure(card):
    return card["envelope"] == "start" and not card.get("when") and not card.get("lapses")


def stirring(count, prefix="card"):
    """Dilemmas that move every resource in turn and leave stability alone at first, each with a skull."""
    resources = ["influence", "wealth", "morale", "welfare", "knowledge"]
    cards = []
    for n in range(count):
        one, other = resources[n % 5], resources[(n + 2) % 5]
        aye = {"hints": [f"+{one}", f"-{other}"], "steps": [{one: 2}, {other: -2}]}
        chronicle = {"chronicle": f"{'+-'[n % 2]}{one}", "title": words(f"Chronicle {n}")}
        nay = {"hints": [f"-{one}", f"{'+-'[n % 2]}chronicle"], "steps": [{one: -1}, {other: 1}, chronicle]}
        cards.append(dilemma(f"{prefix}-{n}", aye, nay, skull=True))
    return cards


def write(folder, pack):
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in pack.items():
        (folder / name).write_text("".join(f"{key} = {_toml(value)}\n" for key, value in data.items()), "utf-8")
    return folder


def _toml(value):
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_toml(item)}" for key, item in value.items()) + " }"
    if isinstance(value, (list, tuple)):
        return "[" + ", ".join(map(_toml, value)) + "]"
    return json.dumps(value, ensure_ascii=False)


def rich():
    """One of everything: both ways to an ending, each kind of event and of ability, and a second arc."""
    sign = {"chronicle": "+morale", "title": words("Signed by {house}")}
    choices = [side("pay", [{"coins": -3}, {"prestige": 1}]), side("refuse", [{"crave": 1}, {"morale": -1}])]
    pack = files(
        *stirring(9),
        dilemma("fork", [{"open": "left"}, {"succession": "mourning"}], [{"open": "right"}, sign]),
        event("storm", steps=[{"wealth": -1}, {"coins": -2, "to": "richest"}, {"power": 1, "to": "weakest"}]),
        event("funeral", chooser="richest", choice=choices),
        event("auction", won=outcome("won", [{"power": 3}, sign]), unsold=outcome("unsold", [{"wealth": -1}])),
        event("at-once", "left", immediate=True, chooser="moderator", choice=choices),
        dilemma("on-the-left", [{"coins": 1, "to": "losers"}], [{"stability": 1}], "left"),
        dilemma("on-the-right", [{"pool": 2}], [{"power": -2, "to": "each"}], "right", lapses=True),
        first=page("start", ability=ability("settling", {"coins": 1, "to": "passers"})),
        envelopes=[
            page("left", ability=ability("vote", {"votes": 1, "side": "aye"}, {"steady": "wealth"})),
            page("right", ability=ability("set-up", {"power": 2, "to": "poorest"}, {"knowledge": 1})),
        ],
        successions=[{"id": "mourning", "text": words("Morale starts lower."), "steps": [{"morale": -2}]}],
        realm={"petitions": 1},
        houses=[
            house(
                crest, [achievement(f"{crest} hoard", {"count": "coins", "at_least": 9}, bonus=[{"power": 1}])], boxes=2
            )
            for crest in CRESTS
        ],
    )
    scoring = ability("scoring", {"points": 2, "to": "each", "when": {"count": "passes", "at_least": 2}})
    closing = [{"open": "second-end"}]
    pack["arc-second.toml"] = arc(
        dilemma("sequel", closing, closing, "second-start", after=["card-0", "card-1", "card-2"]),
        id="second",
        first=page("second-start", ability=scoring),
        envelopes=[ending("second-end", [{"crave": 1}, {"coins": 2}])],
        begins=[{"decided": "fork"}],
    )
    return pack

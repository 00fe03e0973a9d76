"""Fourberies in words."""

from typing import ClassVar

from tablee.engine import Json
from tablee.engine.wording import Blank, Choice, Line, Offered, Section, Tone, Wording, by_type, joined, signed


def _mood(needle: int) -> str:
    return "comedy" if needle > 0 else "tragedy"


class Words(Wording):
    tones: ClassVar[dict[str, Tone]] = {
        **dict.fromkeys(["card-dealt", "route-chosen", "show-chosen", "acrobats-rest", "court-declined"], "minor"),
        **dict.fromkeys(["sailed", "needle-stays"], "minor"),
        **dict.fromkeys(["alone", "clash", "richest", "last-call"], "strong"),
    }
    rules: ClassVar[list[str]] = [
        *(f"rule-{name}" for name in ("aim", "travel", "alone", "court", "clash", "refill", "king", "requests")),
        "words-show",
        *(f"rule-{name}" for name in ("pay-actors", "pay-balance", "pay-best", "pay-requests", "between")),
    ]

    def describe(self, args: Json) -> Json:
        words: Json = {name: self._city(args[name]) for name in ("city", "other_city") if name in args}
        if args.get("figure", 0) < 0:
            words["figure"] = signed(args["figure"])
        if args.get("card"):
            words["card"] = self._card(args["card"])
        if args.get("request"):
            words["request"] = self._request(args["request"])
        return words

    def tints(self) -> dict[str, str]:
        moods = {"comedy": ("comedian", "yellow"), "tragedy": ("tragedian", "blue")}
        tints = {self.say("wanted-kind", mood=mood): colour for mood, (_, colour) in moods.items()}
        for family, colour in moods.values():
            tints |= {self._short(f"{family}-{level}"): colour for level in range(1, 6)}
        return tints

    def score(self, score: int) -> str:
        return self.say("ecus", ecus=score)

    # The position

    def position(self) -> list[Section]:
        view = self.view
        managers = sum(troupe["on_stage"] for troupe in view["troupes"])
        king = joined(
            self.say("king-wants", mood=_mood(view["needle"])) + ".",
            self.say("theatre-summary", needle=self._needle(view["needle"]), managers=managers),
        )
        theatre = [Line(king), Line(self.say("deck-left", cards=view["deck"]))]
        if view["you"] and view["you"]["friend"]:
            theatre.append(Line(self.say("friend-drawn", city=self._city(view["you"]["friend"]))))
        cities = [Line(self._meeting(city), self._city(city)) for city in self._numbers()]
        return [
            Section(self.say("words-round", season=view["season"], round=view["round"]), theatre),
            Section(self.say("troupes"), [self._troupe(seat) for seat in self.own_first(range(len(view["troupes"])))]),
            Section(self.say("words-requests"), self._requests(), "once"),
            # The choices of a voyage say as much.
            Section(self.say("cities"), cities, "always" if view["asking"] == "acrobats" else "asked"),
            Section(self.say("words-cards"), self._glossary(), "asked"),
        ]

    def _numbers(self) -> range:
        return range(1, len(self.view["cities"]) + 1)

    def _troupe(self, seat: int) -> Line:
        troupe = self.view["troupes"][seat]
        acrobats = [self._card(card) for card in troupe["ready"]]
        acrobats += [self.say("words-tired", card=self._card(card)) for card in troupe["used"]]
        revealed = [self._request(request) for request in troupe["revealed"]]
        return Line(
            joined(
                self.say("ecus", ecus=troupe["ecus"]) + ".",
                self._some("words-actors", [self._short(card) for card in troupe["actors"]]),
                self._some("words-acrobats", acrobats),
                self.say("secret-requests", count=troupe["secret_requests"]) if troupe["secret_requests"] else "",
                self._some("words-revealed", revealed),
            ),
            self.who(seat),
        )

    def _some(self, key: str, items: list[str]) -> str:
        return self.say(key, items=", ".join(items)) if items else ""

    def _requests(self) -> list[Line]:
        you = self.view["you"]
        held = you["requests"] + self.view["troupes"][you["seat"]]["revealed"] if you else []
        return [Line(self._about_request(request), self._request(request)) for request in held]

    def _about_request(self, request: str) -> str:
        card = self.view["pack"]["requests"][request]
        worth = self.view["you"]["worth"].get(request)
        return joined(
            self.say("words-pays", ecus=card["pays"], text=self.local(card["text"])),
            "" if worth is None else self.say("worth-now", ecus=worth) + ".",
        )

    def _meeting(self, city: int) -> str:
        cards = [self._short(card) for card in self.view["cities"][city - 1]]
        troupes = self.view["troupes"]
        away = [self.names[seat] for seat, one in enumerate(troupes) if city in one["spent"] and seat != self.seat]
        return joined(
            ", ".join(cards) + "." if cards else self.say("words-empty-city"),
            self.say("words-cannot-come", names=self.listed(away), count=len(away)) if away else "",
        )

    def _glossary(self) -> list[Line]:
        levels = [Line(self.say(f"effect-level-{level}"), self.say("level", level=level)) for level in range(1, 6)]
        acrobats = ["chameleon", "ox", "horse", "monkey", "fox", "magpie", "cat"]
        return levels + [Line(self.say(f"power-{card}"), self._card(card)) for card in acrobats]

    # The moves

    def question(self) -> str:
        asking = self.view["asking"]
        galloping = self.seat is not None and self.view["troupes"][self.seat]["galloping"]
        return self.say(f"ask-{asking}", count=2 if galloping else 1)

    def choices(self, legal: list[Json]) -> list[Choice]:
        found: list[Choice] = []
        for kind, moves in by_type(legal).items():
            found += [self._two_cities(kind, moves)] if "cities" in moves[0] else map(self._choice, moves)
        return found

    def _two_cities(self, kind: str, moves: list[Json]) -> Choice:
        cities = sorted({city for move in moves for city in move["cities"]})
        options = [
            Offered(self.say("words-about", what=self._city(one), text=self._meeting(one)), one) for one in cities
        ]
        blank = Blank("cities", self.say("cities"), "several", [], 2, 2, options)
        return Choice(self.say(f"words-do-{kind}"), {"type": kind}, [blank])

    def _choice(self, move: Json) -> Choice:
        kind = move["type"]
        words = {**move, **self.describe(move), **self.seats_named(move)}
        previews = self.view["you"]["previews"]
        preview: Json = next((one for one in previews if one["move"] == move), {})
        hint = ""
        if kind == "show":
            return self._show(move, preview)
        if "city" in move:
            hint = self._meeting(move["city"])
        elif "needle" in preview:
            hint = self.say("needle-would-be", needle=self._needle(preview["needle"])) + "."
        elif kind == "discard":
            hint = self._about_request(move["request"])
        elif kind == "steal":
            hint = self.say("ecus", ecus=self.view["troupes"][move["seat"]]["ecus"]) + "."
        text = self.say(f"words-do-{kind}", **words, asking=self.view["asking"], mood=move.get("toward", ""))
        group = self.say(f"words-use-{kind}") if kind in ("ox", "monkey", "cat") else ""
        return Choice(text, move, hint=hint, group=group)

    def _show(self, move: Json, preview: Json) -> Choice:
        casts = {one["move"]["comedians"] for one in self.view["you"]["previews"] if one["move"]["type"] == "show"}
        request = move.get("request")
        text = self.say("words-do-reveal", request=self._request(request)) if request else self.say("words-do-show")
        if max(casts):
            text = self.say(
                "words-cast", show=text, comedians=move["comedians"], tragedians=max(casts) - move["comedians"]
            )
        ecus = sum(paid["ecus"] for paid in preview["payments"] if paid["seat"] == self.seat)
        return Choice(text, move, hint=self.say("words-expect", ecus=ecus))

    # Names

    def _city(self, city: int) -> str:
        return self.local(self.view["pack"]["cities"][city - 1])

    def _request(self, request: str) -> str:
        return self.local(self.view["pack"]["requests"][request]["name"])

    def _needle(self, needle: int) -> str:
        return self.say("needle-at", mood=_mood(needle), strength=abs(needle))

    def _card(self, card: str) -> str:
        """Such as: Harlequin (comedian 2), Purse of 3, Fox."""
        family, _, value = card.partition("-")
        own = self.view["pack"]["actors"].get(card)
        title = self.local(own) if own else self.say(f"card-{family}")
        return self.say(f"named-{family}", name=title, value=int(value)) if value else title

    def _short(self, card: str) -> str:
        """Such as: comedian 2, purse of 3, fox."""
        family, _, value = card.partition("-")
        if family in ("comedian", "tragedian"):
            return f"{self.say(f'card-{family}').lower()} {value}"
        return self._card(card).lower()

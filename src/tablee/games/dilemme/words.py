"""Le Dilemme du Roi in words. The story's own text comes from the view and the events, as it is met."""

from typing import ClassVar, Final

from tablee.engine import Json
from tablee.engine.wording import (
    Blank,
    Choice,
    Line,
    Section,
    Tone,
    Wording,
    capital,
    joined,
    signed,
    told_apart,
    without,
)
from tablee.games.dilemme.rules.refusals import LONGEST_KING_NAME
from tablee.games.dilemme.rules.terms import TOP_ROW

_SIDES: Final = ("aye", "nay")
_MOST_POWER: Final = 999
_ANSWERS: Final = ("accept", "decline")
#: Moves that are listed once for each amount, and the argument that holds it.
_AMOUNTS: Final = {"vote": "power", "raise": "power", "bid": "coins"}
_TINTS: Final = {"influence": "red", "wealth": "yellow", "morale": "magenta", "welfare": "green", "knowledge": "blue"}


class Words(Wording):
    tones: ClassVar[dict[str, Tone]] = {
        **dict.fromkeys(["dilemma-read", "outcome-told", "envelope-opened", "arc-ended"], "story"),
        **dict.fromkeys(["event-drawn", "event-told", "epilogue-told"], "story"),
        **dict.fromkeys(["vote-won", "king-dies", "reign-ended", "crown-settled", "finale-opens"], "strong"),
        **dict.fromkeys(["agenda-picked", "bid-sealed", "stakes-settled"], "minor"),
    }
    rules: ClassVar[list[str]] = [
        *(f"rule-{name}" for name in ("aim", "read", "stake", "pass", "leader", "moderator")),
        "deal-help",
        *(f"rule-{name}" for name in ("momentum", "stability", "chronicles")),
        "words-rule-score",
        *(f"rule-{name}" for name in ("extras", "honours", "finale")),
    ]

    def tints(self) -> dict[str, str]:
        tints = {self.say("resource", resource=resource): colour for resource, colour in _TINTS.items()}
        return tints | {self.say("side", side="aye"): "green", self.say("side", side="nay"): "red"}

    # The position

    def position(self) -> list[Section]:
        view = self.view
        title = self.say("words-reign", reign=view["reign"], king=view["king"], realm=self.local(view["realm"]))
        houses = [self._house(seat) for seat in self.own_first(range(len(view["houses"])))]
        seated = view["leader"] is not None
        return [
            Section(title, self._realm(), "once"),
            *self._recap(),
            Section(self.say("the-council"), houses + self._deals(), "always" if seated else "asked"),
            Section(self.say("behind-your-screen"), self._screen(), "always" if seated else "asked"),
            *self._card(),
            Section(self.say("reckoning"), [self._score(score) for score in view["scores"]], "once"),
            Section(self.say("epilogue"), self._fates(), "once"),
            Section(self.say("achievements"), self._achievements(), "asked"),
            Section(self.say("stories"), self._stories(), "asked"),
            Section(self.say("words-chronicles"), self._chronicles(), "asked"),
        ]

    def _realm(self) -> list[Line]:
        view, time, stability = self.view, self.view["time"], self.view["stability"]
        lines = []
        for track in view["tracks"]:
            state = self.say("marker-state", row=track["row"], up=int(track["up"]), momentum=int(track["momentum"]))
            text = joined(state, self.say("marker-steady") if track["steady"] else "")
            lines.append(Line(text, self.say("resource", **track), (track["row"], TOP_ROW)))
        balance = joined(self.say("row-of", **stability), self.say("abdicates-at-ends") + ".")
        passed = self.say("time-state", **time, count=len(time["skulls"]), finale=int(view["finale"]))
        return [
            *lines,
            Line(balance, self.say("stability"), (stability["row"], stability["rows"])),
            Line(passed, self.say("time"), (len(time["skulls"]), time["last"])),
        ]

    def _recap(self) -> list[Section]:
        recap = self.view["recap"]
        if recap is None:
            return []
        if recap["last"] is None:
            return [Section(self.say("prologue"), self._paragraphs(recap["prologue"]), "once")]
        decided = [Line(self.local(one["label"]) + ".", self.local(one["title"])) for one in recap["decisions"]]
        return [Section(self.say("what-was-decided"), decided, "once")]

    def _paragraphs(self, text: Json) -> list[Line]:
        return [Line(paragraph) for paragraph in self.local(text).split("\n\n")]

    def _house(self, seat: int) -> Line:
        view, house = self.view, self.view["houses"][seat]
        titles = [self.say("house-name", house=self.local(house["banner"]["name"]))] if house["banner"] else []
        titles += [self.say(role) for role in ("leader", "moderator") if view[role] == seat]
        agendas = [self.say("open-agenda-named", **one) + "." for one in house["open_agendas"]]
        stance = house["stance"]
        return Line(
            joined(
                ", ".join(titles) + "." if titles else "",
                self.say("words-stance", stance=stance, side=stance, stake=house["stake"]) if stance else "",
                self.say("words-honours", **house) if house["prestige"] or house["crave"] else "",
                *agendas,
                "" if house["present"] else self.say("sits-out"),
            )
            or self.say("words-no-house"),
            self.who(seat),
        )

    def _deals(self) -> list[Line]:
        keys = {"open": "offer-made", "bound": "offer-accepted"}
        return [Line(self._deal(keys[deal["status"]], deal)) for deal in self.view["deals"] if deal["status"] in keys]

    def _deal(self, key: str, deal: Json) -> str:
        return self.say(key, **deal | self.seats_named(deal))

    def _screen(self) -> list[Line]:
        you = self.view["you"]
        if you is None:
            return []
        lines = [Line(self.say("words-means", power=you["power"], coins=you["coins"]))]
        if you["agenda"]:
            lines.append(Line(self._agenda(you["agenda"]), self.say("agenda", agenda=you["agenda"])))
        if you["bid"] is not None:
            lines.append(Line(self.say("you-bid", coins=you["bid"])))
        return lines

    def _agenda(self, agenda_id: str) -> str:
        agenda = next(one for one in self.view["agendas"] if one["id"] == agenda_id)
        rows = agenda["rows"]
        spans = zip([r for r in rows if r - 1 not in rows], [r for r in rows if r + 1 not in rows], strict=True)
        zone = self.listed(self.say("words-span", first=first, last=last) for first, last in spans)
        return joined(
            self.say("agenda-aim", agenda=agenda_id),
            self.say("words-zone", spans=zone, rows=TOP_ROW) if rows else "",
            capital(self.say("worth-now", points=agenda["now"])) + ".",
        )

    def _card(self) -> list[Section]:
        card = self.view["card"]
        if card is None:
            return []
        title = self.local(card["title"])
        if card["kind"] == "dilemma":
            lines = [Line(self.local(card["question"]))]
            lines += [
                Line(self._side(side), self.say("words-side", side=side, power=self._total(side))) for side in _SIDES
            ]
        elif card["kind"] == "choice":
            lines = [Line(self._steps(one["steps"]), self.local(one["label"])) for one in card["choices"]]
        else:
            lines = [Line(joined(self.say("highest-bid-wins") + ".", self._steps(card["steps"])))]
        speaker = [Line(self.local(card["speaker"]))] if "speaker" in card else []
        text = Section(self.say("words-reread", title=title), speaker + self._paragraphs(card["text"]), "asked")
        return [Section(title, lines), text]

    def _total(self, side: str) -> int:
        stakes: list[int] = [house["stake"] for house in self.view["houses"] if house["stance"] == side]
        return sum(stakes) + int(self.view["extra"][side])

    def _side(self, side: str) -> str:
        front = self.view["card"][side]
        hints = [
            self.say("a-chronicle", **hint)
            if hint["what"] == "chronicle"
            else joined(self.say("resource", resource=hint["what"]), self.say("hinted", **hint))
            for hint in front["hints"]
        ]
        return joined(self.local(front["label"]) + ".", ", ".join(hints) + "." if hints else self.say("no-hint"))

    def _steps(self, steps: list[Json]) -> str:
        return ", ".join(map(self._step, steps)) + "." if steps else self.say("no-hint")

    def _step(self, step: Json) -> str:
        what = step["what"]
        if what == "chronicle":
            return self.say("a-chronicle", sign="positive" if step["amount"] > 0 else "negative")
        name = self.say("resource", resource=what) if what in _TINTS else self.say(what)
        shared = what in ("coins", "power", "prestige", "crave") and step["to"] != "signer"
        return joined(name, signed(step["amount"]), f"({self.say('target', to=step['to'])})" if shared else "")

    def _score(self, score: Json) -> Line:
        parts = [f"{self.say('score-' + line['what'])} {signed(line['points'])}" for line in score["lines"]]
        text = self.say("words-reckoned", **without(score, "lines"), parts=", ".join(parts))
        return Line(text, self.who(score["seat"]))

    def _fates(self) -> list[Line]:
        epilogue = self.view["epilogue"]
        return [
            Line(
                joined(self.say("words-points", points=one["standing"]) + ".", self.local(one["text"])),
                self.who(one["seat"]),
            )
            for one in (epilogue["houses"] if epilogue else [])
        ]

    def _achievements(self) -> list[Line]:
        you = self.view["you"]
        if you is None:
            return []
        lines = [
            Line(joined(self.local(one["text"]), self._boxes(one)), self.local(one["title"]))
            for one in you["achievements"]
        ]
        lines += [Line(self._boxes(line), self.say("agenda", **line)) for line in you["lines"]]
        return lines + [Line(self.say("achievement-locked"))] * you["locked"]

    def _boxes(self, goal: Json) -> str:
        ticked = self.say("boxes-ticked", ticks=goal["ticks"], boxes=goal["boxes"])
        return joined(
            ticked + ".", self.say("words-honours", prestige=signed(goal["prestige"]), crave=signed(goal["crave"]))
        )

    def _stories(self) -> list[Line]:
        lines = [
            Line(
                joined(self.local(one["text"]), self.local(one["ability"]) if one["ability"] else ""),
                self.local(one["title"]),
            )
            for one in self.view["stories"]
        ]
        return lines + [Line(self.local(text), self.say("for-next-reign")) for text in self.view["successions"]]

    def _chronicles(self) -> list[Line]:
        return [
            Line(
                self.say(
                    "chronicle-note", title=self.local(one["title"]), name=self.names[one["seat"]], age=one["age"]
                ),
                f"{self.say('resource', **track)}, {self.say('a-chronicle', **one).lower()}",
            )
            for track in self.view["tracks"]
            for one in filter(None, track["chronicles"])
        ]

    # The moves

    def question(self) -> str:
        phase = self.view["phase"]
        voted = self.seat is not None and self.view["houses"][self.seat]["stance"] in _SIDES
        return self.say("ask-raise" if phase == "vote" and voted else f"ask-{phase}")

    def choices(self, legal: list[Json]) -> list[Choice]:
        found = []
        runs: list[Json] = []
        for move in sorted(legal, key=lambda move: move["type"] not in _ANSWERS):
            amount = _AMOUNTS.get(move["type"])
            if amount is None:
                found.append(self._choice(move))
            elif (rest := without(move, amount)) not in runs:
                runs.append(rest)
                found.append(self._stake(rest, amount, [one for one in legal if without(one, amount) == rest]))
        if any(move["type"] == "name" for move in legal):
            blank = Blank("king", self.say("kings-name"), "text", "", 1, LONGEST_KING_NAME)
            found.append(Choice(self.say("words-do-own-name"), {"type": "name"}, [blank]))
        return told_apart(found)

    def _stake(self, move: Json, amount: str, run: list[Json]) -> Choice:
        label = {"vote": "your-stake", "raise": "power-to-add", "bid": "coins"}[move["type"]]
        hint = self._side(move["side"]) if "side" in move else ""
        return Choice(
            self.say(f"words-do-{move['type']}", **move), move, [self.amount(amount, self.say(label), run)], hint
        )

    def _choice(self, move: Json) -> Choice:
        kind, view = move["type"], self.view
        if kind in ("give", "offer"):
            return self._dealing(move)
        if "offer" in move:
            deal = next(one for one in view["deals"] if one["id"] == move["offer"])
            hint = self.say("offer-binds") if kind == "accept" else ""
            return Choice(self._deal(f"words-do-{kind}", deal), move, hint=hint, pressing=kind in _ANSWERS)
        if kind == "house":
            banner = next(one for one in view["banners"] if one["id"] == move["house"])
            hint = joined(self.say("motto", motto=self.local(banner["motto"])), self.local(banner["text"]))
            return Choice(self.say("house-name", house=self.local(banner["name"])), move, hint=hint)
        if kind == "agenda":
            return Choice(self.say("agenda", **move), move, hint=self._agenda(move["agenda"]))
        if kind == "choose":
            option = view["card"]["choices"][move["option"] - 1]
            return Choice(self.local(option["label"]), move, hint=self._steps(option["steps"]))
        if kind == "decide":
            return Choice(self.say("words-do-decide", **move), move, hint=self._side(move["side"]))
        key, hint_key = {
            "pass": ("pass-for", "pass-help"),
            "crown": ("crown-fate", "crown-count"),
            "drop": ("open-agenda-named", "open-agenda-help"),
        }.get(kind, (f"words-do-{kind}", ""))
        words = move | self.seats_named(move)
        return Choice(self.say(key, **words), move, hint=hint_key and self.say(hint_key, **words, pool=view["pool"]))

    def _dealing(self, move: Json) -> Choice:
        name = self.names[move["seat"]]
        blanks = [Blank("coins", self.say("words-coins-paid"), "number", move["coins"], 1, self.view["you"]["coins"])]
        if "power" in move:
            least = self.view["houses"][move["seat"]]["stake"] + 1
            blanks.append(Blank("power", self.say("least-stake"), "number", move["power"], least, _MOST_POWER))
        text = self.say("words-do-deal", name=name, promise=move.get("promise", "gift"))
        return Choice(text, without(move, "coins", "power"), blanks, group=self.say("words-deal-with", name=name))

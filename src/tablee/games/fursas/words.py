"""The Fursas in words. The rules list only a few moves, so most choices have blanks. The rules still judge them."""

from typing import Any, ClassVar, Final

from tablee.engine import Json
from tablee.engine.wording import (
    Blank,
    Choice,
    Line,
    Offered,
    Section,
    Tone,
    Wording,
    by_type,
    joined,
    signed,
    told_apart,
)
from tablee.games.fursas.rules.dice import HARDEST, MOST_EXPLOITS, MOST_STAKED
from tablee.games.fursas.rules.effects import MOST_RAISES
from tablee.games.fursas.rules.pieces import GM, MODIFIERS
from tablee.games.fursas.rules.tokens import POOL_CAP

_KINDS: Final = ("situation", "range", "ability", "constant", "material")
_FACES: Final = range(1, 11)
_NAME, _LINE, _NOTES, _MOST_POINTS = 40, 120, 4000, 99
_USUAL_BASE, _USUAL_DIFFICULTY = 8, 15
_ROLLS_TOLD: Final = 3


class Words(Wording):
    tones: ClassVar[dict[str, Tone]] = dict.fromkeys(
        ["test-rolled", "test-rolled-hidden", "test-settled", "test-called", "test-called-hidden", "disaster-struck"],
        "strong",
    )

    def outcome(self, result: Json) -> Section:
        people = enumerate(self.view["people"])
        lines = [
            Line(self.say("words-tally", **one["tally"]), self.who(seat)) for seat, one in people if one["attended"]
        ]
        return Section(self.say("evening-over", evening=self.view["evening"]), lines)

    def prompt(self, waiting: list[int]) -> str:
        """There are no turns, so nobody is said to be waited for."""
        own = next((test for test in self.view["pending"] if test["seat"] == self.seat), None)
        if own is not None:
            return self.say("words-about", what=self._title(own), text=self._terms(own))
        if self.seat is None:
            return ""
        return self.say("words-free" if self.view["people"][self.seat]["present"] else "seat-is-away")

    # The position

    def position(self) -> list[Section]:
        view, scene = self.view, self.view["scene"]
        pools = [self.say(f"pool-{pool}-holds", count=count) + "." for pool, count in view["pools"].items()]
        seats = self.own_first(seat for seat, person in enumerate(view["people"]) if person["attended"])
        title = self.say("scene-begins", scene=scene["number"], title=scene["title"], named=int(bool(scene["title"])))
        rolls = [Line(self._rolled(roll), self._title(roll)) for roll in reversed(view["rolls"][-_ROLLS_TOLD:])]
        return [
            Section(title, [Line(joined(*pools)), *map(self._person, seats)]),
            Section(self.say("words-pending"), [Line(self._terms(one), self._title(one)) for one in view["pending"]]),
            Section(self.say("scene-effects"), [self._standing(effect) for effect in view["effects"]]),
            Section(self.say("latest-rolls"), rolls),
            Section(self.say("notes"), [Line(line) for line in (view["notes"] or "").splitlines() if line], "asked"),
        ]

    def _person(self, seat: int) -> Line:
        person = self.view["people"][seat]
        role = self.say("game-master") if seat == GM else person["character"]
        away = "" if person["present"] else self.say("seat-is-away")
        return Line(
            joined(role and role + ".", self.say("holds-personal", count=person["personal"]), away), self.who(seat)
        )

    def _title(self, test: Json) -> str:
        return self.say(
            "words-test", what=test["what"] or self.say("a-test"), name=test["figure"] or self.names[test["seat"]]
        )

    def _terms(self, test: Json) -> str:
        fursas, odds = test["personal"] + test["pool"], test["odds"]
        terms = {
            "base": self.say("words-unknown") if test["base"] is None else test["base"],
            "difficulty": self.say("hidden").lower() if test["difficulty"] is None else test["difficulty"],
        }
        effects = [
            self._effect(one) + (f", {self.say('cancelled')}" if one["cancelled"] else "") + "."
            for one in test["effects"]
        ]
        return joined(
            self.say("behind-screen") + "." if test["private"] else "",
            self.say("pending-summary", **terms, exploits=test["exploits"], count=fursas),
            *effects,
            self.say("words-odds", needed=test["needed"], chance=odds["success"][test["exploits"]][fursas])
            if odds
            else "",
        )

    def _rolled(self, roll: Json) -> str:
        known = roll["total"] is not None and roll["needed"] is not None
        return joined(
            self.say("success" if roll["success"] else "failure") + ".",
            f"{roll['total']} {self.say('against', needed=roll['needed'])}." if known else "",
            self.say("words-exploits", won=roll["won"], exploits=roll["exploits"]) if roll["exploits"] else "",
        )

    def _effect(self, effect: Json) -> str:
        name = effect["name"] or self.say(f"short-{effect['kind']}")
        return f"{name} ({signed(effect['points'])})" if effect["points"] else name

    def _standing(self, effect: Json) -> Line:
        on = effect["on"]
        bearer = (
            effect["figure"] or {None: self.say("every-player"), GM: self.say("every-figure")}.get(on) or self.names[on]
        )
        return Line(
            f"{self.say('kind-' + effect['kind'])}. {self.say('bears-on', bearer=bearer)}.", self._effect(effect)
        )

    # Blanks

    def _text(self, name: str, label: str, most: int = _NAME, default: str = "", least: int = 0) -> Blank:
        return Blank(name, self.say(label), "text", default, least, most)

    def _number(self, name: str, label: str, most: int, default: int | None, optional: bool = False) -> Blank:
        return Blank(name, self.say(label), "number", default, 0, most, optional=optional)

    def _tick(self, name: str, label: str, default: bool = False) -> Blank:
        return Blank(name, self.say(label), "tick", default)

    def _one(self, name: str, label: str, options: list[tuple[str, Any]], default: Any = None) -> Blank:
        offered = [Offered(*option) for option in options]
        return Blank(name, self.say(label), "one", offered[0].value if default is None else default, options=offered)

    def _players(self, present: bool = True) -> list[tuple[str, Any]]:
        people = enumerate(self.view["people"])
        return [(self.names[seat], seat) for seat, person in people if seat != GM and person["present"] == present]

    def _faces(self) -> Blank:
        options: list[tuple[str, Any]] = []
        for first in _FACES:
            if first in self.view["dice"]["open_faces"]:
                options += [(self.say("words-faces", first=first, second=then), [first, then]) for then in _FACES]
            else:
                options.append((str(first), [first]))
        return self._one("faces", "which-face", options, [5])

    def _stakes(self, test: Json) -> list[Blank]:
        personal = [(self.say("no"), 0), (self.say("yes"), 1)]
        return [
            self._number("exploits", "exploits", MOST_EXPLOITS, test.get("exploits", 0)),
            self._number("pool", "words-from-pool", MOST_STAKED, test.get("pool", 0)),
            self._one("personal", "personal-fursa", personal, test.get("personal")),
        ]

    def _reserve(self) -> Blank:
        return self._one(
            "reserve",
            "words-pay-with",
            [(self.say("words-pool-first"), None), (self.say("personal-fursa"), "personal")],
        )

    def _modifier(self, kinds: tuple[str, ...], named: bool) -> list[Blank]:
        return [
            self._text("name", "name" if named else "name-optional", least=int(named)),
            self._one("kind", "effect-kind", [(self.say(f"kind-{kind}"), kind) for kind in kinds]),
            Blank(
                "value",
                self.say("words-value" if named else "effect-points"),
                "number",
                -5,
                -_MOST_POINTS,
                _MOST_POINTS,
            ),
        ]

    # The moves

    def choices(self, legal: list[Json]) -> list[Choice]:
        listed = by_type(legal)
        if not legal or "return" in listed:
            return [Choice(self.say("come-back"), move) for move in legal]
        tests = [test for test in self.view["pending"] if self.seat in (GM, test["seat"])]
        found = []
        for test in sorted(tests, key=lambda test: test["seat"] != self.seat):
            found += self._answers(test, {"type": "roll", "test": test["id"]} in legal)
        found += [
            Choice(self.say("convert"), move, hint=self.say("convert-price")) for move in listed.get("convert", [])
        ]
        if "declare" in listed:
            found += self._new_tests()
        found += told_apart(map(self._cancelling, listed.get("cancel", []) + listed.get("counter", [])))
        if self.seat == GM:
            found += told_apart(self._directing("disaster" in listed)) + self._correcting()
        return sorted(found + self._more(), key=lambda choice: choice.group == self.say("tool-more"))

    def _answers(self, test: Json, may_roll: bool) -> list[Choice]:
        own, gm = test["seat"] == self.seat, self.seat == GM
        group = "" if own else self._title(test)
        rarely = group or self.say("words-this-test")

        def choice(key: str, kind: str, blanks: list[Blank], group: str, **args: Any) -> Choice:
            return Choice(self.say(key), {"type": kind, "test": test["id"], **args}, blanks, group=group)

        terms = [
            self._number("base", "base", _MOST_POINTS, _USUAL_BASE if test["base"] is None else test["base"]),
            self._number("raises", "raises", MOST_RAISES, test["raises"]),
        ]
        if gm or not test["imposed"]:
            terms.append(self._number("difficulty", "difficulty", HARDEST, test["difficulty"]))
        if gm:
            terms.append(self._tick("hidden", "hide-difficulty", test["hidden"]))
        won = [self._number("won", "words-won", test["exploits"], test["exploits"])] if test["exploits"] else []
        return [
            choice("words-roll", "roll", [], group) if may_roll else choice("words-give-base", "amend", terms, group),
            choice("words-stake", "stake", self._stakes(test), group),
            *([choice("terms-title", "amend", terms, rarely)] if may_roll else []),
            choice("add-modifier", "effect", self._modifier(MODIFIERS, False), rarely),
            *([choice("words-real-die", "roll", [self._faces()], rarely)] if may_roll else []),
            choice("words-succeeded", "settle", won, rarely, success=True),
            choice("words-failed", "settle", [], rarely, success=False),
            choice("withdraw", "withdraw", [], rarely),
        ]

    def _new_tests(self) -> list[Choice]:
        difficulty = self._number("difficulty", "difficulty", HARDEST, _USUAL_DIFFICULTY)
        blanks = [
            self._text("what", "what-optional"),
            self._number("base", "base", _MOST_POINTS, _USUAL_BASE),
            difficulty,
        ]
        blanks += [*self._stakes({}), self._tick("save", "words-save")]
        secret = (
            [self._tick("hidden", "hide-difficulty"), self._tick("private", "behind-screen")] if self.seat == GM else []
        )
        figure = [self._text("figure", "figure-optional")] if self.seat == GM else []
        found = [Choice(self.say("new-test"), {"type": "declare"}, figure + blanks + secret)]
        group = self.say("your-figures" if self.seat == GM else "your-tests")
        found += [
            Choice(text, {"type": "declare", **name}, [difficulty, *secret], group=group)
            for text, name in self._saved()
        ]
        if self.seat == GM and self._players():
            whom = self._one("seat", "words-whom", self._players())
            found.append(
                Choice(self.say("words-test-for"), {"type": "declare"}, [whom, *blanks], group=self.say("tool-more"))
            )
        return found

    def _saved(self) -> list[tuple[str, Json]]:
        return [
            (
                f"{', '.join(filter(None, [one['figure'], one['what']]))} ({one['base']})",
                {name: one[name] for name in ("figure", "what") if one[name]},
            )
            for one in self.view["people"][self.seat]["saved"]
        ]

    def _cancelling(self, move: Json) -> Choice:
        view = self.view
        test = next((one for one in view["pending"] + view["rolls"] if one["id"] == move.get("test")), None)
        words = {"test": self._title(test) if test else ""}
        if move["type"] == "cancel":
            words["effect"] = self._effect(
                next(one for one in (test or view)["effects"] if one["id"] == move["effect"])
            )
        text = self.say(f"words-{move['type']}", **words, named=int(bool(test)))
        return Choice(text, move, [self._reserve()], group=self.say("words-cancelling"))

    def _directing(self, may_strike: bool) -> list[Choice]:
        players, story = self._players(), self._text("what", "story-optional", _LINE)
        found = []
        if players:
            options = [Offered(*player) for player in players]
            seats = Blank(
                "seats", self.say("words-whom"), "several", [one.value for one in options], 1, len(options), options
            )
            terms = [
                self._text("what", "what-optional"),
                self._number("difficulty", "difficulty", HARDEST, _USUAL_DIFFICULTY),
            ]
            found.append(
                Choice(
                    self.say("call-title"), {"type": "call"}, [seats, *terms, self._tick("hidden", "hide-difficulty")]
                )
            )
            found.append(
                Choice(self.say("reward-title"), {"type": "reward"}, [self._one("seat", "reward-whom", players), story])
            )
        if may_strike:
            blanks = [self._one("seat", "disaster-whom", players), story, self._reserve()]
            found.append(Choice(self.say("disaster-title"), {"type": "disaster"}, blanks))
        bearers = [(self.say("every-player"), None), (self.say("every-figure"), GM), *players]
        blanks = [*self._modifier(_KINDS, True), self._one("on", "effect-on", bearers)]
        found.append(Choice(self.say("effect-title"), {"type": "effect"}, blanks))
        for effect in self.view["effects"]:
            text = self.say("words-lift", effect=self._effect(effect))
            found.append(
                Choice(
                    text,
                    {"type": "lift", "effect": effect["id"]},
                    hint=self._standing(effect).text,
                    group=self.say("lift"),
                )
            )
        blanks = [self._text("title", "title-optional", _LINE), self._tick("keep_effects", "keep-effects")]
        return [*found, Choice(self.say("scene-title"), {"type": "scene"}, blanks, self.say("scene-help"))]

    def _correcting(self) -> list[Choice]:
        view, group = self.view, self.say("correct-title")
        found = [
            Choice(
                self.say(f"pool-{pool}"),
                {"type": "correct", "reserve": pool},
                [self._number("count", "fursas", POOL_CAP, count)],
                group=group,
            )
            for pool, count in view["pools"].items()
        ]
        blanks = [
            self._one("seat", "words-whom", [(self.names[GM], GM), *self._players()]),
            self._number("count", "fursas", 1, 1),
        ]
        found.append(
            Choice(self.say("personal-fursa"), {"type": "correct", "reserve": "personal"}, blanks, group=group)
        )
        if view["rolls"]:
            roll = view["rolls"][-1]
            faces = self._faces()
            blanks = [
                self._one(
                    "faces",
                    "which-face",
                    [(one.label, one.value) for one in faces.options],
                    roll["faces"] or faces.default,
                ),
                self._number("base", "base", _MOST_POINTS, _USUAL_BASE if roll["base"] is None else roll["base"]),
                self._number("difficulty", "difficulty", HARDEST, roll["difficulty"]),
            ]
            move = {"type": "correct-roll", "test": roll["id"]}
            found.append(Choice(self.say("latest-roll"), move, blanks, self._title(roll), group))
        return found

    def _more(self) -> list[Choice]:
        view, group = self.view, self.say("tool-more")
        found = [
            Choice(self.say("words-forget", test=text), {"type": "forget", **name}, group=group)
            for text, name in self._saved()
        ]
        if self.seat != GM:
            name = self._text("name", "character-name", default=view["people"][self.seat]["character"])
            naming = Choice(self.say("words-character"), {"type": "character"}, [name], group=group)
            return [naming, *found, Choice(self.say("leave-table"), {"type": "leave"}, group=group)]
        found.append(
            Choice(
                self.say("notes"),
                {"type": "notes"},
                [self._text("text", "notes", _NOTES, view["notes"])],
                self.say("notes-help"),
                group,
            )
        )
        for kind, players in (("leave", self._players()), ("return", self._players(False))):
            if players:
                found.append(
                    Choice(
                        self.say(f"words-{kind}"),
                        {"type": kind},
                        [self._one("seat", "words-whom", players)],
                        group=group,
                    )
                )
        return [
            *found,
            Choice(self.say("end-evening"), {"type": "end"}, hint=self.say("end-evening-help"), group=group),
        ]

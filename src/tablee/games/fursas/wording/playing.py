"""Any seat's choices: its Tests, its Fursas and its sheet."""

from typing import Any

from tablee.engine import Json
from tablee.engine.wording import Blank, Choice
from tablee.games.fursas.rules.effects import MOST_RAISES
from tablee.games.fursas.rules.pieces import GM, MODIFIERS
from tablee.games.fursas.wording.blanks import Blanks


class Playing(Blanks):
    def _answers(self, test: Json, may_roll: bool) -> list[Choice]:
        own, gm = test["seat"] == self.seat, self.seat == GM
        group = "" if own else self._title(test)
        rarely = group or self.say("words-this-test")

        def choice(key: str, kind: str, blanks: list[Blank], group: str, **args: Any) -> Choice:
            return Choice(self.say(key), {"type": kind, "test": test["id"], **args}, blanks, group=group)

        terms = [self._base(test["base"]), self._number("raises", "raises", MOST_RAISES, test["raises"])]
        if gm or not test["imposed"]:
            terms.append(self._difficulty(test["difficulty"]))
        if gm:
            terms.append(self._tick("hidden", "hide-difficulty", test["hidden"]))
        won = [self._number("won", "words-won", test["exploits"], test["exploits"])] if test["exploits"] else []
        return [
            choice("words-roll", "roll", [], group) if may_roll else choice("words-give-base", "amend", terms, group),
            choice("words-stake", "stake", self._stakes(test), group),
            *([choice("terms-title", "amend", terms, rarely)] if may_roll else []),
            choice("add-modifier", "effect", self._modifier(MODIFIERS, False), rarely),
            *(self._waiving(test, rarely) if gm else []),
            *([choice("words-real-die", "roll", [self._faces()], rarely)] if may_roll else []),
            choice("words-succeeded", "settle", won, rarely, success=True),
            choice("words-failed", "settle", [], rarely, success=False),
            choice("withdraw", "withdraw", [], rarely),
        ]

    def _waiving(self, test: Json, group: str) -> list[Choice]:
        """The GM leaves one of the scene's effects out of a Test, or lets it count again."""
        counting, found = [effect["id"] for effect in test["effects"]], []
        for effect in self.view["effects"]:
            if effect["id"] in counting + test["waived"]:
                key = "words-waive" if effect["id"] in counting else "words-reinstate"
                move = {"type": "amend", "test": test["id"], "waived": sorted({*test["waived"]} ^ {effect["id"]})}
                found.append(Choice(self.say(key, effect=self._effect(effect)), move, group=group))
        return found

    def _new_tests(self) -> list[Choice]:
        gm, declare = self.seat == GM, {"type": "declare"}
        blanks = [self._text("what", "what-optional"), self._base(), self._difficulty()]
        blanks += [*self._stakes({}), self._tick("save", "words-save")]
        figure = [self._text("figure", "figure-optional")] if gm else []
        secret = [self._tick("hidden", "hide-difficulty"), self._tick("private", "behind-screen")] if gm else []
        found = [Choice(self.say("new-test"), declare, figure + blanks + secret)]
        group = self.say("your-figures" if gm else "your-tests")
        for text, name in self._saved():
            found.append(Choice(text, declare | name, [self._difficulty(), *secret], group=group))
        if gm and self._players():
            whom = self._one("seat", "words-whom", self._players())
            found.append(Choice(self.say("words-test-for"), declare, [whom, *blanks], group=self.say("tool-more")))
        return found

    def _converting(self, move: Json) -> Choice:
        return Choice(self.say("convert"), move, hint=self.say("convert-price"))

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

    def _saved(self) -> list[tuple[str, Json]]:
        return [
            (
                f"{', '.join(filter(None, [one['figure'], one['what']]))} ({one['base']})",
                {name: one[name] for name in ("figure", "what") if one[name]},
            )
            for one in self.view["people"][self.seat]["saved"]
        ]

    def _forgetting(self) -> list[Choice]:
        return [
            Choice(self.say("words-forget", test=text), {"type": "forget", **name}, group=self.say("tool-more"))
            for text, name in self._saved()
        ]

    def _own_seat(self) -> list[Choice]:
        group = self.say("tool-more")
        name = self._text("name", "character-name", default=self.view["people"][self.seat]["character"])
        return [
            Choice(self.say("words-character"), {"type": "character"}, [name], group=group),
            Choice(self.say("leave-table"), {"type": "leave"}, group=group),
        ]

"""What lies on the table, in words."""

from typing import ClassVar, Final

from tablee.engine import Json
from tablee.engine.wording import Line, Section, Tone, Wording, joined, signed
from tablee.games.fursas.rules.pieces import GM

_ROLLS_TOLD: Final = 3


class Position(Wording):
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

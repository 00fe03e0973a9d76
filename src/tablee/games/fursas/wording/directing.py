"""The choices that only the game master has."""

from typing import Final

from tablee.engine import Json
from tablee.engine.wording import Blank, Choice, Offered
from tablee.games.fursas.definition import LONGEST_LINE, LONGEST_NOTES
from tablee.games.fursas.rules.dice import MOST_EXPLOITS
from tablee.games.fursas.rules.pieces import GM
from tablee.games.fursas.rules.tokens import POOL_CAP
from tablee.games.fursas.wording.blanks import Blanks

_KINDS: Final = ("situation", "range", "ability", "constant", "material")


class Directing(Blanks):
    def _fates(self, may_strike: bool) -> list[Choice]:
        """What befalls the players: a Test, a reward, a Disaster."""
        players, story = self._players(), self._text("what", "story-optional", LONGEST_LINE)
        if not players:
            return []
        everyone, options = [seat for _, seat in players], [Offered(*player) for player in players]
        seats = Blank("seats", self.say("words-whom"), "several", everyone, 1, len(everyone), options)
        terms = [self._text("what", "what-optional"), self._difficulty(), self._tick("hidden", "hide-difficulty")]
        found = [
            Choice(self.say("call-title"), {"type": "call"}, [seats, *terms]),
            Choice(self.say("reward-title"), {"type": "reward"}, [self._one("seat", "reward-whom", players), story]),
        ]
        if may_strike:
            blanks = [self._one("seat", "disaster-whom", players), story, self._reserve()]
            found.append(Choice(self.say("disaster-title"), {"type": "disaster"}, blanks))
        return found

    def _setting(self) -> list[Choice]:
        """The scene, and its effects."""
        effect = self._modifier(_KINDS, True)
        bearers = [(self.say("every-player"), None), (self.say("every-figure"), GM), *self._players()]
        found = [Choice(self.say("effect-title"), {"type": "effect"}, [*effect, self._one("on", "effect-on", bearers)])]
        figures = dict.fromkeys(saved["figure"] for saved in self.view["people"][GM]["saved"] if saved["figure"])
        if figures:
            figure = self._one("figure", "effect-on", [(name, name) for name in figures])
            found.append(Choice(self.say("words-effect-on-figure"), {"type": "effect", "on": GM}, [*effect, figure]))
        for one in self.view["effects"]:
            text, move = self.say("words-lift", effect=self._effect(one)), {"type": "lift", "effect": one["id"]}
            found.append(Choice(text, move, hint=self._standing(one).text, group=self.say("lift")))
        blanks = [self._text("title", "title-optional", LONGEST_LINE), self._tick("keep_effects", "keep-effects")]
        return [*found, Choice(self.say("scene-title"), {"type": "scene"}, blanks, self.say("scene-help"))]

    def _correcting(self) -> list[Choice]:
        def correction(key: str, reserve: str, *blanks: Blank) -> Choice:
            move = {"type": "correct", "reserve": reserve}
            return Choice(self.say(key), move, list(blanks), group=self.say("correct-title"))

        pools = self.view["pools"].items()
        found = [
            correction(f"pool-{pool}", pool, self._number("count", "fursas", POOL_CAP, held)) for pool, held in pools
        ]
        whose = self._one("seat", "words-whom", [(self.names[GM], GM), *self._players()])
        found.append(correction("personal-fursa", "personal", whose, self._number("count", "fursas", 1, 1)))
        for roll in reversed(self.view["rolls"]):
            found += self._correcting_roll(roll)
        return found

    def _correcting_roll(self, roll: Json) -> list[Choice]:
        """A Test that was settled with no die can be given another outcome, or a die."""
        move, title = {"type": "correct-roll", "test": roll["id"]}, self._title(roll)
        hint, group = self._rolled(roll), self.say("correct-a-roll")
        exploits = self._number("exploits", "exploits", MOST_EXPLOITS, roll["exploits"])
        terms = [self._faces(roll["faces"]), self._base(roll["base"]), self._difficulty(roll["difficulty"]), exploits]
        if roll["faces"]:
            return [Choice(title, move, terms, hint, group)]
        won = self._number("won", "words-won-or-all", MOST_EXPLOITS, None)
        return [
            Choice(title, move, [self._tick("success", "success", roll["success"]), exploits, won], hint, group),
            Choice(self.say("words-with-a-die", test=title), move, terms, hint, group),
        ]

    def _hosting(self) -> list[Choice]:
        group = self.say("tool-more")
        notes = self._text("text", "notes", LONGEST_NOTES, self.view["notes"])
        found = [Choice(self.say("notes"), {"type": "notes"}, [notes], self.say("notes-help"), group)]
        for kind, players in (("leave", self._players()), ("return", self._players(False))):
            if players:
                whom = self._one("seat", "words-whom", players)
                found.append(Choice(self.say(f"words-{kind}"), {"type": kind}, [whom], group=group))
        return [*found, Choice(self.say("end-evening"), {"type": "end"}, [], self.say("end-evening-help"), group)]

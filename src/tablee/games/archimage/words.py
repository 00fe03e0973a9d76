"""Le jeu de l'Archimage in words."""

from typing import ClassVar, Final

from tablee.engine import Json
from tablee.engine.wording import Blank, Choice, Line, Section, Tone, Wording, by_type, capital, joined
from tablee.games.archimage.rules.cards import IDS

_ROUNDS: Final = 4
_NOTHING: Final = 19  # the lowest rank
_TINTS: Final = {"red": "red", "blue": "blue", "green": "green", "black": "magenta", "gold": "yellow"}


class Words(Wording):
    tones: ClassVar[dict[str, Tone]] = {
        "showdown": "heading",
        "tableau-rearranged": "minor",
        **dict.fromkeys(["pot-taken", "pot-won", "pot-shared", "richest"], "strong"),
        **dict.fromkeys(["accused", "accusation-upheld", "accusation-fails"], "strong"),
    }
    rules: ClassVar[list[str]] = [
        *(f"rules-{name}" for name in ("goal", "deal", "betting", "flowers", "polymorphs", "privilege")),
        "words-families",
        "ladder-help",
    ]

    def tints(self) -> dict[str, str]:
        colours = {card: _TINTS.get(card.partition("-")[2]) for card in IDS}
        return {self._short(card): colour for card, colour in colours.items() if colour}

    def score(self, score: int) -> str:
        return self.say("chips", amount=score)

    # The position

    def position(self) -> list[Section]:
        view = self.view
        title = self.say("words-deal", deal=view["deal"], deals=view["deals"], round=view["round"], rounds=_ROUNDS)
        seats = self.own_first(range(len(view["seats"])))
        ladder = [Line(self.say(f"needs-{rank}"), f"{rank}. {self.say(f'rank-{rank}')}") for rank in range(1, 20)]
        return [
            Section(title, self._pots()),
            Section(self.say("words-tableaux"), [line for seat in seats for line in self._tableau(seat)]),
            Section(self.say("ladder"), ladder, "asked"),
        ]

    def _pots(self) -> list[Line]:
        view, seats = self.view, self.view["seats"]
        strengths = [one["hand"]["strength"] if one["status"] == "in" else 0 for one in seats]
        ahead = [seat for seat, strength in enumerate(strengths) if strength and strength == max(strengths)]
        lead = self.say("nobody-ahead")
        if ahead:
            names, hand = self.listed(self.names[seat] for seat in ahead), self.local(seats[ahead[0]]["hand"]["name"])
            lead = self.say("is-ahead", names=names, count=len(ahead), hand=hand)
        lines = [Line(joined(self.say("words-pot", amount=view["pot"]), lead + "."))]
        for number, pot in enumerate(view["pots"] if len(view["pots"]) > 1 else []):
            names = self.listed(self.names[seat] for seat in pot["seats"])
            lines.append(
                Line(self.say("words-side-pot", amount=pot["amount"], names=names), self.say("pot-name", pot=number))
            )
        return lines

    def _tableau(self, seat: int) -> list[Line]:
        player = self.view["seats"][seat]
        chips = self.say("words-chips", amount=player["chips"], bet=player["bet"])
        if player["status"] not in ("in", "invited"):
            return [Line(joined(chips, self.say(f"status-{player['status']}") + "."), self.who(seat))]
        hand, odds, hope = player["hand"], self.view["odds"], player["hope"]
        chance = odds["chances"][seat] if odds else None
        standing = joined(
            chips,
            self.say("words-hand", hand=self.local(hand["name"]), rank=hand["rank"]) if hand["rank"] < _NOTHING else "",
            self.say("hopes-for", hand=self.local(hope["name"])) + "." if hope and seat == self.seat else "",
            "" if chance is None else self.say("chance-is", chance=self._percent(chance, odds["exact"])) + ".",
        )
        cards = [self._short(card) for card in player["cards"]]
        if player["face_down"]:
            cards.append(self.say("words-face-down", cards=player["face_down"]))
        return [
            Line(standing, self.who(seat)),
            *([Line(self.say("words-cards", cards=", ".join(cards)))] if player["cards"] else []),
        ]

    def _percent(self, chance: float, exact: bool = True) -> str:
        """A chance that is sampled, or merely close to a certainty, never reads as one."""
        if exact and chance in (0, 1):
            return self.say("words-percent", percent=round(chance * 100), near="no")
        near = "under" if chance < 0.01 else "over" if chance > 0.99 else "no"
        return self.say("words-percent", percent=min(99, max(1, round(chance * 100))), near=near)

    # The moves

    def question(self) -> str:
        view = self.view
        if view["asking"] == "accuse":
            return self.say("ask-accuse", names=self.listed(self.names[seat] for seat in view["accusation"]["accused"]))
        if view["asking"] == "bet" and view["wager"]["call"]:
            return joined(
                self.say("ask-call", amount=view["wager"]["call"]) + ".", self.say("hint-call", pot=view["pot"])
            )
        return self.say(f"ask-{view['asking']}")

    def choices(self, legal: list[Json]) -> list[Choice]:
        found: list[Choice] = []
        # Staying in comes before folding, so that the first choice is never the one that cannot be mended.
        for kind, moves in sorted(by_type(legal).items(), key=lambda one: one[0] != "call"):
            found += [self._wager(kind, moves)] if "amount" in moves[0] else map(self._choice, moves)
        return found

    def _wager(self, kind: str, moves: list[Json]) -> Choice:
        wager = self.view["wager"]
        least, most = wager["least"], wager["most"]
        if least == most:
            return Choice(self.say(f"do-{kind}", amount=least), moves[0])
        named = [one for one in wager["presets"] if one["name"] != "least"]
        hint = ", ".join(self.say("words-preset", **one) for one in named)
        blank = Blank("amount", self.say("amount"), "number", least, least, most)
        return Choice(self.say(f"words-do-{kind}"), {"type": kind}, [blank], capital(hint) + "." if hint else "")

    def _choice(self, move: Json) -> Choice:
        kind, view = move["type"], self.view
        if kind == "sacrifice":
            return Choice(self.say("sacrifice-card", card=self._card(move["card"])), move)
        if kind == "lead":
            return Choice(self.say("words-do-lead", cards=move["cards"]), move)
        if kind == "pass":
            return Choice(self.say(f"do-not-{view['asking']}"), move)
        if kind == "accuse":
            trial = view["accusation"]
            gold = {0: "out-of-reach", 1: "shows"}.get(trial["chance"], "hidden")
            hint = self.say("hint-accuse", gold=gold, chance=self._percent(trial["chance"]), prize=trial["prize"])
            return Choice(self.say("do-accuse", amount=trial["fee"]), move, hint=hint)
        return Choice(self.say(f"do-{kind}", amount=view["wager"]["call"] if view["wager"] else 0), move)

    def _card(self, card: str) -> str:
        kind, _, colour = card.partition("-")
        return self.say("card", kind=kind, colour=colour)

    def _short(self, card: str) -> str:
        """Without its article."""
        name = self._card(card)
        return name.removeprefix("l’") if name.startswith("l’") else name.partition(" ")[2]

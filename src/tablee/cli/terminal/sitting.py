"""One person's match against bots, from its first question to its result."""

from collections.abc import Callable, Sequence

from tablee.bots.hints import in_words
from tablee.catalog.modules import wording_of
from tablee.cli.terminal.asking import Asking
from tablee.cli.terminal.rivals import Rivals
from tablee.cli.terminal.screen import Screen
from tablee.engine import Json
from tablee.engine.errors import IllegalMove
from tablee.engine.match import Match, terms_of
from tablee.engine.wording import Choice, Line, Section, Sentence, Wording, joined

#: The letter and the word for each thing that may be looked at, in each language.
_COMMANDS = {"en": ("board", "log", "rules", "hint"), "fr": ("plateau", "journal", "règles", "conseil")}


class Sitting:
    def __init__(
        self, match: Match, seat: int, names: Sequence[str], language: str, screen: Screen, rivals: Rivals
    ) -> None:
        self._match = match
        self._seat = seat
        self._names = names
        self._language = language
        self._screen = screen
        self._rivals = rivals
        self._told = 0
        self._shown: list[Section] = []
        self._debate_left: int | None = None
        self._offers_left: list[Json] = []
        self._hinted: Json | None = None

    def play(self) -> None:
        match, seat = self._match, self._seat
        self._screen.tint(self.words().tints())
        while not match.over:
            debate = match.state.debate(seat)
            held = debate not in (None, self._debate_left) and seat not in match.waiting
            if self._has_new_offer():
                self._take_turn(debate if held else None)
            elif self._rivals.play_one(match, held):
                continue
            elif held or seat in match.waiting:
                self._take_turn(debate if held else None)
            elif match.deadline is not None:
                match.advance(match.deadline)
            else:
                raise RuntimeError("the game is stuck: no bot moves, and no deadline is set")
        words = self.words()
        self._catch_up(words, "once")
        assert match.result is not None
        self.show_result(match.result.as_json())

    def show_result(self, result: Json, of: str = "") -> None:
        outcome = self.words().outcome(result)
        self._screen.banner(joined(of, outcome.title), "green")
        self._screen.lines(outcome.lines)

    def words(self) -> Wording:
        match, seat, game = self._match, self._seat, terms_of(self._match).game
        legal = [move.as_json() for move in match.legal(seat)]
        return wording_of(game)(game.locales, self._language, self._names, seat, match.view(seat), legal=legal)

    def ask(self, prompt: str, choices: list[Choice]) -> Json:
        board, log, rules, hint = _COMMANDS[self._language]
        commands: dict[str, Callable[[], None]] = {board: self._board, log: self._log, rules: self._rules}
        commands |= {hint: self._hint, **dict.fromkeys(["?", "help", "aide"], self._help), "hint": self._hint}
        return Asking(self._screen, self.words(), commands).move(prompt, choices)

    def _choices(self, words: Wording) -> list[Choice]:
        return words.choices(list(words.legal))

    def _has_new_offer(self) -> bool:
        if not terms_of(self._match).game.out_of_turn or not self._match.legal(self._seat):
            return False
        return any(one.pressing and one.move not in self._offers_left for one in self._choices(self.words()))

    def _take_turn(self, debate: int | None) -> None:
        match, words = self._match, self.words()
        self._hinted = None
        self._catch_up(words, "always")
        choices = self._choices(words)
        if self._seat in match.waiting:
            prompt = joined(words.say("words-your-turn"), words.question())
        else:
            prompt = words.prompt(match.waiting) if debate is None else words.say("words-debate")
            answers = sum(choice.pressing for choice in choices)
            choices.insert(answers, Choice(words.say("words-let-bots-go"), {}))
        while move := self.ask(prompt, choices):
            try:
                return match.play(self._seat, move)
            except IllegalMove as refusal:
                self._screen.say(refusal.message(self._language), "red")
        self._debate_left = debate
        self._offers_left = [choice.move for choice in choices if choice.pressing]
        return None

    def _sentences(self, words: Wording, first: int = 0) -> list[Sentence]:
        return [words.sentence(event["key"], event["args"]) for event in self._match.events(self._seat)[first:]]

    def _catch_up(self, words: Wording, most: str) -> None:
        """What has happened, then the board. With `most` at `once`, only what has changed among such sections."""
        news = self._sentences(words, self._told)
        self._told += len(news)
        if news:
            self._screen.gap()
        self._screen.news(sentence for sentence in news if sentence.tone != "minor")
        sections = words.position()
        fresh = [one for one in sections if (one not in self._shown if one.shown == "once" else one.shown == most)]
        self._screen.board(fresh)
        self._shown = sections

    def _board(self) -> None:
        self._screen.board(self.words().position())

    def _log(self) -> None:
        self._screen.news(self._sentences(self.words()))

    def _rules(self) -> None:
        words = self.words()
        keys = [key for key in words.rules if words.say(key) != key] or ["game-pitch"]
        titles = {key: words.say(f"{key}-title") for key in keys}
        rules = [(title if title != f"{key}-title" else "", words.say(key)) for key, title in titles.items()]
        # Some titles are the start of their sentence, and some a name for it.
        lines = [
            Line(f"{title}. {text}" if title[-1:].isalpha() and text[:1].isupper() else joined(title, text))
            for title, text in ((title, text.replace("*", "")) for title, text in rules)
        ]
        self._screen.board([Section(words.say("rules"), lines)])

    def _hint(self) -> None:
        match, seat, words = self._match, self._seat, self.words()
        self._screen.gap()
        if terms_of(match).game.guide is None:
            return self._screen.say(words.say("no-hints"), "red")
        if seat not in match.waiting:
            return self._screen.say(words.say("hint-no-question"), "red")
        self._hinted = self._hinted or self._rivals.hint(match, seat).as_json()
        advice = in_words(words, [move.as_json() for move in match.legal(seat)], self._hinted)
        self._screen.say(words.say("terminal-hint", move=". ".join([advice.text, *advice.details])), "bold cyan")
        if advice.note:
            self._screen.say(advice.note)
        return None

    def _help(self) -> None:
        say = self.words().say
        keys = ["1 2 3", *(word[0] for word in _COMMANDS[self._language]), "?", "q"]
        topics = ["number", "board", "log", "rules", "hint", "help", "quit"]
        self._screen.gap()
        self._screen.lines([Line(say(f"terminal-help-{topic}"), key) for key, topic in zip(keys, topics, strict=True)])
        self._screen.say(say("terminal-help-blank"))

"""What follows at a table from any input to its match: new questions, and what a finished match leaves behind."""

from msgspec.structs import replace

from tablee.engine import Json
from tablee.engine.match import Match, Terms, branch, told
from tablee.engine.undo import revealed
from tablee.engine.values import copy_json
from tablee.server.situation import Change, Situation, notice
from tablee.server.table import Question, Table
from tablee.server.trail import Step, Trail
from tablee.store.tables import Score


def ranking_of(terms: Terms, table: Table) -> str | None:
    """The list of best scores in which this table's matches count. Each pack has its own."""
    name = terms.game.best_scores(terms.players, terms.options) if terms.game.best_scores else None
    return None if name is None else f"{table.game}/{name}/{table.pack or ''}"


def questions_of(match: Match, version: int, former: list[Question]) -> list[Question]:
    """Each seat's question. One that is not among the former ones was put at `version`."""
    state, questions, known = match.state, [], len(former)
    for seat in range(state.players):
        number = state.question(seat)
        questions.append(former[seat] if seat < known and former[seat].number == number else Question(number, version))
    return questions


def progressed(now: Situation, match: Match, input: Json) -> Change:
    """`match` is a branch of the table's own, on which the input has been played."""
    table = now.table
    table = replace(table, questions=questions_of(match, table.version + 1, table.questions))
    # The match ends and the campaign counts it in one stored entry, so it can never count twice.
    if table.memory is not None and match.over:
        table = replace(table, memory=match.state.bequeath(copy_json(table.memory)))
    events = told(match)
    if now.terms.game.undo:
        if table.trail.request:
            events = [notice("undo-lapsed", seat=table.trail.request.seat), *events]
        table = replace(table, trail=_trail(now, match, input))
    return Change(input, Situation(table, now.terms, match), events, score=_score(now, match))


def _trail(now: Situation, match: Match, input: Json) -> Trail:
    table = now.table
    if input["type"] != "move":
        return table.trail.closed()
    seat = input["seat"]
    secret = input["move"]["type"] in now.terms.game.secret_moves and table.occupant(seat).bot is None
    trail = table.trail.after(Step(table.version + 1, seat, secret))
    return trail.closed() if revealed(now.playing().state, match.state, told(match)) else trail


def _score(now: Situation, match: Match) -> Score | None:
    result = match.state.result
    if result is None:
        return None
    ranking, scores = ranking_of(now.terms, now.table), [score for score in result.scores if score is not None]
    if ranking is None or not scores:
        return None
    return Score(ranking, max(scores), [seat.name for seat in now.table.seats if seat])


def pass_time(now: Situation, milliseconds: int) -> Change:
    match = branch(now.playing())
    match.advance(milliseconds / 1000)
    return progressed(now, match, {"type": "time", "milliseconds": milliseconds})

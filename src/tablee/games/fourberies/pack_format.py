"""The files of a Fourberies pack, as docs/packs.md describes them."""

import re
from typing import Annotated, Literal

from msgspec import Meta

from tablee.engine import PackEntry, PackReader, Text
from tablee.engine.pack import as_keyword
from tablee.games.fourberies.rules.cards import (
    ACROBAT,
    ACTOR,
    CITIES,
    COMEDY,
    PURSE,
    TRAGEDY,
    Card,
    Condition,
    Content,
    Measure,
    Request,
)

_BOARD, _ENCOUNTERS, _REQUESTS = "board.toml", "encounters.toml", "requests.toml"
_SIDES = {"comedian": COMEDY, "tragedian": TRAGEDY, "comedy": COMEDY, "tragedy": TRAGEDY}

Level = Annotated[int, Meta(ge=1, le=5)]
Copies = Annotated[int, Meta(ge=0, le=40)]
Kind = Literal["comedian", "tragedian", "wanted", "unwanted"]
OfActors = Literal["actors", "levels", "kinds", "pairs"]
Countable = Literal[
    OfActors, "acrobats", "managers", "spent-travel-cards", "secret-requests", "needle", "balance", "ecus"
]


class Board(PackEntry):
    needle: Annotated[int, Meta(ge=1, le=9)]
    cities: Annotated[list[Text], Meta(min_length=CITIES, max_length=CITIES)]


class ActorEntry(PackEntry):
    kind: Literal["comedian", "tragedian"]
    level: Level
    copies: Copies
    name: Text


class PurseEntry(PackEntry):
    ecus: Annotated[int, Meta(ge=1, le=9)]
    copies: Copies


class AcrobatEntry(PackEntry):
    power: Literal["chameleon", "ox", "horse", "monkey", "fox", "magpie", "cat"]
    copies: Copies


class CountPart(PackEntry):
    count: Countable | None = None
    kind: Kind | None = None
    levels: Annotated[list[Level], Meta(min_length=1)] | None = None


class ConditionPart(CountPart):
    king: Literal["comedy", "tragedy"] | None = None
    at_least: int | None = None
    at_most: int | None = None
    rank: Literal["most", "fewest"] | None = None


class RequestEntry(PackEntry):
    id: str
    name: Text
    text: Text
    pays: Annotated[int, Meta(ge=1, le=99)]
    per: CountPart | None = None
    when: list[ConditionPart] = []  # noqa: RUF012  # msgspec copies an empty default


def read_pack(reader: PackReader) -> Content:
    board = reader.whole(_BOARD, Board)
    cities = [name.as_json() for name in board.cities] if board else []
    return Content(board.needle if board else 1, cities, _encounters(reader), _requests(reader))


def _encounters(reader: PackReader) -> list[Card]:
    problems_before = len(reader.problems)
    listed: list[tuple[str, Card, int]] = []
    for label, actor in reader.entries(_ENCOUNTERS, "actor", ActorEntry):
        card = Card(f"{actor.kind}-{actor.level}", ACTOR, actor.level, _SIDES[actor.kind], actor.name.as_json())
        listed.append((label, card, actor.copies))
    for label, purse in reader.entries(_ENCOUNTERS, "purse", PurseEntry):
        listed.append((label, Card(f"purse-{purse.ecus}", PURSE, purse.ecus), purse.copies))
    for label, acrobat in reader.entries(_ENCOUNTERS, "acrobat", AcrobatEntry):
        listed.append((label, Card(acrobat.power, ACROBAT), acrobat.copies))

    _refuse_repeats(reader, _ENCOUNTERS, [(label, card.id) for label, card, _ in listed], "change its `copies` instead")
    deck = [card for _, card, copies in listed for _ in range(copies)]
    if len(deck) < CITIES and len(reader.problems) == problems_before:
        reader.problem(_ENCOUNTERS, "", f"{len(deck)} cards are too few; the first deal needs {CITIES}")
    return deck


def _requests(reader: PackReader) -> list[Request]:
    requests: list[tuple[str, Request]] = []
    for label, entry in reader.entries(_REQUESTS, "request", RequestEntry, required=True):
        try:
            requests.append((label, _request(entry)))
        except ValueError as error:
            reader.problem(_REQUESTS, label, str(error))
    _refuse_repeats(reader, _REQUESTS, [(label, request.id) for label, request in requests], "give each its own `id`")
    return [request for _, request in requests]


def _refuse_repeats(reader: PackReader, file: str, labelled_ids: list[tuple[str, str]], remedy: str) -> None:
    first_label: dict[str, str] = {}
    for label, card_id in labelled_ids:
        if first_label.setdefault(card_id, label) != label:
            reader.problem(file, label, f"{card_id} is already {first_label[card_id]}; {remedy}")


def _request(entry: RequestEntry) -> Request:
    request_id = as_keyword(entry.id)
    if not re.fullmatch(r"\w[\w-]{0,59}", request_id):
        raise ValueError("id: use up to 60 letters, digits and hyphens")
    per = _measure(entry.per, "per") if entry.per else None
    conditions = [_condition(part, f"when {number}") for number, part in enumerate(entry.when, 1)]
    return Request(request_id, entry.name.as_json(), entry.text.as_json(), entry.pays, per, conditions)


def _measure(part: CountPart, where: str) -> Measure:
    if part.count is None:
        raise ValueError(f"{where}: say what to `count`")
    if (part.kind or part.levels) and part.count not in ("actors", "levels", "kinds", "pairs"):
        raise ValueError(f'{where}: `kind` and `levels` pick among actors, so they do not go with "{part.count}"')
    if part.kind and part.count == "pairs":
        raise ValueError(f"{where}: a pair needs both kinds, so leave `kind` out")
    return Measure(part.count, part.kind or "", part.levels or [1, 2, 3, 4, 5])


def _condition(part: ConditionPart, where: str) -> Condition:
    if part.king:
        if part != ConditionPart(king=part.king):
            raise ValueError(f"{where}: `king` stands alone; put the rest in a condition of its own")
        return Condition(_SIDES[part.king], None, None, None, "")
    measure = _measure(part, where)
    if part.at_least is None and part.at_most is None and part.rank is None:
        raise ValueError(f"{where}: add `at_least`, `at_most` or `rank`")
    if part.at_least is not None and part.at_most is not None and part.at_least > part.at_most:
        raise ValueError(f"{where}: `at_least` is above `at_most`, so this can never hold")
    return Condition(0, measure, part.at_least, part.at_most, part.rank or "")

"""The position, and the campaign's memory, as JSON."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from tablee.engine.values import Json, copy_json
from tablee.games.fursas.rules.pieces import Cancellation, Effect, Participant, SavedTest, Test

if TYPE_CHECKING:
    from tablee.games.fursas.rules.state import Fursas

FORMAT: Final = 1


def _check_format(data: Json) -> None:
    if data["format"] > FORMAT:
        raise ValueError(f"These Fursas were saved in format {data['format']}, and this Tablée reads format {FORMAT}.")


def save(table: Fursas) -> Json:
    return {
        "format": FORMAT,
        "scene": [table.scene, table.scene_title, table.scene_tests],
        "pools": [table.common, table.gm_pool],
        "ids": [table.public_ids, table.private_ids],
        "people": [
            {
                **_sheet(person),
                "present": person.present,
                "attended": person.attended,
                "personal": person.personal,
                "tally": person.tally.copy(),
            }
            for person in table.people
        ],
        "effects": _save_effects(table.effects),
        "cancellations": [[one.effect, one.target, one.test, one.payer, one.personal] for one in table.cancellations],
        "pending": [_save_test(test) for test in table.pending],
        "rolls": [_save_test(test) for test in table.rolls],
        "ledger": table.ledger.copy(),
        "notes": table.notes,
        "past": copy_json(table.past),
    }


def load(table: Fursas, data: Json) -> None:
    _check_format(data)
    table.scene, table.scene_title, table.scene_tests = data["scene"]
    table.common, table.gm_pool = data["pools"]
    table.public_ids, table.private_ids = data["ids"]
    table.people = []
    for entry in data["people"]:
        person = _from_sheet(entry)
        person.present = entry["present"]
        person.attended = entry["attended"]
        person.personal = entry["personal"]
        person.tally = dict(entry["tally"])
        table.people.append(person)
    table.effects = [Effect(*entry) for entry in data["effects"]]
    table.cancellations = [Cancellation(*entry) for entry in data["cancellations"]]
    table.pending = [_load_test(entry) for entry in data["pending"]]
    table.rolls = [_load_test(entry) for entry in data["rolls"]]
    table.ledger = dict(data["ledger"])
    table.notes = data["notes"]
    table.past = copy_json(data["past"])


def inherit(table: Fursas, memory: Json, present: list[int]) -> None:
    if memory:
        _check_format(memory)
        table.people = [_from_sheet(entry) for entry in memory["sheets"]]
        table.notes = memory["notes"]
        table.past = memory["evenings"]
    table.people += [Participant() for _ in range(table.players - len(table.people))]
    for seat in present:
        table.people[seat].present = True


def bequeath(table: Fursas) -> Json:
    summary = {
        "scenes": table.scene,
        "tests": sum(person.tally["tests"] for person in table.people),
        "seats": [seat for seat, person in enumerate(table.people) if person.attended],
    }
    return {
        "format": FORMAT,
        "sheets": [_sheet(person) for person in table.people],
        "notes": table.notes,
        "evenings": [*copy_json(table.past), summary],
    }


def _sheet(person: Participant) -> Json:
    return {"character": person.character, "saved": [saved.as_json() for saved in person.saved]}


def _from_sheet(sheet: Json) -> Participant:
    person = Participant()
    person.character = sheet["character"]
    person.saved = [SavedTest(one["figure"], one["what"], one["base"], one["raises"]) for one in sheet["saved"]]
    return person


def _save_effects(effects: list[Effect]) -> list[list[object]]:
    return [[one.id, one.name, one.kind, one.value, one.on, one.figure] for one in effects]


def _save_test(test: Test) -> Json:
    return {
        "id": test.id,
        "seat": test.seat,
        "name": [test.figure, test.what],
        "base": test.base,
        "difficulty": [test.difficulty, test.hidden, test.called, test.imposed],
        "stakes": [test.exploits, test.personal, test.pool],
        "effects": _save_effects(test.effects),
        "waived": test.waived.copy(),
        "cancelled": test.cancelled.copy(),
        "faces": test.faces.copy(),
        "outcome": [test.entered, test.success, test.won, test.paid],
        "sequel": [test.latest, test.converted, test.countered],
    }


def _load_test(data: Json) -> Test:
    test = Test(data["id"], data["seat"])
    test.figure, test.what = data["name"]
    test.base = data["base"]
    test.difficulty, test.hidden, test.called, test.imposed = data["difficulty"]
    test.exploits, test.personal, test.pool = data["stakes"]
    test.effects = [Effect(*entry) for entry in data["effects"]]
    test.waived = list(data["waived"])
    test.cancelled = list(data["cancelled"])
    test.faces = list(data["faces"])
    test.entered, test.success, test.won, test.paid = data["outcome"]
    test.latest, test.converted, test.countered = data["sequel"]
    return test

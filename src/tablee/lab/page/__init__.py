"""A study as one HTML page, which holds its plots, fonts, records and data, and runs no script."""

import io
import json
from base64 import b64encode
from dataclasses import dataclass
from pathlib import Path
from typing import Final

import msgspec
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from tablee.lab import exports
from tablee.lab.page.plots import drawn
from tablee.lab.study import Example, Study
from tablee.lab.watching import record_of

_FOLDER: Final = Path(__file__).parent
_FONTS: Final = _FOLDER.parents[1] / "paper" / "fonts"
_TITLES: Final = {"report": "Playtest report", "sweep": "Sweep", "compare": "Two packs compared", "arena": "Bot arena"}


@dataclass(frozen=True)
class _Download:
    words: str
    file: str
    address: str


def _embedded(content: bytes, kind: str) -> str:
    return f"data:{kind};base64,{b64encode(content).decode()}"


def _record(example: Example) -> _Download:
    batch = example.sample.batch
    content = msgspec.json.encode(record_of(batch, example.row))
    name = "".join(letter if letter.isascii() and letter.isalnum() else "-" for letter in example.name)
    return _Download(example.words, f"{batch.run.game}-{name}.json", _embedded(content, "application/json"))


def render(study: Study, command: str, spoilers: bool) -> str:
    subject, notes = study.subject, study.notes.copy()
    terms = subject.terms
    withheld = subject.measures.spoilers and not spoilers
    if withheld and not subject.campaigns:
        notes.append("A match to watch would spoil the story, so none is attached. With --spoilers, some are.")
    records = {
        topic.id: [] if withheld or subject.campaigns else [_record(example) for example in topic.examples()]
        for topic in study.topics
    }
    table = io.StringIO()
    exports.write_figures(study, table)
    name = f"{terms.game.id}-{study.kind}-figures"
    data = [
        _Download("CSV", f"{name}.csv", _embedded(table.getvalue().encode(), "text/csv")),
        _Download("JSON", f"{name}.json", _embedded(json.dumps(exports.as_json(study)).encode(), "application/json")),
    ]
    templates = Environment(
        loader=FileSystemLoader(_FOLDER),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    title = subject.say("game-title")
    return templates.get_template("page.html").render(
        study=study,
        terms=terms,
        title=terms.game.id if title == "game-title" else title,
        kind=_TITLES[study.kind],
        options=", ".join(f"{key} = {json.dumps(value)}" for key, value in terms.options.items() if value is not None),
        notes=notes,
        records=records,
        data=data,
        command=command,
        drawn=drawn,
        font=lambda file: _embedded((_FONTS / file).read_bytes(), "font/woff2"),
    )

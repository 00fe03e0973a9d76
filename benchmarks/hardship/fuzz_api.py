"""Bad input for a real server: python benchmarks/hardship/fuzz_api.py [--database postgresql]

Schemathesis makes sound and unsound requests for every route from the OpenAPI schema. They go to real tables, in a
lobby, in play and finished, with real tokens. Then Hypothesis spoils moves and frames. It fails on a 5xx, a hang, or
an answer that its schema does not allow.
"""

import argparse
import sys
from collections import Counter
from contextlib import closing
from random import Random
from typing import Any

import fuzz_moves
import requests
import schemathesis
from hypothesis import given, seed
from hypothesis import strategies as st
from rig import GAMES, PATIENCE_SECONDS, Line, RunningServer, Seated, check_log, seat, workplace
from schemathesis.specs.openapi.checks import response_schema_conformance

#: A string that a schema allows is seldom a name that the server knows.
_KNOWN: dict[str, list[Any]] = {
    "game": [*GAMES],
    "players": [3, 4],
    "language": ["en", "fr"],
    "seat": [0, 1, 2],
    "match": [1],
    "step": [0, 1],
    "to": [None, 1],
    "bot": [None, "random"],
    "bots": [None, "random"],
    "name": ["Zoé"],
    "pack": [None],
    "options": [{}],
}
_AWKWARD = ["\0", "a\0b", 2**31, 2**63, -(2**63) - 1, 10**30]


class Tables:
    """One in each stage. They are made anew for each route, since requests spoil them."""

    def __init__(self, line: Line, random: Random) -> None:
        self.lobby = seat(line, random.choice(GAMES), 2, 2, start=False)
        self.playing = seat(line, random.choice(("fourberies", "archimage", "dilemme")), 3, hints=True)
        self.timed = seat(line, "fuyez", 3)
        self.between = seat(line, "fursas", 3)
        line.ok("POST", f"{self.between.path}/moves", {"id": 0, "move": {"type": "end"}}, self.between.tokens[0])
        self.over = seat(line, "archimage", 2, options={"deals": 1})
        while not (state := line.ok("GET", self.over.path))["over"]:
            token = self.over.tokens[state["waiting"][0]]
            move = line.ok("GET", self.over.path, token=token)["legal"][0]
            line.ok("POST", f"{self.over.path}/moves", {"id": state["version"], "move": move}, token)

    @property
    def all(self) -> list[Seated]:
        return [self.lobby, self.playing, self.timed, self.between, self.over]


def _aim(case: Any, table: Seated, random: Random) -> None:
    """At a real table, mostly with values that get past the first check, and now and then with an awkward one."""
    for part in (case.path_parameters, case.query, case.body):
        for name in part if isinstance(part, dict) else ():
            if name in _KNOWN and random.random() < 0.6:
                part[name] = random.choice(_KNOWN[name])
            elif random.random() < 0.25:
                part[name] = random.choice([*_AWKWARD, "\ud800"] if part is case.body else _AWKWARD)
    if "{id}" in case.path:
        case.path_parameters["id"] = table.id
    token = random.choice([table.host, table.host, *table.tokens, None])
    case.headers = {"Authorization": f"Bearer {token}"} if token else {}


def trial(
    port: int, examples: int, first_seed: int = 1, afresh: bool = True
) -> tuple[list[str], dict[str, Counter[int]]]:
    """What went wrong, and the statuses that each route gave."""
    random, wrongs, statuses = Random(first_seed), [], {}
    with closing(Line(port)) as line, requests.Session() as session:
        session.trust_env = False  # no proxy
        schema = schemathesis.openapi.from_dict(line.ok("GET", "/openapi.json"))
        tables = Tables(line, random)

        def fuzz(operation: Any, counts: Counter[int]) -> None:
            @seed(first_seed)
            @fuzz_moves.patiently(examples)
            @given(st.one_of([operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode]))
            def send(case: Any) -> None:
                _aim(case, random.choice(tables.all), random)
                answer = case.call(
                    base_url=f"http://127.0.0.1:{port}",
                    session=session,
                    timeout=PATIENCE_SECONDS,
                    allow_redirects=False,
                )
                counts[answer.status_code] += 1
                try:
                    case.validate_response(
                        answer, checks=[schemathesis.checks.not_a_server_error, response_schema_conformance]
                    )
                except BaseExceptionGroup as failures:
                    asked = ascii((case.path_parameters, case.query, case.body))[:300]
                    wrongs.append(
                        f"{operation.label}: {answer.status_code} for {asked}: {str(failures.exceptions[0])[:300]}"
                    )

            send()

        for found in schema.get_all_operations():
            operation: Any = found.ok()  # type: ignore[union-attr]
            statuses[operation.label] = Counter[int]()
            fuzz(operation, statuses[operation.label])
            if afresh and operation.method.upper() != "GET":
                tables = Tables(line, random)
    return wrongs, statuses


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", choices=["sqlite", "postgresql"], default="sqlite")
    parser.add_argument("--requests", type=int, default=40, help="For each route, at most.")
    parser.add_argument("--moves", type=int, default=200, help="For each game.")
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    with workplace(asked.database) as (folder, url), RunningServer(folder, "--limits", "off", url=url) as server:
        wrongs, statuses = trial(server.port, asked.requests, asked.seed) if asked.requests else ([], {})
        in_all = sum(statuses.values(), Counter[int]())
        print(f"{in_all.total()} requests to {len(statuses)} routes: {dict(sorted(in_all.items()))}")
        print("Never answered 200:", [route for route, counts in statuses.items() if not counts[200]])
        for game in GAMES if asked.moves else ():
            fuzzer = fuzz_moves.trial(server.port, game, asked.moves, asked.seed, sweep=80)
            print(f"{game}: {fuzzer.answers.total()} answers: {dict(sorted(fuzzer.answers.items()))}")
            wrongs += fuzzer.wrongs
            check_log(server.output(), fuzzer.tables)
        if "Traceback" in server.output():
            wrongs.append(server.output()[-3000:])
    print(*wrongs, f"{len(wrongs)} wrongs", sep="\n")
    sys.exit(bool(wrongs))


if __name__ == "__main__":
    main()
